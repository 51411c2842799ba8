#include "model/design/regenerate.h"

#include "model/design/step_plan.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

struct Made {
    TileGrid cells;
    std::vector<generate::Spawned> things;
};

Made makeBlock(const StepPlan& plan, const StepPlan::ForLayer& layer, const QRect& block,
               const std::atomic<bool>* cancelled) {
    generate::Setting setting = plan.setting();
    setting.cancelled = cancelled;
    generate::Sheet sheet = generate::run(layer.steps, areaOf(block), setting);
    Made made{.things = std::move(sheet.things)};
    std::vector<Cell> row(sheet.area.width());
    for (int y = block.top(); y <= block.bottom() && !setting.isCancelled(); ++y) {
        std::ranges::transform(sheet.row(y), row.begin(), [](uint32_t code) { return Cell{code}; });
        made.cells.writeRow({block.left(), y}, row);
    }
    return made;
}

/// The designed area, and chunk by chunk whatever is selected beyond it.
Made makeLayer(const Level& level, const StepPlan& plan, const StepPlan::ForLayer& layer,
               const RegenerateOptions& options) {
    const QRect map({0, 0}, level.geometry.size);
    Made made = makeBlock(plan, layer, map, options.cancelled);
    if (!options.selection || !level.geometry.infinite)
        return made;
    for (const QRect& chunk : options.selection->chunkAreas()) {
        Made beyond = map.contains(chunk) ? Made() : makeBlock(plan, layer, chunk, options.cancelled);
        beyond.cells.fill(map & chunk, {});
        overlay(made.cells, beyond.cells);
        std::ranges::copy_if(beyond.things, std::back_inserter(made.things), [&map](const generate::Spawned& thing) {
            return !map.contains(thing.spot.x, thing.spot.y);
        });
    }
    return made;
}

/// Marks as made by hand what a layer holds that no step of ours put there: all of it before its first step, and
/// what differs from the steps in a file that was typed, whose steps are not yet spelled out.
void adoptContent(Level& level, const StepPlan& before, LayerId id) {
    const auto steps = std::ranges::find(before.layers(), id, &StepPlan::ForLayer::layer);
    const bool wasTyped = std::ranges::any_of(level.generator.steps, [&level](const Properties& step) {
        return completedStep(step, level).size() != step.size();
    });
    Layer& layer = *level.findLayer(id);
    if (steps != before.layers().end() && !wasTyped)
        return;
    TileGrid own = layer.cells;
    if (steps != before.layers().end())
        combine(own, makeLayer(level, before, *steps, {}).cells,
                [](Cell cell, Cell made) { return cell == made ? Cell{} : cell; });
    fillMasked(layer.handMade, own, Marked);
}

void replaceCells(Layer& layer, TileGrid made, const QRect& map, const std::optional<TileGrid>& selection) {
    const TileGrid byHand = masked(layer.cells, layer.handMade);
    fillMasked(made, layer.handMade, {});
    if (selection) {
        fillMasked(layer.cells, *selection, {});
        overlay(layer.cells, masked(made, *selection));
    } else {
        layer.cells.fill(map, {});
        overlay(made, layer.cells);
        layer.cells = std::move(made);
    }
    overlay(layer.cells, byHand);
}

void replaceThings(Level& level, const StepPlan& plan, const std::vector<generate::Spawned>& things,
                   const std::optional<TileGrid>& selection) {
    Layer* layer = level.game ? level.findLayer(ThingsLayer, LayerKind::Objects) : nullptr;
    if (!layer)
        return;
    const auto isSelected = [&selection](QPoint cell) { return !selection || !selection->at(cell).isEmpty(); };
    // No thing goes where the designer placed or removed one, or painted a tile.
    TileGrid taken = layer->handMade;
    if (const Layer* terrain = level.findLayer(TerrainLayer, LayerKind::Tiles))
        overlay(taken, masked(terrain->cells, terrain->handMade));
    QSet<ObjectId> old;
    QList<ObjectId> freeIds;
    for (const Object& object : layer->objects) {
        if (object.generated && isSelected(anchorCell(level, object))) {
            old.insert(object.id);
            freeIds.prepend(object.id);
        } else if (const ThingType* type = thingTypeOf(level, object.type)) {
            taken.fill(footprintOf(level, object, *type), Marked);
        }
    }
    layer->objects.remove(old);
    for (const generate::Spawned& spawned : things) {
        const QPoint cell(spawned.spot.x, spawned.spot.y);
        if (!isSelected(cell) || !taken.at(cell).isEmpty())
            continue;
        Object thing = plan.thingOf(level, spawned);
        const QRect footprint = footprintOf(level, thing, *thingTypeOf(level, thing.type));
        if (!level.geometry.paintable().contains(footprint))
            continue;
        taken.fill(footprint, Marked);
        thing.id = freeIds.isEmpty() ? level.takeObjectId() : freeIds.takeLast();
        layer->objects.append(std::move(thing));
    }
}

void keepThings(Level& level, const std::optional<TileGrid>& mask) {
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.objects.changeEach([&](Object& object) {
            object.generated = object.generated && mask && mask->at(anchorCell(level, object)).isEmpty();
        });
    });
}

} // namespace

bool canGenerate(const Level& level) {
    return qint64(level.geometry.size.width()) * level.geometry.size.height() <= MostGeneratedCells;
}

void regenerate(Level& level, const Generator& generator, const RegenerateOptions& options) {
    if (!canGenerate(level))
        return;
    const StepPlan before(level);
    Level next = level;
    next.generator = generator;
    for (Properties& step : next.generator.steps)
        step = completedStep(step, next);
    const StepPlan plan(next);

    // A layer that has lost its last step is made once more, of nothing.
    std::vector<StepPlan::ForLayer> layers = plan.layers();
    for (const StepPlan::ForLayer& earlier : before.layers())
        if (std::ranges::find(layers, earlier.layer, &StepPlan::ForLayer::layer) == layers.end())
            layers.push_back({earlier.layer, {}});
    std::vector<generate::Spawned> things;
    for (const StepPlan::ForLayer& steps : layers) {
        adoptContent(level, before, steps.layer);
        Made made = makeLayer(level, plan, steps, options);
        things.insert(things.end(), made.things.begin(), made.things.end());
        replaceCells(*level.findLayer(steps.layer), std::move(made.cells), {{0, 0}, level.geometry.size},
                     options.selection);
    }
    replaceThings(level, plan, things, options.selection);
    if (plan.waves() && !options.selection)
        level.findTable("waves")->rows = *plan.waves();
    level.generator = next.generator;
    if (generator.steps.isEmpty())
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
    regenerate(level, Generator(level.generator), {beyond});
    const StepPlan plan(level);
    for (const StepPlan::ForLayer& steps : plan.layers())
        fillMasked(level.findLayer(steps.layer)->handMade, mask, Marked);
    if (Layer* things = level.game ? level.findLayer(ThingsLayer, LayerKind::Objects) : nullptr)
        fillMasked(things->handMade, mask, Marked);
    keepThings(level, mask);
}

void releaseHandMade(Level& level, const std::optional<TileGrid>& mask) {
    regenerate(level, Generator(level.generator), {TileGrid()}); // Spells the steps out, and changes no cell.
    const StepPlan plan(level);
    TileGrid inside;
    forEachLayer(level.layers, [&](Layer& layer) {
        const TileGrid released = mask ? masked(layer.handMade, *mask) : layer.handMade;
        fillMasked(layer.handMade, released, {});
        if (std::ranges::find(plan.layers(), layer.id, &StepPlan::ForLayer::layer) != plan.layers().end())
            fillMasked(layer.cells, released, {});
        overlay(inside, clipped(released, {{0, 0}, level.geometry.size}));
    });
    regenerate(level, Generator(level.generator), {inside});
}

void dropGenerator(Level& level) {
    level.generator.steps.clear();
    forEachLayer(level.layers, [](Layer& layer) { layer.handMade = {}; });
    keepThings(level, std::nullopt);
}

bool makesWaves(const Generator& generator) {
    return std::ranges::any_of(generator.steps, [](const Properties& step) {
        return step["step"].toText() == u"waves" && (step["on"].isNull() || step["on"].toBool());
    });
}

void claimTable(Level& level, const QString& tableId) {
    for (qsizetype at = 0; at < level.generator.steps.size(); ++at)
        if (tableId == u"waves" && level.generator.steps.at(at)["step"].toText() == tableId)
            level.generator.steps[at].set("on", false);
}

TileGrid handMadeMask(const Level& level) {
    TileGrid mask;
    const StepPlan plan(level);
    for (const StepPlan::ForLayer& steps : plan.layers())
        overlay(mask, level.findLayer(steps.layer)->handMade);
    if (const Layer* things = level.game ? level.findLayer(ThingsLayer, LayerKind::Objects) : nullptr)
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
