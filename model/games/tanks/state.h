#pragma once

#include "model/sim/distance_field.h"
#include "model/sim/motion.h"
#include "model/sim/waves.h"

namespace tw::sim::tanks {

enum class Tile : uint8_t { Empty, Brick, Steel, Grass, Water, Ice, Base };
inline constexpr std::array<std::string_view, 6> TileNames{"", "brick", "steel", "grass", "water", "ice"};

constexpr bool stopsBullets(Tile tile) {
    return tile == Tile::Brick || tile == Tile::Steel || tile == Tile::Base;
}
constexpr bool stopsTanks(Tile tile) {
    return stopsBullets(tile) || tile == Tile::Water;
}

/// Tanks, spawns, power-ups and the base are squares of this many cells, placed by their top left corner.
constexpr int TankCells = 2;
constexpr Length TankSide = TankCells * CellLength;
inline constexpr std::array<Point, 4> TankFootprint{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

constexpr Vec middleOf(Vec corner) {
    return corner + Vec{TankSide / 2, TankSide / 2};
}
/// Whether two squares, given by their middles and the sum of their half sides, share any area.
constexpr bool overlap(Vec a, Vec b, Length reach = TankSide) {
    return a.x - b.x < reach && b.x - a.x < reach && a.y - b.y < reach && b.y - a.y < reach;
}

enum class Power : uint8_t { Star, Helmet, Clock, Shovel, Grenade, Life };

struct PowerType {
    Power power = Power::Star;
    int weight = 0;
    Tick duration = 0;
};

struct EnemyType : EnemyBasics {
    Length bulletSpeed = 0;
    Amount score = 0;
    Tick reload = 0;
};

struct Plan {
    explicit Plan(const Description& level);

    int maxAlive;
    Length playerSpeed, bulletSpeed, starBulletSpeed, bulletWidth, iceSlide;
    Tick reload, respawnTime, spawnShield, arrivalTime, wanderTime, huntTime, dropTime;
    Amount powerUpScore;
    std::vector<EnemyType> enemies;
    std::vector<PowerType> powers;
    std::set<int64_t> carriers; ///< Which arrivals, from 1, drop a power-up.
    std::vector<Point> spawns;
    std::optional<Point> base;
    DistanceField toBase; ///< For a tank's top left cell, through bricks.
};

struct Tank {
    int id = 0;
    Motion motion;
    Direction facing = Direction::Up;
    Health health;
    Tick loadedAt = 0;
    Tick firedAt = LongAgo;

    auto fields() const { return std::tie(id, motion, facing, health, loadedAt, firedAt); }
};

struct Player {
    /// What each further star gives.
    static constexpr int StarsForSpeed = 1, StarsForBurst = 2, StarsForSteel = 3;

    int number = 1;
    Point home;
    Tank tank;
    int lives = 0; ///< Counts the tank on the field.
    int stars = 0;
    bool driving = false;
    Length slide = 0;
    Tick shieldedUntil = 0;
    Tick comesBackAt = 0;
    Tick secondShotAt = Never;

    auto fields() const {
        return std::tie(number, home, tank, lives, stars, driving, slide, shieldedUntil, comesBackAt, secondShotAt);
    }
};

enum class Mood : uint8_t { Arriving, Wandering, Hunting, Raiding };

struct Enemy {
    Tank tank;
    int type = 0;
    int wave = 0;
    Tick activeAt = 0;
    bool carrier = false;
    int stuckFor = 0;     ///< Ticks without moving.
    Tick detourUntil = 0; ///< It holds its course until then, to get round what was in its way.

    auto fields() const { return std::tie(tank, type, wave, activeAt, carrier, stuckFor, detourUntil); }
};

struct Bullet {
    Projectile shot;
    Direction facing = Direction::Up;
    int player = 0; ///< 0 for an enemy's.
    bool breaksSteel = false;
    bool spent = false;

    auto fields() const { return std::tie(shot, facing, player, breaksSteel, spent); }
};

struct PowerUp {
    int tool = 0;
    Vec at;
    Tick goneAt = 0;

    auto fields() const { return std::tie(tool, at, goneAt); }
};

struct State {
    State(const Description& level, const Plan& plan, const Start& start);

    Grid<Tile> terrain;
    std::vector<Player> players; ///< By number.
    std::vector<Enemy> enemies;
    std::vector<Bullet> bullets;
    std::vector<PowerUp> powerUps;
    Waves waves;
    Random steering, firing, drops;
    Amount score = 0;
    int arrivals = 0;
    Tick frozenUntil = 0;
    Tick fortifiedUntil = Never;
    std::vector<Point> shovelled; ///< Steel that turns to brick at `fortifiedUntil`.
    bool baseStands = true;

    const Player* findPlayer(int number) const;

    /// Calls `visit` on each tank that is on the field.
    template <typename Visit>
    void forEachTank(Visit visit) const {
        for (const Player& player : players)
            if (player.tank.health.isAlive())
                visit(player.tank);
        for (const Enemy& enemy : enemies)
            visit(enemy.tank);
    }

    auto fields() const {
        return std::tie(terrain, players, enemies, bullets, powerUps, waves, steering, firing, drops, score, arrivals,
                        frozenUntil, fortifiedUntil, shovelled, baseStands);
    }
};

/// The way to the base for a tank's top left cell. Bricks cost extra, since they must be shot away.
DistanceField fieldToBase(const Description& level);

} // namespace tw::sim::tanks
