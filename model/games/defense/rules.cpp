#include "model/games/defense/rules.h"

#include "model/games/defense/game.h"

namespace tw::sim::defense {
namespace {

Findings check(const Description& level) {
    Findings findings = checkBounds(level);
    if (!findings.empty())
        return findings;
    checkSpawns(level, findings);
    checkOverlaps(level, findings);
    const bool hasWaves = !level.table("waves").empty();
    const bool hasBase = level.firstThing("base") != nullptr;
    if (hasWaves && !hasBase)
        findings.push_back(thingMissing("base"));

    std::set<int64_t> lanesInUse;
    for (const Row& wave : level.table("waves"))
        lanesInUse.insert(wave.values.whole("lane"));
    const Grid<Tile> ground = groundOf(level);
    const DistanceField toBase = roadsToBase(level, ground);
    for (const Thing& thing : level.things) {
        if (thing.type == "spawn") {
            const bool isUsed = lanesInUse.contains(0) || lanesInUse.contains(thing.values.whole("lane"));
            if (hasBase && !toBase.reaches(thing.cell))
                findings.push_back({isUsed ? Gravity::Fatal : Gravity::Warning,
                                    phrase("No road leads from this spawn to the base"), &thing});
        } else if (thing.type != "base" && ground[thing.cell] != Tile::Open) {
            findings.push_back(thingOnBadGround(thing));
        }
    }
    return findings;
}

std::vector<Route> routes(const Description& level) {
    if (!checkBounds(level).empty())
        return {};
    const DistanceField toBase = roadsToBase(level, groundOf(level));
    std::vector<Route> found;
    for (const Point spawn : level.cellsOf("spawn"))
        if (toBase.reaches(spawn))
            found.push_back(toBase.routeFrom(spawn));
    return found;
}

} // namespace

const Rules rules{.game = "defense",
                  .fundsSetting = "money",
                  .inputs = {{Action::Place, {Input::Part::Tool, Input::Part::Cell}},
                             {Upgrade, {Input::Part::Cell}},
                             {Sell, {Input::Part::Cell}}},
                  .check = check,
                  .start = startGame<Game>,
                  .routes = routes,
                  .bot = makeBot,
                  .referee = &referee,
                  .presentation = &presentation};

} // namespace tw::sim::defense
