#include "model/games/tanks/rules.h"

#include "model/games/tanks/game.h"

namespace tw::sim::tanks {
namespace {

using Cells = Grid<uint8_t>;

/// Every cell that a tank from `starts` could ever cover, with all bricks shot away.
Cells rangeOf(const Grid<Tile>& terrain, std::vector<Point> starts, bool moves) {
    Cells covered(terrain.size());
    Cells seen(terrain.size());
    while (!starts.empty()) {
        const Point corner = starts.back();
        starts.pop_back();
        if (!markNew(seen, corner))
            continue;
        for (const Point offset : TankFootprint)
            covered[corner + offset] = 1;
        for (const Direction direction : AllDirections) {
            // Only newly covered cells count, since a tank that starts in a wall can drive out of it.
            const auto isOpen = [&](Point offset) {
                const Point moved = offset.moved(direction);
                const Tile tile = terrain.valueOr(corner + moved, Tile::Steel);
                return std::ranges::count(TankFootprint, moved) > 0 || tile == Tile::Brick || !stopsTanks(tile);
            };
            if (moves && std::ranges::all_of(TankFootprint, isOpen))
                starts.push_back(corner.moved(direction));
        }
    }
    return covered;
}

/// Every cell that a bullet from `range` could touch, if it cannot break steel.
Cells underFire(const Grid<Tile>& terrain, const Cells& range) {
    Cells hit = range;
    for (int y = 0; y < terrain.size().y; ++y) {
        for (int x = 0; x < terrain.size().x; ++x) {
            for (const Direction direction : AllDirections) {
                for (Point cell = Point{x, y}.moved(direction); range[{x, y}] && !range.valueOr(cell, 1);
                     cell = cell.moved(direction)) {
                    hit[cell] = 1;
                    if (terrain[cell] == Tile::Steel)
                        break;
                }
            }
        }
    }
    return hit;
}

bool share(const Cells& a, const Cells& b) {
    return !std::ranges::equal(a.cells(), b.cells(), [](uint8_t inA, uint8_t inB) { return !inA || !inB; });
}

bool mayDropAWayThrough(const Game& game) {
    const size_t drops = game.plan().carriers.size();
    for (int tool = 0; const PowerType& type : game.plan().powers) {
        const bool helps = (type.power == Power::Grenade && drops > 0) ||
                           (type.power == Power::Star && drops >= Player::StarsForSteel);
        if (game.unlocks().allows(tool++, game.lastStage()) && type.weight > 0 && helps)
            return true;
    }
    return false;
}

Judgement judge(const Description& level, Budget& budget) {
    const Game game(level, {});
    const Plan& plan = game.plan();
    const Grid<Tile>& terrain = game.state().terrain;
    std::vector<Point> homes;
    for (const Player& player : game.state().players)
        homes.push_back(player.home);
    const Cells ours = rangeOf(terrain, homes, true);
    if (mayDropAWayThrough(game) && share(ours, rangeOf(terrain, plan.spawns, true)))
        return {};

    const Cells targets = underFire(terrain, ours);
    const std::vector<int> lanes = spawnLanes(level);
    std::set<std::pair<int64_t, bool>> tried;
    for (const auto& [wave, rows] : rowsByWave(level)) {
        for (const Record* row : rows) {
            const EnemyType& enemy = enemyOf(plan.enemies, *row);
            const int64_t lane = std::ranges::count(lanes, row->whole("lane")) > 0 ? row->whole("lane") : 0;
            if (!tried.emplace(lane, enemy.speed > 0).second || !budget.spend(int64_t(terrain.cells().size()) / 8))
                continue;
            std::vector<Point> spawns;
            for (size_t place = 0; place < lanes.size(); ++place)
                if (lane == 0 || lanes[place] == lane)
                    spawns.push_back(plan.spawns[place]);
            if (share(targets, rangeOf(terrain, spawns, enemy.speed > 0)))
                continue;
            const std::string_view reason =
                lane == 0 ? translatable("Wave %1: no shot or power-up can ever reach “%2”, from any spawn")
                          : translatable("Wave %1: no shot or power-up can ever reach “%2” from spawn %3");
            return {Obstacle{phrase(reason, wave, Name{enemy.name}, lane), wave}};
        }
    }
    return {};
}

/// For the slowest tank to turn to the base, and to drive there or across the map.
Tick longestWayIn(const Game& game) {
    const Plan& plan = game.plan();
    const Point size = game.state().terrain.size();
    int64_t cells = size.x + size.y;
    Length speed = std::max<Length>(1, plan.playerSpeed);
    for (const Point spawn : plan.spawns)
        if (plan.toBase.reaches(spawn))
            cells = std::max<int64_t>(cells, plan.toBase.distance(spawn));
    for (const Enemy& enemy : game.state().enemies)
        if (const Length own = plan.enemies[enemy.type].speed; own > 0)
            speed = std::min(speed, own);
    return plan.wanderTime + plan.huntTime + cells * CellLength / speed;
}

Standing standing(const Simulation& simulation) {
    constexpr int safeLives = 4;
    const auto& game = static_cast<const Game&>(simulation);
    const State& state = game.state();
    Standing now{.funds = state.score, .left = state.waves.left()};
    for (const Player& player : state.players)
        now.life += player.lives;
    now.ease =
        int(std::min<Amount>(Standing::Whole, Standing::Whole * now.life / safeLives / Amount(state.players.size())));
    now.isUnderWay = state.waves.isWaiting(game.tick());
    now.longestWay = longestWayIn(game);
    for (const Enemy& enemy : state.enemies) {
        now.traffic.push_back(middleOf(enemy.tank.motion.at));
        now.isUnderWay |= wasJustHurt(enemy.tank.health, game);
    }
    return now;
}

} // namespace

const Referee referee{.judge = judge,
                      .standing = standing,
                      .life = translatable("Lives"),
                      .funds = translatable("Score"),
                      .botsTakeOver = true};

} // namespace tw::sim::tanks
