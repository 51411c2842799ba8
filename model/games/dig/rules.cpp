#include "model/games/dig/rules.h"

#include "model/games/dig/game.h"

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
        findings.push_back(thingMissing("diver"));
    checkOverlaps(level, findings);

    const Game game(level, {});
    const Plan& plan = game.plan();
    for (const Thing& thing : level.things) {
        if (plan.ground[thing.cell] == Tile::Rock)
            findings.push_back(thingOnBadGround(thing));
        if (thing.type != "pearl")
            continue;
        const Name tool{std::string(thing.values.text("tool")), true};
        if (game.unlocks().refusalOf(tool.id, 1) == Refusal::NoSuchTool)
            findings.push_back(
                {Gravity::Warning, phrase("This pearl holds “%1”, which is not among the tools", tool), &thing});
    }
    if (const Amount most = mostOre(plan); most < plan.targetOre)
        findings.push_back({.gravity = Gravity::Error,
                            .reason = phrase("The map holds at most %1 ore, which is short of the target", most),
                            .setting = "targetOre"});
    if (!game.canMove())
        findings.push_back({.gravity = Gravity::Error,
                            .reason = phrase("The diver starts with no step or jump that it can use"),
                            .table = "tools"});
    if (plan.minRepeats > plan.maxRepeats)
        findings.push_back({.gravity = Gravity::Error,
                            .reason = phrase("The fewest repeats are more than the most, so no loop can run"),
                            .setting = "minRepeats"});
    return findings;
}

std::optional<Phrase> faultInProgram(std::string_view text) {
    const std::optional<size_t> at = parse(text).faultAt;
    if (!at)
        return std::nullopt;
    if (text.size() > Parsed::LongestText)
        return phrase("a program can have at most %1 characters", Parsed::LongestText);
    if (*at == text.size())
        return phrase("the program ends too soon; write it like “D 3(L JR); U”");
    return phrase("the program has a mistake at character %1; write it like “D 3(L JR); U”", *at + 1);
}

constexpr DetailForm ProgramDetail{.key = "program",
                                   .faultIn = faultInProgram,
                                   .optionHelp = translatable("A Dig program, such as \"D 3(L JR); U\".")};

} // namespace

const Rules rules{.game = "dig",
                  .inputs = {{RunProgram, {Input::Part::Detail}, ProgramDetail}},
                  .check = check,
                  .start = startGame<Game>,
                  .bot = makeBot,
                  .referee = &referee,
                  .presentation = &presentation};

} // namespace tw::sim::dig
