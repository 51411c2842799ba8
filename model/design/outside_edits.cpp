#include "model/design/outside_edits.h"

#include "model/design/last_run.h"
#include "model/design/run_steps.h"
#include "model/design/step_plan.h"
#include "model/design/waves.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

/// How a level differs from one result of its steps.
struct Deviation {
    /// By layer: the cells that differ, or in the layer of things the places where one is gone.
    QHash<LayerId, TileGrid> places;
    /// Things that call themselves generated, and were moved, changed or copied.
    QSet<ObjectId> things;

    qint64 size() const {
        qint64 count = things.size();
        for (const TileGrid& mask : places)
            mask.forEachCell([&count](QPoint, Cell) { ++count; });
        return count;
    }

    void keepCommon(const Deviation& other) {
        for (auto mask = places.begin(); mask != places.end(); ++mask)
            *mask = masked(*mask, other.places.value(mask.key()));
        things &= other.things;
    }
};

class EditFinder {
public:
    EditFinder(const Level& level, const std::atomic<bool>* cancelled) : m_level(level), m_cancelled(cancelled) {
        const StepPlan plan(level);
        for (const StepPlan::ForLayer& steps : plan.layers())
            m_layers.push_back(level.findLayer(steps.layer));
        m_hasRun = hasRun();
    }

    Deviation find() const {
        if (m_layers.empty())
            return {};
        Deviation best = compared(resultOf(startAsItIs()), {});
        if (best.size() == 0 || !m_hasRun)
            return best;
        const Deviation fromPresent = best;
        const LastRun last = LastRun::of(m_level);
        std::vector<LastRun> runs{last};
        // A file of version 0.1 does not say at which size it was made.
        if (!last.size && m_level.game && m_level.game->size != m_level.geometry.size)
            runs.push_back({m_level.geometry.size, last.things, last.generator});
        for (const LastRun& run : runs) {
            const Level start = run.startOf(m_level);
            if (!faultBeforeGenerating(start, start.generator).isEmpty())
                continue;
            const Level result = resultOf(start);
            for (const QPoint shift : likelyShifts(start)) {
                Deviation deviation = compared(result, shift);
                if (run.generator) // The map is partly of that run, and partly of the present steps.
                    deviation.keepCommon(fromPresent);
                if (deviation.size() < best.size())
                    best = deviation;
            }
        }
        return best;
    }

private:
    /// In a file that was typed, the steps are not spelled out or have made nothing yet, so nothing was erased.
    bool hasRun() const {
        const auto isSpelledOut = [this](const Properties& step) {
            return completedStep(step, m_level).size() == step.size();
        };
        const Layer* things = thingsLayerOf(m_level);
        const bool hasContent =
            std::ranges::any_of(m_layers, [](const Layer* layer) { return !layer->cells.isEmpty(); }) ||
            (things && std::ranges::any_of(things->objects, &Object::generated));
        return hasContent && std::ranges::all_of(m_level.generator.steps, isSpelledOut);
    }

    Level startAsItIs() const {
        Level start = m_level;
        for (const Layer* layer : m_layers)
            start.findLayer(layer->id)->cells = masked(layer->cells, layer->handMade);
        return start;
    }

    Level resultOf(Level start) const {
        runSteps(start, Generator(start.generator), {.cancelled = m_cancelled});
        return start;
    }

    /// Resizing moves the content: by what the things have moved, or to keep a corner, an edge or the middle.
    QSet<QPoint> likelyShifts(const Level& start) const {
        const QSize growth = m_level.geometry.size - start.geometry.size;
        QSet<QPoint> shifts;
        for (const int x : {0, growth.width() / 2, growth.width()})
            for (const int y : {0, growth.height() / 2, growth.height()})
                shifts.insert({x, y});
        if (const Layer* then = thingsLayerOf(start); then && !then->objects.isEmpty()) {
            const Object& first = *then->objects.begin();
            const ObjectList& now = thingsLayerOf(m_level)->objects;
            if (const auto same = std::ranges::find(now, first.type, &Object::type); same != now.end())
                shifts.insert(anchorCell(m_level, *same) - anchorCell(start, first));
        }
        return shifts;
    }

    Deviation compared(const Level& result, QPoint shift) const {
        Deviation deviation;
        for (const Layer* layer : m_layers)
            deviation.places.insert(layer->id, differingCells(*layer, result.findLayer(layer->id)->cells, shift));
        if (const Layer* things = thingsLayerOf(m_level))
            compareThings(*things, thingsLayerOf(result)->objects, shift, deviation);
        return deviation;
    }

    TileGrid differingCells(const Layer& layer, const TileGrid& made, QPoint shift) const {
        const TileGrid expected = shift.isNull() ? made : translated(made, shift);
        const QRect map({0, 0}, m_level.geometry.size);
        TileGrid differing;
        for (const QRect& changed : layer.cells.differences(expected)) {
            const QRect area = changed & map;
            for (int y = area.top(); y <= area.bottom(); ++y)
                for (int x = area.left(); x <= area.right(); ++x)
                    if (const Cell cell = layer.cells.at({x, y}); cell != expected.at({x, y}) &&
                                                                  (m_hasRun || !cell.isEmpty()) &&
                                                                  layer.handMade.at({x, y}).isEmpty())
                        differing.set({x, y}, Marked);
        }
        return differing;
    }

    void compareThings(const Layer& layer, const ObjectList& made, QPoint shift, Deviation& deviation) const {
        QHash<QPoint, const Object*> missing;
        for (const Object& thing : made)
            if (thing.generated)
                missing.insert(anchorCell(m_level, thing) + shift, &thing);
        for (const Object& thing : layer.objects) {
            if (!thing.generated)
                continue;
            const QPoint cell = anchorCell(m_level, thing);
            if (const Object* expected = missing.value(cell); expected && isAsMade(thing, *expected, shift))
                missing.remove(cell);
            else
                deviation.things.insert(thing.id);
        }
        TileGrid& gone = deviation.places[layer.id];
        for (auto thing = missing.cbegin(); m_hasRun && thing != missing.cend(); ++thing)
            if (m_level.geometry.paintable().contains(thing.key()) && layer.handMade.at(thing.key()).isEmpty())
                gone.set(thing.key(), Marked);
    }

    /// But for its id and the fields that count, which depend on the other things.
    bool isAsMade(const Object& thing, Object made, QPoint shift) const {
        const QSize side = m_level.geometry.cellSize;
        made.position += QPointF(double(shift.x()) * side.width(), double(shift.y()) * side.height());
        made.id = thing.id;
        for (const Field& field : thingTypeOf(m_level, made.type)->fields)
            if (field.counts)
                made.properties.set(field.id, thing.properties[field.id]);
        return made == thing;
    }

    const Level& m_level;
    const std::atomic<bool>* m_cancelled;
    std::vector<const Layer*> m_layers; ///< Those that steps make.
    bool m_hasRun = false;
};

} // namespace

void markOutsideEdits(Level& level, const std::atomic<bool>* cancelled) {
    const Deviation deviation = EditFinder(level, cancelled).find();
    for (auto mask = deviation.places.cbegin(); mask != deviation.places.cend(); ++mask)
        overlay(level.findLayer(mask.key())->handMade, *mask);
    if (!deviation.things.isEmpty())
        thingsLayerOf(level)->objects.changeEach(
            [&deviation](Object& thing) { thing.generated = thing.generated && !deviation.things.contains(thing.id); });
}

bool hasWavesOfItsOwn(const Level& level) {
    if (!makesWaves(level.generator) || !wavesTableOf(level))
        return false;
    const QList<Properties>& rows = level.findTable(game_key::Waves)->rows;
    // The enemies may have been edited since the last run, and a generated selection leaves the waves alone.
    Level earlier = level;
    earlier.generator = LastRun::of(level).generator.value_or(level.generator);
    Level usual = bareLevel(level.game);
    usual.generator = earlier.generator;
    completeFromGame(usual);
    const auto makesThem = [&rows](const Level* source) { return StepPlan(*source).waves() == rows; };
    return rows != usual.findTable(game_key::Waves)->rows &&
           std::ranges::none_of(std::array<const Level*, 3>{&level, &earlier, &usual}, makesThem);
}

} // namespace tw
