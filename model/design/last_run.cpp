#include "model/design/last_run.h"

#include "model/design/step_types.h"
#include "model/design/steps/parameter.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

const QString LastRunKey = QStringLiteral("lastRun");

/// A step's `around` with no name means every thing.
bool isLookedAt(const Object& thing, const Generator& generator, const StepType& clearing) {
    return std::ranges::any_of(generator.steps, [&](const Properties& step) {
        const bool clearsAll = clearing.describes(step) && step[step_key::Around].toText().isEmpty();
        return clearsAll || step[step_key::From].toText() == thing.type || step[step_key::To].toText() == thing.type ||
               step[step_key::Around].toText() == thing.type;
    });
}

std::vector<Object> placedThings(const Level& level, const Generator& generator) {
    const StepType clearing = clearingStep();
    std::vector<Object> things;
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (!object.generated && thingTypeOf(level, object.type) && isLookedAt(object, generator, clearing))
                things.push_back(object);
    });
    return things;
}

Value::List placesAsValues(const Level& level, const std::vector<Object>& things) {
    Value::List places;
    for (const Object& thing : things) {
        const QPoint cell = anchorCell(level, thing);
        Properties place{{"type", thing.type}, {"x", cell.x()}, {"y", cell.y()}};
        if (thing.properties.contains(game_key::Facing))
            place.append(game_key::Facing, thing.properties[game_key::Facing]);
        places.emplace_back(place);
    }
    return places;
}

int withinReach(const Value& value) {
    return int(std::clamp<qint64>(value.toInt(), -TileGrid::Reach, TileGrid::Reach));
}

} // namespace

LastRun LastRun::of(const Level& level) {
    const Properties& stored = level.generator.unknown[LastRunKey].members();
    LastRun last;
    if (const QSize size(withinReach(stored["width"]), withinReach(stored["height"])); !size.isEmpty())
        last.size = size;
    if (stored.contains("things")) {
        last.things.emplace();
        for (const Value& item : stored["things"].items()) {
            const Properties& place = item.members();
            last.things->push_back(makeThing(level, place["type"].toText(),
                                             {withinReach(place["x"]), withinReach(place["y"])},
                                             {{game_key::Facing, place[game_key::Facing]}}));
        }
    }
    if (stored.contains("steps")) {
        last.generator = Generator{stored["seed"].toInt()};
        for (const Value& step : stored["steps"].items())
            last.generator->steps.append(step.members());
    }
    return last;
}

LastRun LastRun::now(const Level& level) {
    LastRun last;
    if (!level.game || level.geometry.size != level.game->size)
        last.size = level.geometry.size;
    if (!level.game)
        return last;
    const std::vector<Object> things = placedThings(level, level.generator);
    const std::vector<Object> starters = placedThings(newGameLevel(level.game, level.geometry.size), level.generator);
    if (placesAsValues(level, things) != placesAsValues(level, starters))
        last.things = things;
    return last;
}

void LastRun::storeIn(Level& level) const {
    Properties stored;
    if (size) {
        stored.append("width", size->width());
        stored.append("height", size->height());
    }
    if (things)
        stored.append("things", placesAsValues(level, *things));
    if (generator) {
        stored.append("seed", generator->seed);
        stored.append("steps", Value::List(generator->steps.begin(), generator->steps.end()));
    }
    if (stored.isEmpty())
        level.generator.unknown.remove(LastRunKey);
    else
        level.generator.unknown.set(LastRunKey, stored);
}

Level LastRun::startOf(const Level& level) const {
    Level start = level;
    start.geometry.size = size.value_or(level.game ? level.game->size : level.geometry.size);
    start.generator = generator.value_or(level.generator);
    forEachLayer(start.layers, [](Layer& layer) {
        layer.cells = {};
        layer.handMade = {};
        layer.objects = {};
    });
    Layer* layer = thingsLayerOf(start);
    if (!layer)
        return start;
    for (Object thing :
         things ? *things : placedThings(newGameLevel(level.game, start.geometry.size), start.generator)) {
        thing.id = start.takeObjectId();
        layer->objects.append(std::move(thing));
    }
    return start;
}

} // namespace tw
