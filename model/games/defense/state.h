#pragma once

#include "model/sim/distance_field.h"
#include "model/sim/motion.h"
#include "model/sim/waves.h"

namespace tw::sim::defense {

enum class Tile : uint8_t { Open, Road, Rock };

struct TowerType {
    Amount cost = 0;
    Length range = 0;
    Amount damage = 0;
    Tick reload = 0;
    Length splash = 0;
    int slow = 0; ///< In percent.
    Tick slowTime = 0;
};

struct EnemyType : EnemyBasics {
    Amount damage = 0;
    Amount bounty = 0;
};

/// The terrain, with road under the spawns and the base.
Grid<Tile> groundOf(const Description& level);
DistanceField roadsToBase(const Description& level, const Grid<Tile>& ground);

struct Plan {
    explicit Plan(const Description& level);

    Grid<Tile> ground;
    DistanceField toBase;
    std::vector<TowerType> towers;
    std::vector<EnemyType> enemies;
    std::vector<Point> spawns;
    std::optional<Point> base;
    Amount life;
    Length bulletSpeed;
    int upgrades, upgradeCost, upgradeDamage, refund; ///< All but the first in percent.
    Tick noticeTime;
};

struct Tower {
    int tool = 0;
    int upgrades = 0;
    Amount paid = 0;
    Tick loadedAt = 0;
    Tick firedAt = LongAgo;
    int target = 0; ///< The id of the enemy that it last shot at.
    Vec aim{0, -1}; ///< The way of that shot.

    auto fields() const { return std::tie(tool, upgrades, paid, loadedAt, firedAt, target, aim); }
};

struct Enemy {
    int id = 0;
    int type = 0;
    int wave = 0;
    Motion motion;
    Health health;
    Direction heading = Direction::Up;
    Length toGo = 0; ///< Along the road, to the centre of the base.
    int slow = 0;
    Tick slowUntil = 0;

    auto fields() const { return std::tie(id, type, wave, motion, health, heading, toGo, slow, slowUntil); }
};

struct Bullet {
    Projectile shot;
    int tool = 0;
    int target = 0;
    Vec goal; ///< Where the target was last seen.

    auto fields() const { return std::tie(shot, tool, target, goal); }
};

struct State {
    State(const Description& level, const Plan& plan, const Start& start);

    Health base;
    Amount money = 0;
    Amount score = 0;
    int arrivals = 0;
    Waves waves;
    std::map<Point, Tower> towers;
    std::vector<Enemy> enemies; ///< By id.
    std::vector<Bullet> bullets;

    const Enemy* findEnemy(int id) const;
    Enemy* findEnemy(int id);
    auto fields() const { return std::tie(base, money, score, arrivals, waves, towers, enemies, bullets); }
};

} // namespace tw::sim::defense
