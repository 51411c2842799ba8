#include "model/games/dig/rules.h"

#include "model/games/dig/bot.h"
#include "model/games/dig/game.h"
#include "model/games/dig/referee.h"

namespace tw::sim::dig {
namespace {

/// With every starfish first, and then all the ore.
Amount mostOre(const Plan& plan) {
    Amount factor = 1;
    Amount ore = 0;
    for (const auto& [cell, treasure] : plan.treasures) {
        if (plan.ground[cell] == Tile::Rock)
            continue;
        if (treasure.kind == Treasure::Kind::Starfish)
            factor = boosted(factor, plan.starFactor);
        else if (treasure.kind == Treasure::Kind::Ore)
            ore += treasure.amount;
    }
    return ore > MostAmount / factor ? MostAmount : ore * factor;
}

Findings check(const Description& level) {
    Findings findings = checkBounds(level);
    if (!findings.empty())
        return findings;
    if (!level.firstThing("diver"))
        findings.push_back({.fault = Fault::ThingMissing, .subject = "diver"});
    checkOverlaps(level, findings);

    const Game game(level, {});
    const Plan& plan = game.plan();
    for (const Thing& thing : level.things) {
        if (plan.ground[thing.cell] == Tile::Rock)
            findings.push_back(findingAt(thing, Gravity::Warning, Fault::ThingOnBadGround));
        const std::string_view tool = thing.values.text("tool");
        if (thing.type == "pearl" && game.unlocks().refusalOf(tool, 1) == Refusal::NoSuchTool)
            findings.push_back({Gravity::Warning, Fault::ToolNotListed, std::string(tool), 0, &thing});
    }
    if (const Amount most = mostOre(plan); most < plan.targetOre)
        findings.push_back(
            {.gravity = Gravity::Error, .fault = Fault::TooLittleOre, .number = most, .setting = "targetOre"});
    if (!game.canMove())
        findings.push_back({.gravity = Gravity::Error, .fault = Fault::NoUsableBlock, .table = "tools"});
    if (plan.minRepeats > plan.maxRepeats)
        findings.push_back({.gravity = Gravity::Error, .fault = Fault::RepeatsReversed, .setting = "minRepeats"});
    return findings;
}

} // namespace

const Rules rules{.game = "dig", .check = check, .start = startGame<Game>, .bot = makeBot, .referee = &referee};

} // namespace tw::sim::dig
