#pragma once

#include "model/sim/units.h"

#include <vector>

namespace tw::sim {

/// A place that remembers where it was a tick ago, so that a view can draw the way between.
struct Motion {
    Vec at;
    Vec was = at;

    /// Call once a tick, before moving.
    void rest() { was = at; }
    auto fields() const { return std::tie(at, was); }
};

struct Health {
    Amount life = 1;
    Tick hurtAt = LongAgo;

    bool isAlive() const { return life > 0; }
    void hurt(Amount damage, Tick now) {
        life -= damage < life ? damage : life;
        hurtAt = now;
    }
    auto fields() const { return std::tie(life, hurtAt); }
};

struct Projectile {
    Motion motion;
    Length speed = 0;
    Amount damage = 0;

    /// One tick's flight straight at `target`. True on arrival.
    bool homeOn(Vec target);

    /// One tick's flight in a straight line. It asks `stops(Vec)` at least every half cell, so that nothing is jumped,
    /// and is true when something stopped it.
    template <typename Stops>
    bool fly(Direction direction, Stops stops) {
        motion.rest();
        for (Length left = speed; left > 0; left -= CellLength / 2) {
            motion.at = motion.at.moved(direction, left < CellLength / 2 ? left : CellLength / 2);
            if (stops(motion.at))
                return true;
        }
        return false;
    }

    auto fields() const { return std::tie(motion, speed, damage); }
};

/// The time between the shots of one burst.
constexpr Tick BurstGap = 8;

/// Calls `isDone` once on each unit in order, which may change it, and drops those for which it is true.
template <typename Unit, typename IsDone>
void eraseWhere(std::vector<Unit>& units, IsDone isDone) {
    auto kept = units.begin();
    for (Unit& unit : units) {
        if (isDone(unit))
            continue;
        if (&*kept != &unit)
            *kept = std::move(unit);
        ++kept;
    }
    units.erase(kept, units.end());
}

/// Rounded down.
Length lengthOf(Vec way);

} // namespace tw::sim
