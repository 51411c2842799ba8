#include "model/design/regenerate.h"

#include "model/design/last_run.h"
#include "model/design/outside_edits.h"
#include "model/design/run_steps.h"
#include "model/design/step_plan.h"
#include "model/design/steps/parameter.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

struct Regenerating {
    Q_DECLARE_TR_FUNCTIONS(Regenerating)
};

qint64 thingsExpected(Level level, const Generator& generator) {
    level.generator = generator;
    const StepPlan plan(level);
    double share = 0;
    for (const StepPlan::ForLayer& layer : plan.layers()) {
        for (const generate::Step& step : layer.steps) {
            const auto* scatter = std::get_if<generate::Scatter>(&step.kind);
            if (!scatter)
                continue;
            double all = 0;
            double things = 0;
            for (const generate::Scatter::Entry& entry : scatter->entries) {
                all += entry.weight;
                things += entry.thing ? entry.weight : 0;
            }
            share += things / std::max(1.0, all);
        }
    }
    const int block = plan.setting().block;
    return qint64(share * level.geometry.size.width() * level.geometry.size.height() / (block * block));
}

void switchOffWaves(Generator& generator) {
    for (qsizetype at = 0; at < generator.steps.size(); ++at)
        if (wavesStep().describes(generator.steps.at(at)))
            generator.steps[at].set(step_key::On, false);
}

void keepThings(Level& level, const std::optional<TileGrid>& mask) {
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.objects.changeEach([&](Object& object) {
            object.generated = object.generated && mask && mask->at(anchorCell(level, object)).isEmpty();
        });
    });
}

} // namespace

QString faultBeforeGenerating(const Level& level, const Generator& generator) {
    const qint64 cells = qint64(level.geometry.size.width()) * level.geometry.size.height();
    if (cells > MostGeneratedCells)
        return Regenerating::tr("Steps work on maps of up to %L1 cells.").arg(MostGeneratedCells);
    if (const qint64 things = thingsExpected(level, generator); things > MostGeneratedThings)
        return Regenerating::tr("The steps would make about %L1 things, and the limit is %L2.")
            .arg(things)
            .arg(MostGeneratedThings);
    return {};
}

void regenerate(Level& level, const Generator& generator, const RegenerateOptions& options) {
    if (!faultBeforeGenerating(level, generator).isEmpty())
        return;
    Generator next = generator; // It may be the level's own.
    if (!options.isAllMarked && faultBeforeGenerating(level, level.generator).isEmpty()) {
        markOutsideEdits(level, options.cancelled);
        if (hasWavesOfItsOwn(level))
            switchOffWaves(next);
    }
    LastRun last = LastRun::of(level);
    if (!last.generator && (next.seed != level.generator.seed || next.steps != level.generator.steps))
        last.generator = level.generator;
    runSteps(level, next, options);
    (options.selection ? last : LastRun::now(level)).storeIn(level);
    if (next.steps.isEmpty())
        dropGenerator(level);
}

Level generatedLevel(const std::shared_ptr<const GameDefinition>& game, QSize size, qint64 seed) {
    Level level = newGameLevel(game, size);
    regenerate(level, {seed, game->generator});
    return level;
}

void bake(Level& level, const TileGrid& mask) {
    TileGrid beyond = mask;
    beyond.fill({{0, 0}, level.geometry.size}, {});
    regenerate(level, level.generator, {beyond});
    const StepPlan plan(level);
    for (const StepPlan::ForLayer& steps : plan.layers())
        fillMasked(level.findLayer(steps.layer)->handMade, mask, Marked);
    if (Layer* things = thingsLayerOf(level))
        fillMasked(things->handMade, mask, Marked);
    keepThings(level, mask);
}

void releaseHandMade(Level& level, const std::optional<TileGrid>& mask) {
    regenerate(level, level.generator, {TileGrid()}); // Marks what was edited elsewhere, and changes no cell.
    const StepPlan plan(level);
    TileGrid inside;
    forEachLayer(level.layers, [&](Layer& layer) {
        const TileGrid released = mask ? masked(layer.handMade, *mask) : layer.handMade;
        fillMasked(layer.handMade, released, {});
        if (plan.find(layer.id))
            fillMasked(layer.cells, released, {});
        overlay(inside, clipped(released, {{0, 0}, level.geometry.size}));
    });
    regenerate(level, level.generator, {.selection = inside, .isAllMarked = true});
}

void dropGenerator(Level& level) {
    level.generator.steps.clear();
    LastRun().storeIn(level);
    forEachLayer(level.layers, [](Layer& layer) { layer.handMade = {}; });
    keepThings(level, std::nullopt);
}

bool makesWaves(const Generator& generator) {
    return std::ranges::any_of(generator.steps, [](const Properties& step) {
        return wavesStep().describes(step) && (step[step_key::On].isNull() || step[step_key::On].toBool());
    });
}

void claimTable(Level& level, const QString& tableId) {
    if (tableId == game_key::Waves)
        switchOffWaves(level.generator);
}

TileGrid handMadeMask(const Level& level) {
    TileGrid mask;
    const StepPlan plan(level);
    for (const StepPlan::ForLayer& steps : plan.layers())
        overlay(mask, level.findLayer(steps.layer)->handMade);
    if (const Layer* things = thingsLayerOf(level))
        overlay(mask, things->handMade);
    return mask;
}

TerrainBeyond terrainBeyond(const Level& level) {
    std::optional<generate::Land> land = landBeyond(level);
    if (!land)
        return nullptr;
    return [land = std::move(*land)](const QRect& cells) { return land.cellsIn(areaOf(cells)); };
}

} // namespace tw
