#include "model/games/defense/rules.h"

#include "model/games/defense/game.h"

namespace tw::sim::defense {
namespace {

/// No ground for a tower is nearer than this to a road to the base. None when there is no such ground.
std::optional<Length> leastGap(const Plan& plan) {
    Grid<uint8_t> seen(plan.ground.size());
    std::vector<std::pair<Point, int>> reached;
    for (int y = 0; y < seen.size().y; ++y)
        for (int x = 0; x < seen.size().x; ++x)
            if (plan.toBase.reaches({x, y}))
                reached.emplace_back(Point{x, y}, 0);
    for (size_t next = 0; next < reached.size(); ++next) {
        const auto [cell, gap] = reached[next];
        if (plan.ground[cell] == Tile::Open)
            return gap * CellLength;
        for (int place = 0; place < 9; ++place)
            if (const Point near = cell + Point{place % 3 - 1, place / 3 - 1};
                seen.contains(near) && markNew(seen, near))
                reached.emplace_back(near, gap + 1);
    }
    return std::nullopt;
}

/// Bounds from above what one enemy can suffer on its way, as if every tower shot at it alone, all the way.
class Firepower {
public:
    explicit Firepower(const Game& game) : m_game(game), m_plan(game.plan()), m_gap(leastGap(m_plan)) {
        for (const EnemyType& enemy : m_plan.enemies)
            m_topSpeed = std::max(m_topSpeed, enemy.speed);
    }

    Amount against(const EnemyType& enemy, int roadCells, Amount money, int stage) const {
        std::vector<int> forSale;
        for (int tool = 0; tool < int(m_plan.towers.size()); ++tool)
            if (m_gap && *m_gap <= m_plan.towers[tool].range && m_game.unlocks().allows(tool, stage) &&
                m_plan.towers[tool].cost <= money)
                forSale.push_back(tool);
        std::vector<int> present = forSale;
        for (const auto& [cell, tower] : m_game.state().towers)
            present.push_back(tower.tool);
        const Tick exposure = exposureOf(enemy, roadCells, present);

        Amount bought = 0;
        Amount swapped = 0;
        for (const int tool : forSale) {
            for (Tower tower{.tool = tool, .paid = m_plan.towers[tool].cost}; tower.upgrades <= m_plan.upgrades;
                 ++tower.upgrades, tower.paid += m_game.upgradePriceOf(tower)) {
                const Amount damage = m_game.damageOf(tower);
                const Amount loss = tower.paid - m_game.refundOf(tower);
                if (damage == 0 || tower.paid > money)
                    continue;
                const Amount worth = cappedProduct(damageWithin(tower, exposure), money);
                if (loss == 0 || worth == MostAmount || cappedProduct(damage, money) == MostAmount)
                    return MostAmount;
                bought = std::max(bought, worth / tower.paid + 1);
                // A new tower is loaded, so selling and buying again gives a shot for what the sale loses.
                swapped = std::max(swapped, damage * money / loss + 1);
            }
        }
        Amount total = capped(bought + swapped);
        for (auto [cell, tower] : m_game.state().towers) {
            tower.upgrades = m_game.upgradePriceOf(tower) <= money ? m_plan.upgrades : 0;
            total = capped(total + damageWithin(tower, exposure));
        }
        return total;
    }

private:
    Amount damageWithin(const Tower& tower, Tick time) const {
        const Tick reload = std::max<Tick>(1, m_plan.towers[tower.tool].reload);
        return cappedProduct(m_game.damageOf(tower), time == Never ? MostAmount : time / reload + 1);
    }

    /// How long shots can be fired that hurt the enemy. A splash may come from one fired before it arrived.
    Tick exposureOf(const EnemyType& enemy, int roadCells, const std::vector<int>& tools) const {
        constexpr Length rounding = 4;
        int slow = 0;
        Length splashRange = -1;
        for (const int tool : tools) {
            slow = std::max(slow, m_plan.towers[tool].slow);
            if (m_plan.towers[tool].splash > 0)
                splashRange = std::max(splashRange, m_plan.towers[tool].range);
        }
        const Length speed = enemy.speed * (100 - slow) / 100;
        const Length closing = m_plan.bulletSpeed - m_topSpeed - rounding;
        if (speed <= 0 || (splashRange >= 0 && closing <= 0))
            return Never;
        return roadCells * CellLength / speed + 2 + (splashRange < 0 ? 0 : splashRange / closing + 2);
    }

    const Game& m_game;
    const Plan& m_plan;
    std::optional<Length> m_gap;
    Length m_topSpeed = 0;
};

/// Enemies that all the money cannot stop get through. The level is lost if those alone take the base's life.
Judgement judge(const Description& level, Budget& budget) {
    const Game game(level, {});
    const Plan& plan = game.plan();
    const Firepower firepower(game);
    const std::vector<int> lanes = spawnLanes(level);
    const auto longestRoad = [&](int64_t lane) {
        const bool isNamed = std::ranges::count(lanes, lane) > 0;
        int cells = 0;
        for (size_t place = 0; place < lanes.size(); ++place)
            if (!isNamed || lanes[place] == lane)
                cells = std::max(cells, plan.toBase.distance(plan.spawns[place]));
        return cells;
    };

    auto waves = rowsByWave(level);
    if (wavesOverlap(level)) {
        std::vector<const Record*> all;
        for (const Row& row : level.table("waves"))
            all.push_back(&row.values);
        waves = {{game.lastStage(), all}};
    }
    Amount money = game.state().money;
    Amount leaked = 0;
    for (auto& [wave, unstopped] : waves) {
        const auto canBeStopped = [&, stage = wave](const Record* row) {
            const EnemyType& enemy = enemyOf(plan.enemies, *row);
            budget.spend(int64_t(1 + game.state().towers.size() / 8));
            if (firepower.against(enemy, longestRoad(row->whole("lane")), money, stage) < enemy.life)
                return false;
            money = capped(money + enemy.bounty * row->whole("count"));
            return true;
        };
        // Each bounty may pay for stopping more.
        while (std::erase_if(unstopped, canBeStopped) > 0)
            if (budget.isOver())
                return {};
        for (const Record* row : unstopped) {
            const EnemyType& enemy = enemyOf(plan.enemies, *row);
            leaked += enemy.damage * row->whole("count");
            if (leaked < plan.life)
                continue;
            const int stage = int(row->whole("wave"));
            return {Obstacle{
                phrase(
                    "Wave %1: all the money to be had (%2) cannot buy enough damage to stop “%3”, and the base falls",
                    stage, money, Name{enemy.name}),
                stage}};
        }
    }
    return {};
}

Standing standing(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    const State& state = game.state();
    Standing now{.life = state.base.life, .funds = state.money, .left = state.waves.left()};
    now.isUnderWay = state.waves.isWaiting(game.tick());
    Length road = CellLength;
    for (const Point spawn : game.plan().spawns)
        if (game.plan().toBase.reaches(spawn))
            road = std::max(road, game.plan().toBase.distance(spawn) * CellLength);
    Length nearest = road;
    for (const Enemy& enemy : state.enemies) {
        nearest = std::min(nearest, enemy.toGo);
        now.traffic.push_back(enemy.motion.at);
        now.isUnderWay |= enemy.motion.at != enemy.motion.was || wasJustHurt(enemy.health, game);
    }
    now.ease = int(Standing::Whole * now.life / game.plan().life + Standing::Whole * nearest / road) / 2;
    return now;
}

} // namespace

const Referee referee{.judge = judge, .standing = standing, .botsTakeOver = true};

} // namespace tw::sim::defense
