#include "model/games/tanks/rules.h"

#include "model/games/tanks/game.h"

namespace tw::sim::tanks {
namespace {

Findings check(const Description& level) {
    Findings findings = checkBounds(level, TankCells);
    if (!findings.empty())
        return findings;
    checkSpawns(level, findings);
    checkNumbers(level, "player", "number", Gravity::Error, findings);
    const bool hasWaves = !level.table("waves").empty();
    const bool hasBase = level.firstThing("base") != nullptr;
    if (hasWaves && !hasBase)
        findings.push_back(thingMissing("base", Gravity::Warning));

    const Grid<Tile> terrain = level.terrain.grid<Tile>(TileNames);
    const DistanceField toBase = fieldToBase(level);
    Grid<uint8_t> taken(terrain.size());
    for (const Thing& thing : level.things) {
        bool inWall = false;
        bool shares = false;
        for (const Point offset : TankFootprint) {
            inWall |= stopsTanks(terrain[thing.cell + offset]);
            shares |= !markNew(taken, thing.cell + offset);
        }
        if (shares)
            findings.push_back(thingOverlaps(thing, Gravity::Warning));
        else if (inWall)
            findings.push_back(thingOnBadGround(thing));
        // Such a level may still be won, by a shot over water or through steel.
        if (thing.type == "spawn" && hasWaves && hasBase && !toBase.reaches(thing.cell))
            findings.push_back(
                {Gravity::Warning, phrase("This spawn is walled in: no tank can drive from it to the base"), &thing});
    }
    return findings;
}

} // namespace

const Rules rules{.game = "tanks",
                  .players = 2,
                  .inputs = {{Steer, {Input::Part::Player, Input::Part::Facing}},
                             {Stop, {Input::Part::Player}},
                             {Fire, {Input::Part::Player}}},
                  .check = check,
                  .start = startGame<Game>,
                  .bot = makeBot,
                  .referee = &referee,
                  .presentation = &presentation};

} // namespace tw::sim::tanks
