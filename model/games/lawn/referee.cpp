#include "model/games/lawn/rules.h"

#include "model/games/lawn/game.h"

namespace tw::sim::lawn {
namespace {

bool kills(const PlantType& type) {
    return type.role == Role::Chomper || type.role == Role::Bomb || (type.role == Role::Shooter && type.damage > 0);
}

/// Which lanes a plant could ever kill in, up to a stage.
std::vector<bool> defendedLanes(const Game& game, int stage) {
    const Plan& plan = game.plan();
    const State& state = game.state();
    const auto earns = [](const PlantType& type) { return type.role == Role::Sunflower && type.sun > 0; };
    bool hasIncome = plan.skySun > 0;
    for (const Lane& lane : state.lanes)
        for (const auto& [column, plant] : lane.plants)
            hasIncome |= earns(plan.plants[plant.tool]);
    for (int tool = 0; const PlantType& type : plan.plants)
        hasIncome |= game.unlocks().allows(tool++, stage) && earns(type) && type.cost <= state.sun;

    std::vector<bool> defended(state.lanes.size());
    const auto defend = [&](int row, const PlantType& type) {
        const int reach = type.role == Role::Bomb ? type.reach : 0;
        for (int y = std::max(0, row - reach); kills(type) && y <= row + reach && y < int(defended.size()); ++y)
            defended[y] = true;
    };
    for (int row = 0; row < int(state.lanes.size()); ++row) {
        for (const auto& [column, plant] : state.lanes[row].plants)
            defend(row, plan.plants[plant.tool]);
        bool hasGrass = false;
        for (int x = 0; x < plan.ground.size().x; ++x)
            hasGrass |= plan.ground[{x, row}] == Tile::Grass;
        for (int tool = 0; const PlantType& type : plan.plants)
            if (game.unlocks().allows(tool++, stage) && hasGrass && (hasIncome || type.cost <= state.sun))
                defend(row, type);
    }
    return defended;
}

/// Where no plant can kill, each wave takes a mower, and there is one to a lane.
std::optional<Obstacle> mowersRunOut(const Description& level, const Game& game, Budget& budget) {
    const int lanes = int(game.state().lanes.size());
    const int mowersInLane = game.state().lanes.front().mower == Mower::Parked;
    const bool overlaps = wavesOverlap(level);
    // One mower may take all the waves that overlap.
    if (overlaps && mowersInLane > 0)
        return std::nullopt;
    std::map<int, int> usedInLane;
    int used = 0;
    for (const auto& [wave, rows] : rowsByWave(level)) {
        if (!budget.spend(1 + int64_t(game.plan().ground.cells().size()) / 64))
            break;
        const std::vector<bool> defended = defendedLanes(game, overlaps ? game.lastStage() : wave);
        const bool isBare = std::ranges::count(defended, true) == 0;
        std::set<int> open;
        for (const Record* row : rows)
            if (const int lane = int(row->whole("lane")); lane >= 1 && lane <= lanes && !defended[lane - 1])
                open.insert(lane);
        for (const int lane : open)
            if (++usedInLane[lane] > mowersInLane)
                return Obstacle{
                    phrase("Wave %1: no plant that kills can be had in lane %2, and it has no mower left", wave, lane),
                    wave};
        used += std::max<int>(int(open.size()), isBare);
        if (used > mowersInLane * lanes)
            return Obstacle{phrase("Wave %1: no plant that kills can be had, and no mower is left", wave), wave};
    }
    return std::nullopt;
}

/// On a bare lawn without mowers, the first zombie walks through unless something is planted before it arrives.
std::optional<Obstacle> sunComesTooLate(const Description& level, const Game& game) {
    const Plan& plan = game.plan();
    const auto isBare = [](const Lane& lane) { return lane.plants.empty() && lane.mower == Mower::Gone; };
    const auto waves = rowsByWave(level);
    if (waves.empty() || !std::ranges::all_of(game.state().lanes, isBare))
        return std::nullopt;
    const auto& [wave, rows] = *waves.begin();
    int64_t zombies = 0;
    for (const Row& row : level.table("waves"))
        zombies += row.values.whole("count");
    if (zombies > Waves::MostAlive)
        return std::nullopt;
    Tick arrival = Never;
    for (const Record* row : rows)
        arrival = std::min(arrival, row->ticks("delay") + plan.rightEdge() / enemyOf(plan.zombies, *row).speed + 2);
    const Amount sun = game.state().sun + arrival / plan.skyPeriod * plan.skySun;
    for (int tool = 0; const PlantType& type : plan.plants)
        if (game.unlocks().allows(tool++, game.lastStage()) && type.cost <= sun)
            return std::nullopt;
    return Obstacle{phrase("Wave %1: a zombie is through before the sun to be had (%2) can buy any plant", wave, sun),
                    wave};
}

Judgement judge(const Description& level, Budget& budget) {
    const Game game(level, {});
    const std::optional<Obstacle> obstacle = mowersRunOut(level, game, budget);
    return {obstacle ? obstacle : sunComesTooLate(level, game)};
}

Standing standing(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    Standing now{.funds = game.state().sun, .left = game.state().waves.left()};
    now.isUnderWay = game.state().waves.isWaiting(game.tick());
    Length nearest = game.plan().rightEdge();
    for (const Lane& lane : game.state().lanes) {
        now.life += lane.mower == Mower::Parked;
        for (const Zombie& zombie : lane.zombies) {
            nearest = std::clamp<Length>(zombie.front.at.x, 0, nearest);
            now.traffic.push_back(zombie.front.at - Vec{1, 0});
            now.isUnderWay |= zombie.front.at != zombie.front.was || wasJustHurt(zombie.health, game);
        }
    }
    now.ease = int(Standing::Whole * nearest / game.plan().rightEdge());
    return now;
}

} // namespace

const Referee referee{.judge = judge,
                      .standing = standing,
                      .life = translatable("Mowers"),
                      .funds = translatable("Sun"),
                      .botsTakeOver = true};

} // namespace tw::sim::lawn
