#include "model/games/defense/state.h"

namespace tw::sim::defense {
namespace {

TowerType readTower(const Row& row) {
    const Record& values = row.values;
    return {values.whole("cost"),    values.length("range"),    values.whole("damage"),  values.ticks("reload"),
            values.length("splash"), int(values.whole("slow")), values.ticks("slowTime")};
}

EnemyType readEnemy(const Row& row) {
    const Record& values = row.values;
    return {EnemyBasics::of(row), values.whole("damage"), values.whole("bounty")};
}

template <typename Enemies>
auto* enemyAmong(Enemies& enemies, int id) {
    const auto found = std::ranges::lower_bound(enemies, id, {}, &Enemy::id);
    return found != enemies.end() && found->id == id ? &*found : nullptr;
}

} // namespace

Grid<Tile> groundOf(const Description& level) {
    constexpr std::array<std::string_view, 3> tileNames{"", "road", "rock"};
    Grid<Tile> ground = level.terrain.grid<Tile>(tileNames);
    for (const Thing& thing : level.things)
        if (thing.type == "spawn" || thing.type == "base")
            ground[thing.cell] = Tile::Road;
    return ground;
}

DistanceField roadsToBase(const Description& level, const Grid<Tile>& ground) {
    const Thing* base = level.firstThing("base");
    if (!base)
        return {};
    return {ground.size(), base->cell,
            [&ground](Point cell) { return ground[cell] == Tile::Road ? 1 : DistanceField::Impassable; }};
}

Plan::Plan(const Description& level)
    : ground(groundOf(level)), toBase(roadsToBase(level, ground)), towers(readRows(level, "tools", readTower)),
      enemies(readRows(level, "enemies", readEnemy)), spawns(level.cellsOf("spawn")), base(level.firstCellOf("base")) {
    const Record& settings = level.settings;
    life = settings.whole("life");
    bulletSpeed = settings.speed("bulletSpeed");
    upgrades = int(settings.whole("upgrades"));
    upgradeCost = int(settings.whole("upgradeCost"));
    upgradeDamage = int(settings.whole("upgradeDamage"));
    refund = int(settings.whole("refund"));
    noticeTime = settings.ticks("noticeTime");
}

State::State(const Description& level, const Plan& plan, const Start& start)
    : base{plan.life}, money(start.funds.value_or(level.settings.whole("money"))),
      waves(level, spawnLanes(level), start) {
    const Unlocks tools(level);
    for (const Thing& thing : level.things)
        if (const std::optional<int> tool = tools.find(thing.type))
            towers.emplace(thing.cell, Tower{.tool = *tool});
}

const Enemy* State::findEnemy(int id) const {
    return enemyAmong(enemies, id);
}

Enemy* State::findEnemy(int id) {
    return enemyAmong(enemies, id);
}

} // namespace tw::sim::defense
