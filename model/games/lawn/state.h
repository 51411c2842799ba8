#pragma once

#include "model/sim/motion.h"
#include "model/sim/waves.h"

namespace tw::sim::lawn {

enum class Tile : uint8_t { Grass, Dirt };
enum class Role : uint8_t { Shooter, Sunflower, Wall, Chomper, Bomb };

struct PlantType {
    Role role = Role::Wall;
    Amount cost = 0;
    Tick cooldown = 0;
    Amount life = 1;
    Tick period = 1;
    int peas = 0;
    Amount damage = 0;
    Amount sun = 0;
    int reach = 0; ///< In cells.
};

struct ZombieType : EnemyBasics {
    Amount bite = 0;
    Tick biteTime = 1;
    Amount dyingAt = 0;
};

struct Plan {
    explicit Plan(const Description& level);

    Grid<Tile> ground;
    std::vector<PlantType> plants;
    std::vector<ZombieType> zombies;
    Amount skySun;
    Tick skyPeriod;
    Length mowerSpeed, peaSpeed;

    Length rightEdge() const { return ground.size().x * CellLength; }
};

struct Plant {
    Plant(int row, const PlantType& type, Tick now);

    int tool = 0;
    Health health;
    Tick readyAt = 0; ///< For its next shot, sun, bite or blast.
    Tick actedAt = LongAgo;
    int burstLeft = 0; ///< Peas of the last volley that are still to come.

    auto fields() const { return std::tie(tool, health, readyAt, actedAt, burstLeft); }
};

/// A dead zombie leaves only its event.
enum class Activity : uint8_t { Idle, Walking, Attacking, Dying };

struct Zombie {
    int id = 0;
    int type = 0;
    int wave = 0;
    Motion front;
    Health health;
    Activity activity = Activity::Idle;
    Tick chewedFor = 0;

    auto fields() const { return std::tie(id, type, wave, front, health, activity, chewedFor); }
};

struct Pea {
    Projectile shot;
    Length from = 0; ///< The back of its plant's cell. Zombies past that are out of its way.

    auto fields() const { return std::tie(shot, from); }
};

enum class Mower : uint8_t { Parked, Rolling, Gone };

struct Lane {
    std::map<int, Plant> plants; ///< By column.
    std::vector<Zombie> zombies; ///< From the house outward.
    std::vector<Pea> peas;
    Mower mower = Mower::Gone;
    Motion blade;
    int lastToMow = 0; ///< The mower takes the zombies that were there when it set off, whose ids go up to this.

    auto fields() const { return std::tie(plants, zombies, peas, mower, blade, lastToMow); }
};

struct State {
    State(const Description& level, const Plan& plan, const Start& start);

    Amount sun = 0;
    int64_t killed = 0;
    int arrivals = 0;
    Waves waves;
    std::vector<Lane> lanes;
    std::vector<Tick> cardReadyAt; ///< By tool.

    const Plant* findPlant(Point cell) const;
    auto fields() const { return std::tie(sun, killed, arrivals, waves, lanes, cardReadyAt); }
};

/// Each row's lane number.
std::vector<int> lanesOf(const Description& level);

} // namespace tw::sim::lawn
