#include "model/games/lawn/rules.h"

#include "model/games/lawn/bot.h"
#include "model/games/lawn/game.h"
#include "model/games/lawn/referee.h"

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
            findings.push_back(findingAt(plant, Gravity::Warning, Fault::ThingOnBadGround));
    return findings;
}

} // namespace

const Rules rules{.game = "lawn",
                  .fundsSetting = "sun",
                  .check = check,
                  .start = startGame<Game>,
                  .bot = makeBot,
                  .referee = &referee};

} // namespace tw::sim::lawn
