#include "model/games/tanks/state.h"

namespace tw::sim::tanks {
namespace {

constexpr std::array<std::string_view, 6> PowerNames{"star", "helmet", "clock", "shovel", "grenade", "life"};

EnemyType readEnemy(const Row& row) {
    const Record& values = row.values;
    return {EnemyBasics::of(row), values.speed("bulletSpeed"), values.whole("score"), values.ticks("reload")};
}

PowerType readPower(const Row& row) {
    return {named<Power>(PowerNames, row.kind), int(row.values.whole("weight")), row.values.ticks("duration")};
}

} // namespace

DistanceField fieldToBase(const Description& level) {
    const Thing* base = level.firstThing("base");
    if (!base)
        return {};
    const Grid<Tile> terrain = level.terrain.grid<Tile>(TileNames);
    return {terrain.size(), base->cell, [&terrain](Point corner) {
                constexpr int brickCost = 2;
                int cost = 1;
                for (const Point offset : TankFootprint) {
                    const Tile tile = terrain.valueOr(corner + offset, Tile::Steel);
                    if (tile == Tile::Brick)
                        cost += brickCost;
                    else if (stopsTanks(tile))
                        return DistanceField::Impassable;
                }
                return cost;
            }};
}

Plan::Plan(const Description& level)
    : enemies(readRows(level, "enemies", readEnemy)), powers(readRows(level, "tools", readPower)),
      spawns(level.cellsOf("spawn")), base(level.firstCellOf("base")), toBase(fieldToBase(level)) {
    const Record& settings = level.settings;
    maxAlive = int(settings.whole("maxAlive"));
    playerSpeed = settings.speed("playerSpeed");
    bulletSpeed = settings.speed("bulletSpeed");
    starBulletSpeed = settings.speed("starBulletSpeed");
    bulletWidth = settings.length("bulletWidth");
    iceSlide = settings.length("iceSlide");
    reload = settings.ticks("reload");
    respawnTime = settings.ticks("respawnTime");
    spawnShield = settings.ticks("spawnShield");
    arrivalTime = settings.ticks("arrivalTime");
    wanderTime = settings.ticks("wanderTime");
    huntTime = settings.ticks("huntTime");
    dropTime = settings.ticks("dropTime");
    powerUpScore = settings.whole("powerUpScore");
    for (const Row& drop : level.table("drops"))
        carriers.insert(drop.values.whole("nth"));
}

State::State(const Description& level, const Plan& plan, const Start& start)
    : terrain(level.terrain.grid<Tile>(TileNames)), waves(level, spawnLanes(level), start),
      steering(start.seedFor(level), "steering"), firing(start.seedFor(level), "firing"),
      drops(start.seedFor(level), "drops") {
    if (plan.base)
        for (const Point offset : TankFootprint)
            terrain[*plan.base + offset] = Tile::Base;

    std::map<int, Point> homes;
    for (const Thing* player : level.thingsOf("player"))
        homes.emplace(player->values.whole("number"), player->cell);
    if (homes.empty())
        homes[1] = {std::min(TankCells, terrain.size().x - TankCells), terrain.size().y - TankCells};
    for (const auto& [number, home] : homes)
        players.push_back({.number = number,
                           .home = home,
                           .tank = {.id = -number, .motion = {cornerOf(home)}},
                           .lives = int(level.settings.whole("lives"))});
}

const Player* State::findPlayer(int number) const {
    const auto found = std::ranges::find(players, number, &Player::number);
    return found == players.end() ? nullptr : &*found;
}

} // namespace tw::sim::tanks
