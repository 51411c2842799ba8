#include "model/games/lawn/state.h"

#include <numeric>

namespace tw::sim::lawn {
namespace {

PlantType readPlant(const Row& row) {
    // Every other kind is a shooter.
    constexpr std::array<std::string_view, 5> roleNames{"", "sunflower", "wallnut", "chomper", "cherrybomb"};
    const Record& values = row.values;
    return {.role = named<Role>(roleNames, row.kind),
            .cost = values.whole("cost"),
            .cooldown = values.ticks("cooldown"),
            .life = values.whole("life"),
            .period = std::max<Tick>(1, values.ticks("period")),
            .peas = int(values.whole("peas")),
            .damage = values.whole("damage"),
            .sun = values.whole("sun"),
            .reach = int(values.whole("reach"))};
}

ZombieType readZombie(const Row& row) {
    const Record& values = row.values;
    return {EnemyBasics::of(row), values.whole("bite"), values.ticks("biteTime"), values.whole("dying")};
}

} // namespace

std::vector<int> lanesOf(const Description& level) {
    std::vector<int> lanes(level.terrain.size.y);
    std::iota(lanes.begin(), lanes.end(), 1);
    return lanes;
}

Plan::Plan(const Description& level)
    : ground(level.terrain.grid<Tile>(std::array<std::string_view, 2>{"", "dirt"})),
      plants(readRows(level, "tools", readPlant)), zombies(readRows(level, "enemies", readZombie)),
      skySun(level.settings.whole("skySun")), skyPeriod(level.settings.ticks("skyPeriod")),
      mowerSpeed(level.settings.speed("mowerSpeed")), peaSpeed(level.settings.speed("peaSpeed")) {}

Plant::Plant(int row, const PlantType& type, Tick now) : tool(row), health{type.life}, readyAt(now) {
    // Weapons start loaded; income and fuses take one full period, of which this tick is the first.
    if (type.role == Role::Sunflower || type.role == Role::Bomb)
        readyAt += type.period - 1;
}

State::State(const Description& level, const Plan& plan, const Start& start)
    : sun(start.funds.value_or(level.settings.whole("sun"))), waves(level, lanesOf(level), start),
      cardReadyAt(plan.plants.size()) {
    for (int y = 0; y < plan.ground.size().y; ++y)
        lanes.push_back({.mower = level.settings.whole("mowers") != 0 ? Mower::Parked : Mower::Gone,
                         .blade = {{0, centreOf({0, y}).y}}});
    const Unlocks tools(level);
    for (const Thing& thing : level.things)
        if (const std::optional<int> tool = tools.find(thing.type))
            lanes[thing.cell.y].plants.try_emplace(thing.cell.x, *tool, plan.plants[*tool], 0);
}

const Plant* State::findPlant(Point cell) const {
    if (cell.y < 0 || cell.y >= int(lanes.size()))
        return nullptr;
    const auto found = lanes[cell.y].plants.find(cell.x);
    return found == lanes[cell.y].plants.end() ? nullptr : &found->second;
}

} // namespace tw::sim::lawn
