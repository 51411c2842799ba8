#include "model/games/dig/rules.h"

#include "model/games/dig/search.h"

namespace tw::sim::dig {
namespace {

/// All the ore that the diver could land on if no kind of block that it can get ever ran out, starfish first.
Amount oreWithinReach(const Game& game) {
    const Plan& plan = game.plan();
    std::array<bool, BlockNames.size()> has{};
    const auto gain = [&](int tool) {
        const auto kind = size_t(plan.toolKinds[tool]);
        const bool isNew = !has[kind] && game.unlocks().allows(tool, game.lastStage());
        has[kind] |= isNew;
        return isNew;
    };
    for (int tool = 0; tool < int(game.state().stock.size()); ++tool)
        if (game.state().stock[tool] > 0)
            gain(tool);

    Amount ore = 0, factor = 1;
    Grid<uint8_t> landedOn(plan.ground.size());
    std::vector<Point> reached{game.state().diver};
    for (size_t next = 0; next < reached.size();) {
        const Point from = reached[next++];
        for (const Direction direction : AllDirections) {
            for (const bool jumps : {false, true}) {
                const Point to = from.moved(direction, jumps ? plan.jumpLength : 1);
                if (!has[jumps ? size_t(BlockKind::Jump) : size_t(direction)] ||
                    plan.ground.valueOr(to, Tile::Rock) == Tile::Rock || !markNew(landedOn, to))
                    continue;
                reached.push_back(to);
                const auto found = plan.treasures.find(to);
                if (found == plan.treasures.end())
                    continue;
                if (found->second.kind == Treasure::Kind::Ore)
                    ore += found->second.amount;
                else if (found->second.kind == Treasure::Kind::Starfish)
                    factor = boosted(factor, plan.starFactor);
                else if (gain(found->second.tool))
                    next = 0;
            }
        }
    }
    return cappedProduct(ore, factor);
}

Judgement judge(const Description& level, Budget& budget) {
    // Once the verdict is in, this much work goes to improving the par.
    constexpr int64_t polish = 250'000;
    const Game game(level, {});
    const Amount target = game.plan().targetOre;
    const Amount most = oreWithinReach(game);
    Dive best;
    for (size_t width = 4; !budget.isOver(); width *= 4) {
        Dive dive = bestDive(game, width, MostAmount, budget);
        const bool isLast = !dive.wasNarrowed;
        if (dive.ore > best.ore || dive.isBest)
            best = std::move(dive);
        if (isLast || best.ore == most || ((best.ore >= target || most < target) && budget.spent() > polish))
            break;
    }
    Judgement judgement{.par = best.ore};
    if (best.ore >= target)
        judgement.inputs = inputsOf(best);
    else if (best.isBest)
        judgement.obstacle = {phrase("The best program brings up %1 ore, which is less than the target", best.ore)};
    else if (most < target)
        judgement.obstacle = {
            phrase("At most %1 ore is within the diver's reach, which is less than the target", most)};
    return judgement;
}

Standing standing(const Simulation& simulation) {
    constexpr int64_t shortDive = 30;
    const auto& game = static_cast<const Game&>(simulation);
    Standing now{.funds = game.state().ore,
                 .ease = int(Standing::Whole * shortDive / (shortDive + game.tick() / game.plan().stepTime)),
                 .left = std::max<Amount>(0, game.plan().targetOre - game.state().ore),
                 .traffic = {centreOf(game.state().diver)},
                 .isUnderWay = !game.state().isIdle()};
    for (const int64_t count : game.usableStock())
        now.life += count;
    return now;
}

} // namespace

const Referee referee{.judge = judge,
                      .standing = standing,
                      .life = translatable("Blocks"),
                      .funds = translatable("Ore"),
                      .searchFoundNothing = translatable("The search found no win, but it has not tried every program"),
                      .par = translatable("%1 ore")};

} // namespace tw::sim::dig
