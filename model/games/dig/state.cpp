#include "model/games/dig/state.h"

namespace tw::sim::dig {
namespace {

/// The free cell nearest the diver's column, in the row of `stage` or the nearest one above it that has any.
Point startingCell(const Plan& plan, Point diver, int stage) {
    for (int y = std::min(stage, plan.ground.size().y) - 1; y > diver.y; --y)
        for (int aside = 0; aside < plan.ground.size().x; ++aside)
            for (const Point cell : {Point{diver.x - aside, y}, Point{diver.x + aside, y}})
                if (plan.ground.valueOr(cell, Tile::Rock) == Tile::Water && !plan.treasures.contains(cell))
                    return cell;
    return diver;
}

} // namespace

Plan::Plan(const Description& level)
    : ground(level.terrain.grid<Tile>(std::array<std::string_view, 2>{"", "rock"})),
      toolKinds(readRows(level, "tools", [](const Row& row) { return named<BlockKind>(BlockNames, row.kind); })) {
    const Record& settings = level.settings;
    targetOre = settings.whole("targetOre");
    stepTime = settings.ticks("stepTime");
    jumpLength = int(settings.whole("jumpLength"));
    minRepeats = int(settings.whole("minRepeats"));
    maxRepeats = int(settings.whole("maxRepeats"));
    starFactor = int(settings.whole("starFactor"));

    const Unlocks tools(level);
    for (const Thing& thing : level.things) {
        if (thing.type == "ore")
            treasures.emplace(thing.cell, Treasure{Treasure::Kind::Ore, thing.values.whole("amount")});
        else if (thing.type == "pearl")
            treasures.emplace(thing.cell, Treasure{Treasure::Kind::Pearl, thing.values.whole("count"),
                                                   tools.find(thing.values.text("tool")).value_or(0)});
        else if (thing.type == "starfish")
            treasures.emplace(thing.cell, Treasure{Treasure::Kind::Starfish});
    }
}

State::State(const Description& level, const Plan& plan, const Start& start)
    : diver(startingCell(plan, level.firstCellOf("diver").value_or(Point()), start.stage)), deepest(diver.y + 1),
      stock(readRows(level, "tools", [](const Row& row) { return row.listed ? row.values.whole("count") : 0; })) {}

} // namespace tw::sim::dig
