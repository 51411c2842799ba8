#include "model/games/tanks/enemy_driver.h"

#include "model/games/tanks/driving.h"

namespace tw::sim::tanks {
namespace {

// The enemies' temperament. Odds are for each cell passed, or for each tick.
constexpr int WanderTurnOdds = 8;
constexpr int HuntTurnOdds = 3;
constexpr int IdleShotOdds = 45;
constexpr int Patience = TicksPerSecond / 5;
constexpr Tick DetourTime = TicksPerSecond * 2 / 3;

bool canShootThrough(Tile wall) {
    return wall == Tile::Brick || wall == Tile::Base;
}

Direction anyOpenWay(State& state, const Tank& tank) {
    const Direction first = state.steering.pick(AllDirections);
    for (int turns = 0; turns < 4; ++turns) {
        const Direction way = turned(first, turns);
        if (way != tank.facing && wallAhead(state, tank, way) == Tile::Empty)
            return way;
    }
    return first;
}

Direction towardPlayer(State& state, const Tank& tank) {
    std::optional<Vec> nearest;
    for (const Player& player : state.players) {
        const Vec way = player.tank.motion.at - tank.motion.at;
        if (player.tank.health.isAlive() && (!nearest || squaredLength(way) < squaredLength(*nearest)))
            nearest = way;
    }
    if (!nearest)
        return tank.facing;
    const Direction across = nearest->x < 0 ? Direction::Left : Direction::Right;
    const Direction upOrDown = nearest->y < 0 ? Direction::Up : Direction::Down;
    if (std::abs(nearest->x) < CellLength)
        return upOrDown;
    if (std::abs(nearest->y) < CellLength)
        return across;
    if (!state.steering.oneIn(HuntTurnOdds))
        return tank.facing;
    return state.steering.oneIn(2) ? across : upOrDown;
}

Direction chosenWay(const Plan& plan, State& state, const Enemy& enemy, Tick now) {
    const Tank& tank = enemy.tank;
    const Mood mood = moodOf(plan, enemy, now);
    if (now < enemy.detourUntil)
        return tank.facing;
    if (mood == Mood::Wandering)
        return state.steering.oneIn(WanderTurnOdds) ? anyOpenWay(state, tank) : tank.facing;
    if (mood == Mood::Raiding)
        if (const auto way = plan.toBase.downhill(cellAt(tank.motion.at), tank.facing))
            return *way;
    return towardPlayer(state, tank);
}

} // namespace

Mood moodOf(const Plan& plan, const Enemy& enemy, Tick now) {
    const Tick age = now - enemy.activeAt;
    if (age < 0)
        return Mood::Arriving;
    if (age < plan.wanderTime)
        return Mood::Wandering;
    return age < plan.wanderTime + plan.huntTime || !plan.base ? Mood::Hunting : Mood::Raiding;
}

bool driveEnemy(const Plan& plan, State& state, Enemy& enemy, Tick now) {
    Tank& tank = enemy.tank;
    const EnemyType& type = plan.enemies[enemy.type];

    // It makes up its mind only on grid lines, where it fits into a gap of its own width.
    const Length toLine = wayToGridLine(tank);
    Length moved = drive(state, tank, std::min(toLine, type.speed));
    if (moved == toLine && moved < type.speed) {
        if (enemy.stuckFor == 0)
            turn(state, tank, chosenWay(plan, state, enemy, now));
        moved += drive(state, tank, type.speed - moved);
    }

    enemy.stuckFor = moved > 0 ? 0 : enemy.stuckFor + 1;
    const bool digging = enemy.stuckFor > 0 && canShootThrough(wallAhead(state, tank, tank.facing));
    const bool persists = digging && moodOf(plan, enemy, now) != Mood::Wandering;
    if (enemy.stuckFor > Patience + (persists || type.speed == 0 ? 2 * type.reload : 0)) {
        turn(state, tank, type.speed == 0 ? towardPlayer(state, tank) : anyOpenWay(state, tank));
        enemy.stuckFor = 0;
        enemy.detourUntil = now + DetourTime;
    }
    return now >= tank.loadedAt && (digging || state.firing.oneIn(IdleShotOdds));
}

} // namespace tw::sim::tanks
