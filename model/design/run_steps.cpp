#include "model/design/run_steps.h"

#include "model/design/step_plan.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"
#include "model/level/parallel.h"

namespace tw {
namespace {

struct Made {
    TileGrid cells;
    std::vector<generate::Spawned> things;
};

Made makeBlock(const StepPlan& plan, const StepPlan::ForLayer& layer, const QRect& block,
               const std::atomic<bool>* cancelled) {
    generate::Setting setting = plan.setting();
    setting.loop = [](size_t count, const auto& work) { forEachInParallel(count, work); };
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
    Layer* layer = thingsLayerOf(level);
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

} // namespace

void runSteps(Level& level, const Generator& generator, const RegenerateOptions& options) {
    const StepPlan before(level);
    level.generator = generator;
    for (Properties& step : level.generator.steps)
        step = completedStep(step, level);
    const StepPlan plan(level);

    // A layer that has lost its last step is made once more, of nothing.
    std::vector<StepPlan::ForLayer> layers = plan.layers();
    for (const StepPlan::ForLayer& earlier : before.layers())
        if (!plan.find(earlier.layer))
            layers.push_back({earlier.layer, {}});
    std::vector<generate::Spawned> things;
    for (const StepPlan::ForLayer& steps : layers) {
        Layer& layer = *level.findLayer(steps.layer);
        // All that a layer holds before its first step is the designer's.
        if (!before.find(layer.id))
            fillMasked(layer.handMade, layer.cells, Marked);
        Made made = makeLayer(level, plan, steps, options);
        things.insert(things.end(), made.things.begin(), made.things.end());
        replaceCells(layer, std::move(made.cells), {{0, 0}, level.geometry.size}, options.selection);
    }
    replaceThings(level, plan, things, options.selection);
    if (plan.waves() && !options.selection)
        level.findTable(game_key::Waves)->rows = *plan.waves();
}

} // namespace tw
