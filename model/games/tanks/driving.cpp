#include "model/games/tanks/driving.h"

namespace tw::sim::tanks {
namespace {

Length along(Vec place, Direction direction) {
    return isHorizontal(direction) ? place.x : place.y;
}

bool isRising(Direction direction) {
    return direction == Direction::Right || direction == Direction::Down;
}

Length wayToLine(Vec corner, Direction direction) {
    const Length past = along(corner, direction) % CellLength;
    return past != 0 && isRising(direction) ? CellLength - past : past;
}

} // namespace

bool isClearOfTanks(const State& state, Vec corner, int self) {
    bool clear = true;
    state.forEachTank([&](const Tank& other) { clear &= other.id == self || !overlap(corner, other.motion.at); });
    return clear;
}

Length wayToGridLine(const Tank& tank) {
    return wayToLine(tank.motion.at, tank.facing);
}

Tile wallAhead(const State& state, const Tank& tank, Direction direction) {
    // The cells that it would newly cover just past the line.
    const Vec corner = tank.motion.at.moved(direction, wayToLine(tank.motion.at, direction) + 1);
    Point first = cellAt(corner);
    Point last = cellAt(corner + Vec{TankSide - 1, TankSide - 1});
    switch (direction) {
    case Direction::Up: last.y = first.y; break;
    case Direction::Right: first.x = last.x; break;
    case Direction::Down: first.y = last.y; break;
    case Direction::Left: last.x = first.x; break;
    }
    Tile wall = Tile::Empty;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            if (const Tile tile = state.terrain.valueOr({x, y}, Tile::Steel); stopsTanks(tile))
                wall = std::max(wall, tile);
    return wall;
}

Length drive(const State& state, Tank& tank, Length distance) {
    const Direction facing = tank.facing;
    if (const Length free = wayToGridLine(tank); distance > free && wallAhead(state, tank, facing) != Tile::Empty)
        distance = free;
    state.forEachTank([&](const Tank& other) {
        const Vec apart = other.motion.at - tank.motion.at;
        const Length gap = along(apart, facing) * (isRising(facing) ? 1 : -1) - TankSide;
        if (gap >= 0 && std::abs(along(apart, turned(facing, 1))) < TankSide)
            distance = std::min(distance, gap);
    });
    tank.motion.at = tank.motion.at.moved(facing, distance);
    return distance;
}

void turn(const State& state, Tank& tank, Direction facing) {
    if (isHorizontal(facing) != isHorizontal(tank.facing)) {
        // It already covers the cells on both sides, so only another tank can be in the way.
        const Direction nearer = wayToGridLine(tank) <= CellLength / 2 ? tank.facing : opposite(tank.facing);
        for (const Direction side : {nearer, opposite(nearer)}) {
            const Vec linedUp = tank.motion.at.moved(side, wayToLine(tank.motion.at, side));
            if (isClearOfTanks(state, linedUp, tank.id)) {
                tank.motion.at = linedUp;
                break;
            }
        }
    }
    tank.facing = facing;
}

} // namespace tw::sim::tanks
