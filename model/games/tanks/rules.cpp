#include "model/games/tanks/rules.h"

#include "model/games/tanks/bot.h"
#include "model/games/tanks/game.h"
#include "model/games/tanks/referee.h"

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
        findings.push_back({.gravity = Gravity::Warning, .fault = Fault::ThingMissing, .subject = "base"});

    const Grid<Tile> terrain = level.terrain.grid<Tile>(TileNames);
    const DistanceField toBase = fieldToBase(level);
    Grid<uint8_t> taken(terrain.size());
    for (const Thing& thing : level.things) {
        bool inWall = false;
        bool shares = false;
        for (const Point offset : TankFootprint) {
            inWall |= stopsTanks(terrain[thing.cell + offset]);
            shares |= std::exchange(taken[thing.cell + offset], 1) != 0;
        }
        if (shares)
            findings.push_back(findingAt(thing, Gravity::Warning, Fault::ThingsOverlap));
        else if (inWall)
            findings.push_back(findingAt(thing, Gravity::Warning, Fault::ThingOnBadGround));
        // Such a level may still be won, by a shot over water or through steel.
        if (thing.type == "spawn" && hasWaves && hasBase && !toBase.reaches(thing.cell))
            findings.push_back(findingAt(thing, Gravity::Warning, Fault::WalledIn));
    }
    return findings;
}

} // namespace

const Rules rules{
    .game = "tanks", .players = 2, .check = check, .start = startGame<Game>, .bot = makeBot, .referee = &referee};

} // namespace tw::sim::tanks
