#include "model/games/lawn/rules.h"

#include "model/games/lawn/game.h"

namespace tw::sim::lawn {
namespace {

Findings check(const Description& level) {
    Findings findings = checkBounds(level);
    if (!findings.empty())
        return findings;
    checkLanes(level, lanesOf(level), findings);
    checkOverlaps(level, findings);
    for (const Thing& plant : level.things)
        if (level.terrain.at(plant.cell) != 0)
            findings.push_back(thingOnBadGround(plant));
    return findings;
}

} // namespace

const Rules rules{
    .game = "lawn",
    .fundsSetting = "sun",
    .inputs = {{Action::Place, {Input::Part::Tool, Input::Part::Cell}}, {Action::Remove, {Input::Part::Cell}}},
    .check = check,
    .start = startGame<Game>,
    .bot = makeBot,
    .referee = &referee,
    .presentation = &presentation};

} // namespace tw::sim::lawn
