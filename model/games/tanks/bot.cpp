#include "model/games/tanks/rules.h"

#include "model/games/tanks/driving.h"
#include "model/games/tanks/game.h"

#include <queue>

namespace tw::sim::tanks {
namespace {

constexpr int SightCells = 40;

Length aheadOf(Vec way, Direction direction) {
    const Vec unit = Vec().moved(direction);
    return way.x * unit.x + way.y * unit.y;
}

Point nearestCell(Vec corner) {
    return cellAt(corner + Vec{CellLength / 2, CellLength / 2});
}

/// The worse of the two tiles that a tank at `corner` has `distance` cells before its front.
Tile tileBefore(const State& state, Point corner, Direction direction, int distance) {
    const bool rises = direction == Direction::Right || direction == Direction::Down;
    const Point first = corner.moved(direction, distance + rises);
    const Point second = first + (isHorizontal(direction) ? Point{0, 1} : Point{1, 0});
    Tile worst = Tile::Empty;
    for (const Point cell : {first, second})
        if (const Tile tile = state.terrain.valueOr(cell, Tile::Steel); stopsBullets(tile))
            worst = std::max(worst, tile);
    return worst;
}

struct LineOfFire {
    int clear = 0;    ///< Cells before anything stops a bullet.
    int diggable = 0; ///< The same, once a few bricks are shot away.
    bool endangersBase = false;
};

LineOfFire lineOfFire(const State& state, Point corner, Direction direction, bool breaksSteel) {
    constexpr int mostLayers = 2;
    LineOfFire line;
    for (int layers = 0; line.diggable < SightCells; ++line.diggable) {
        const Tile tile = tileBefore(state, corner, direction, line.diggable + 1);
        line.endangersBase = tile == Tile::Base;
        if (line.endangersBase || (tile == Tile::Steel && !breaksSteel) ||
            (tile != Tile::Empty && ++layers > mostLayers))
            break;
        line.clear += layers == 0;
    }
    return line;
}

/// Hunts the enemy that is nearest the base, shoots what crosses its line, and steps out of the way of bullets.
class TankBot final : public Bot {
public:
    explicit TankBot(const BotSetup& setup) : m_setup(setup), m_random(setup.seed + setup.player * 7919U, "bot") {}

    std::vector<Input> decide(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        const Player* me = game.state().findPlayer(m_setup.player);
        if (!me || !me->tank.health.isAlive() || game.tick() < m_nextLook)
            return {};
        m_nextLook = game.tick() + bySkill(m_setup.skill, 6, 3, 2) + m_random.below(bySkill(m_setup.skill, 8, 4, 2));

        m_effort.add(2 + game.state().enemies.size(), 40);
        Intent intent = shot(game, *me).value_or(Intent());
        if (!intent.facing)
            intent = travel(game, *me);
        if (m_random.below(100) < bySkill(m_setup.skill, 15, 50, 100))
            keepSafe(game, *me, intent);

        std::vector<Input> inputs;
        const auto give = [&](const Action& action, Direction facing = Direction::Up) {
            inputs.push_back({.tick = game.tick(), .action = action, .facing = facing, .player = me->number});
        };
        const bool steers = intent.facing && (*intent.facing != me->tank.facing || (intent.drives && !me->driving));
        if (steers)
            give(Steer, *intent.facing);
        if (!intent.drives && (steers || me->driving))
            give(Stop);
        if (intent.fires && game.tick() >= me->tank.loadedAt)
            give(Fire);
        return inputs;
    }

private:
    struct Intent {
        std::optional<Direction> facing;
        bool drives = false;
        bool fires = false;
    };

    static bool breaksSteel(const Player& me) { return me.stars >= Player::StarsForSteel; }

    /// At the nearest enemy that a bullet fired now would meet.
    std::optional<Intent> shot(const Game& game, const Player& me) const {
        const Plan& plan = game.plan();
        const Length speed = me.stars >= Player::StarsForSpeed ? plan.starBulletSpeed : plan.bulletSpeed;
        const Point cell = nearestCell(me.tank.motion.at);
        std::optional<Intent> best;
        Length nearest = SightCells * CellLength;
        for (const Enemy& enemy : game.state().enemies) {
            const Motion& motion = enemy.tank.motion;
            const Vec way = motion.at - me.tank.motion.at;
            for (const Direction direction : AllDirections) {
                const Length gap = aheadOf(way, direction) - TankSide;
                if (gap < -CellLength / 2 || gap >= nearest || game.tick() + gap / speed + 10 < enemy.activeAt)
                    continue;
                const Direction across = turned(direction, 1);
                const Tick lead = m_setup.skill == Skill::Novice ? 0 : std::max<Length>(0, gap) / speed;
                const Length aside = aheadOf(way, across) + aheadOf(motion.at - motion.was, across) * lead;
                if (std::abs(aside) >= (TankSide + plan.bulletWidth) / 2)
                    continue;
                const LineOfFire line = lineOfFire(game.state(), cell, direction, breaksSteel(me));
                const bool isPointBlank = gap < 2 * CellLength && gap <= line.clear * CellLength;
                if (gap > line.diggable * CellLength + CellLength / 2 || (line.endangersBase && !isPointBlank))
                    continue;
                nearest = gap;
                best = Intent{.facing = direction, .fires = true};
            }
        }
        return best;
    }

    Intent travel(const Game& game, const Player& me) {
        const Tank& tank = me.tank;
        const Point cell = nearestCell(tank.motion.at);
        m_stuckFor = m_wasDriving && tank.motion.at == m_lastPlace ? m_stuckFor + 1 : 0;
        m_lastPlace = tank.motion.at;
        if (m_stuckFor > 30) {
            m_stuckFor = 0;
            m_way = m_random.pick(AllDirections);
            m_plannedAt = cell;
            m_planUntil = game.tick() + TicksPerSecond / 2;
            m_ahead.clear();
        } else if (game.tick() < m_planUntil && !m_ahead.empty() && m_way && cell == m_plannedAt.moved(*m_way)) {
            m_way = m_ahead.back();
            m_ahead.pop_back();
            m_plannedAt = cell;
        } else if (cell != m_plannedAt || game.tick() >= m_planUntil) {
            planWay(game, me);
            m_plannedAt = cell;
        }
        m_wasDriving = m_way.has_value();
        if (!m_way)
            return {};
        const LineOfFire line = lineOfFire(game.state(), cell, *m_way, breaksSteel(me));
        return {m_way, true, line.clear == 0 && line.diggable > 0 && !line.endangersBase};
    }

    /// What it costs to end up in each cell worth going to; less is better.
    std::vector<std::pair<Point, int>> goals(const Game& game, const Player& me) const {
        const State& state = game.state();
        std::vector<std::pair<Point, int>> found;
        for (const Enemy& enemy : state.enemies) {
            const Point cell = nearestCell(enemy.tank.motion.at);
            const int fromBase = std::min(game.plan().toBase.distance(cell), 60) * bySkill(m_setup.skill, 0, 1, 2);
            for (const Direction side : AllDirections) {
                const int reach = lineOfFire(state, cell, side, breaksSteel(me)).diggable;
                m_effort.add(1 + reach, 16);
                for (int distance = TankCells; distance <= reach; ++distance) {
                    const Point post = cell.moved(side, distance);
                    if (distance <= TankCells + 1 || !facesBase(game.plan(), post, opposite(side)))
                        found.emplace_back(post, fromBase + distance * 3 / 2);
                }
            }
        }
        for (const PowerUp& powerUp : state.powerUps)
            found.emplace_back(nearestCell(powerUp.at), bySkill(m_setup.skill, 10, 20, 45));
        // No enemy arrives while a tank stands on its spawn.
        constexpr int lastResort = 1000;
        for (const Point spawn : game.plan().spawns)
            for (const Direction side : AllDirections)
                if (overlap(me.tank.motion.at, cornerOf(spawn)))
                    found.emplace_back(spawn.moved(side, TankCells + 1), lastResort);
        return found;
    }

    static bool facesBase(const Plan& plan, Point post, Direction direction) {
        const Vec way = cornerOf(plan.base.value_or(post) - post);
        return aheadOf(way, direction) > 0 && std::abs(aheadOf(way, turned(direction, 1))) < TankSide;
    }

    static int costToEnter(const Game& game, const Player& me, Point corner) {
        const std::optional<Point> base = game.plan().base;
        int cost = 1;
        for (const Point offset : TankFootprint) {
            const Point cell = corner + offset;
            if (!game.state().terrain.contains(cell))
                return DistanceField::Impassable;
            const Tile tile = game.state().terrain[cell];
            if (!stopsTanks(tile))
                continue;
            const bool guards = base && overlap(centreOf(cell), middleOf(cornerOf(*base)), TankSide + CellLength);
            if (guards || (tile != Tile::Brick && (tile != Tile::Steel || !breaksSteel(me))))
                return DistanceField::Impassable;
            cost = 4;
        }
        return cost;
    }

    /// The cheapest way to a goal, by Dijkstra's search from the tank.
    void planWay(const Game& game, const Player& me) {
        constexpr int far = 1 << 28;
        constexpr int mostCells = 4000;
        if (m_marks.size() != game.state().terrain.size()) {
            m_marks = Grid<Mark>(game.state().terrain.size());
            m_effort.add(m_marks.cells().size(), 4);
        }
        ++m_search;
        int least = far;
        for (const auto& [cell, cost] : goals(game, me)) {
            if (!m_marks.contains(cell))
                continue;
            Mark& mark = m_marks[cell];
            mark.goalCost = mark.goalIn == m_search ? std::min(mark.goalCost, cost) : cost;
            mark.goalIn = m_search;
            least = std::min(least, cost);
        }
        const Point start = nearestCell(me.tank.motion.at);
        using Reached = std::pair<int, Point>;
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
        open.emplace(0, start);
        m_marks[start].seenIn = m_search;
        int best = far;
        Point goal = start;
        int cells = 0;
        for (; !open.empty() && open.top().first + least < best && cells < mostCells; ++cells) {
            const auto [soFar, cell] = open.top();
            open.pop();
            const Mark here = m_marks[cell];
            if (here.goalIn == m_search && soFar + here.goalCost < best) {
                best = soFar + here.goalCost;
                goal = cell;
            }
            for (const Direction direction : AllDirections) {
                const Point next = cell.moved(direction);
                if (!m_marks.contains(next) || m_marks[next].seenIn == m_search)
                    continue;
                m_marks[next].seenIn = m_search;
                if (const int cost = costToEnter(game, me, next); cost != DistanceField::Impassable) {
                    m_marks[next].cameBy = direction;
                    open.emplace(soFar + cost + (cell == start && direction != me.tank.facing), next);
                }
            }
        }
        m_effort.add(cells, 50);
        m_ahead.clear();
        m_way.reset();
        for (; goal != start; goal = goal.moved(opposite(*m_way))) {
            if (m_way)
                m_ahead.push_back(*m_way);
            m_way = m_marks[goal].cameBy;
        }
        // A far goal is dear to find and slow to change, so the way to it is kept for a while.
        constexpr int manyCells = 1100;
        m_planUntil = game.tick() + (cells < manyCells ? TicksPerSecond / 3 : 2 * TicksPerSecond);
        if (cells < manyCells)
            m_ahead.clear();
    }

    /// The ticks until a bullet would hit a tank that holds to `intent`, or Never.
    Tick timeToHit(const Game& game, const Player& me, const Intent& intent) const {
        constexpr Tick foresight = 36;
        const Plan& plan = game.plan();
        Tick first = Never;
        m_effort.add(game.state().bullets.size(), 4);
        for (const Bullet& bullet : game.state().bullets) {
            const Vec from = bullet.shot.motion.at;
            const Vec way = middleOf(me.tank.motion.at) - from;
            if (bullet.player != 0 || aheadOf(way, bullet.facing) < 0 ||
                aheadOf(way, bullet.facing) > foresight * (bullet.shot.speed + plan.playerSpeed) ||
                std::abs(aheadOf(way, turned(bullet.facing, 1))) > 2 * TankSide)
                continue;
            Tank tank = me.tank;
            if (intent.facing)
                turn(game.state(), tank, *intent.facing);
            const Length aside = aheadOf(middleOf(tank.motion.at) - from, turned(bullet.facing, 1));
            if (intent.fires && game.tick() >= tank.loadedAt && tank.facing == opposite(bullet.facing) &&
                std::abs(aside) < plan.bulletWidth)
                continue;
            for (Tick tick = 1; tick < std::min(first, foresight); ++tick) {
                const Vec at = from.moved(bullet.facing, tick * bullet.shot.speed);
                m_effort.add(intent.drives ? 10 + game.state().enemies.size() : 3, 2);
                if (intent.drives)
                    drive(game.state(), tank, plan.playerSpeed);
                if (overlap(middleOf(tank.motion.at), at, (TankSide + plan.bulletWidth) / 2 + CellLength / 8))
                    first = tick;
                else if (stopsBullets(game.state().terrain.valueOr(cellAt(at), Tile::Steel)))
                    break;
            }
        }
        return first;
    }

    void keepSafe(const Game& game, const Player& me, Intent& intent) const {
        if (me.shieldedUntil > game.tick() + TicksPerSecond / 2)
            return;
        Tick latest = timeToHit(game, me, intent);
        const auto consider = [&](const Intent& other) {
            if (const Tick time = latest == Never ? 0 : timeToHit(game, me, other); time > latest) {
                latest = time;
                intent = other;
            }
        };
        consider({});
        for (const Direction direction : AllDirections)
            if (latest != Never && !facesBase(game.plan(), nearestCell(me.tank.motion.at), direction))
                consider({.facing = direction, .fires = true});
        for (const Direction direction : AllDirections)
            consider({.facing = direction, .drives = true});
    }

    /// Stamped with the number of a search, so that none has to clear the map.
    struct Mark {
        int seenIn = 0;
        int goalIn = 0;
        int goalCost = 0;
        Direction cameBy = Direction::Up;
    };

    BotSetup m_setup;
    Random m_random;
    Tick m_nextLook = 0;
    Tick m_planUntil = 0;
    Point m_plannedAt;
    std::optional<Direction> m_way;
    std::vector<Direction> m_ahead; ///< The steps after that one, last first.
    Vec m_lastPlace;
    bool m_wasDriving = false;
    int m_stuckFor = 0;
    Grid<Mark> m_marks;
    int m_search = 0;
};

} // namespace

std::unique_ptr<Bot> makeBot(const Description&, const BotSetup& setup) {
    return std::make_unique<TankBot>(setup);
}

} // namespace tw::sim::tanks
