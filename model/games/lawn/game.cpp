#include "model/games/lawn/game.h"

#include <bit>

namespace tw::sim::lawn {
namespace {

/// Slow peas on a long lawn would otherwise pile up without end.
constexpr size_t MostPeasInLane = 1000;

/// The living zombie nearest the house whose front is past `after` and not past `upTo`.
Zombie* firstBetween(Lane& lane, Length after, Length upTo) {
    auto zombie = std::ranges::upper_bound(lane.zombies, after, {}, [](const Zombie& any) { return any.front.at.x; });
    for (; zombie != lane.zombies.end() && zombie->front.at.x <= upTo; ++zombie)
        if (zombie->health.isAlive())
            return &*zombie;
    return nullptr;
}

void slay(Zombie& zombie, Tick now) {
    zombie.health.hurt(zombie.health.life, now);
}

} // namespace

Refusal Game::refusalOf(const Input& input) const {
    if (input.action == Action::Remove)
        return m_state.findPlant(input.cell) ? Refusal::None : Refusal::NothingThere;
    if (input.action != Action::Place)
        return Refusal::NotInThisGame;
    if (const Refusal refusal = unlocks().refusalOf(input.tool, stage()); refusal != Refusal::None)
        return refusal;
    if (!plan().ground.contains(input.cell))
        return Refusal::OutsideMap;
    if (plan().ground[input.cell] == Tile::Dirt)
        return Refusal::BadGround;
    if (m_state.findPlant(input.cell))
        return Refusal::CellTaken;
    const int tool = toolOf(input);
    if (tick() < m_state.cardReadyAt[tool])
        return CoolingDown;
    return plan().plants[tool].cost > m_state.sun ? Refusal::TooDear : Refusal::None;
}

void Game::perform(const Input& input) {
    std::map<int, Plant>& plants = m_state.lanes[input.cell.y].plants;
    if (input.action == Action::Remove) {
        plants.erase(input.cell.x);
        note({.kind = Event::Kind::Removed, .at = centreOf(input.cell)});
        return;
    }
    const int tool = toolOf(input);
    const PlantType& type = plan().plants[tool];
    plants.try_emplace(input.cell.x, tool, type, tick());
    m_state.sun -= type.cost;
    m_state.cardReadyAt[tool] = tick() + type.cooldown;
    note({.kind = Event::Kind::Built, .at = centreOf(input.cell)});
}

void Game::advance() {
    m_state.waves.release(tick(), [this](const Waves::Arrival& arrival) {
        m_state.lanes[arrival.lane].zombies.push_back({.id = ++m_state.arrivals,
                                                       .type = arrival.enemy,
                                                       .wave = arrival.wave,
                                                       .front = {{plan().rightEdge(), centreOf({0, arrival.lane}).y}},
                                                       .health = {plan().zombies[arrival.enemy].life}});
        return true;
    });
    if ((tick() + 1) % plan().skyPeriod == 0)
        earn(plan().skySun, std::nullopt);

    for (int row = 0; Lane & lane : m_state.lanes) {
        for (auto& [column, plant] : lane.plants)
            act({column, row}, plant);
        ++row;
    }
    for (int row = 0; Lane & lane : m_state.lanes) {
        m_effort.add(1, 10);
        m_effort.add(lane.plants.size(), 10);
        m_effort.add(lane.zombies.size(), 10);
        m_effort.add(lane.peas.size(), 8 + int64_t(std::bit_width(lane.zombies.size())) * 2);
        movePeas(lane);
        for (Zombie& zombie : lane.zombies)
            if (zombie.health.isAlive())
                moveZombie(lane, zombie);
        mow(lane);
        bury(lane, row++);
        const auto order = [](const Zombie& zombie) { return std::pair(zombie.front.at.x, zombie.id); };
        if (!std::ranges::is_sorted(lane.zombies, {}, order))
            std::ranges::sort(lane.zombies, {}, order);
    }
    if (m_state.waves.allGone())
        finish(Outcome::Won);
}

void Game::earn(Amount sun, std::optional<Vec> at) {
    m_state.sun = capped(m_state.sun + sun);
    note({.kind = Event::Kind::Earned, .at = at, .amount = sun});
}

void Game::act(Point cell, Plant& plant) {
    const PlantType& type = plan().plants[plant.tool];
    if (tick() >= plant.readyAt && work(cell, plant, type)) {
        plant.readyAt = tick() + type.period;
        plant.actedAt = tick();
    }
    // A volley is spread over a few ticks, but always ends before the next.
    const Tick gap = std::min(BurstGap, type.period / std::max(1, type.peas));
    for (; plant.burstLeft > 0 && tick() >= plant.actedAt + (type.peas - plant.burstLeft) * gap; --plant.burstLeft)
        m_state.lanes[cell.y].peas.push_back({{{centreOf(cell)}, plan().peaSpeed, type.damage}, cornerOf(cell).x});
}

bool Game::work(Point cell, Plant& plant, const PlantType& type) {
    Lane& lane = m_state.lanes[cell.y];
    const Length back = cornerOf(cell).x;
    switch (type.role) {
    case Role::Shooter:
        if (lane.peas.size() >= MostPeasInLane || !firstBetween(lane, back, plan().rightEdge()))
            return false;
        plant.burstLeft = type.peas;
        return true;
    case Role::Sunflower: earn(type.sun, centreOf(cell)); return true;
    case Role::Chomper: {
        Zombie* meal = firstBetween(lane, back, back + (1 + type.reach) * CellLength);
        if (meal)
            slay(*meal, tick());
        return meal != nullptr;
    }
    case Role::Bomb:
        explode(cell, type.reach);
        plant.health.life = 0;
        return true;
    case Role::Wall: break;
    }
    return false;
}

void Game::explode(Point cell, int reach) {
    const int lastRow = std::min(cell.y + reach, int(m_state.lanes.size()) - 1);
    for (int row = std::max(0, cell.y - reach); row <= lastRow; ++row)
        for (Zombie& zombie : m_state.lanes[row].zombies)
            if (std::abs(cellAt(zombie.front.at.x - 1) - cell.x) <= reach)
                slay(zombie, tick());
    note({.kind = Event::Kind::Blast, .at = centreOf(cell), .amount = reach * CellLength + CellLength / 2});
}

void Game::movePeas(Lane& lane) {
    eraseWhere(lane.peas, [&](Pea& pea) {
        return pea.shot.fly(Direction::Right, [&](Vec at) {
            Zombie* zombie = firstBetween(lane, pea.from, at.x);
            if (!zombie)
                return at.x >= plan().rightEdge();
            zombie->health.hurt(pea.shot.damage, tick());
            note({.kind = Event::Kind::Hit, .at = at});
            return true;
        });
    });
}

void Game::moveZombie(Lane& lane, Zombie& zombie) {
    const ZombieType& type = plan().zombies[zombie.type];
    const bool isDying = zombie.health.life <= type.dyingAt;
    zombie.front.rest();
    const auto plant = lane.plants.find(cellAt(zombie.front.at.x - 1));
    const bool isBlocked = plant != lane.plants.end();
    zombie.activity = isDying ? Activity::Dying : isBlocked ? Activity::Attacking : Activity::Walking;
    if (!isBlocked) {
        zombie.front.at.x -= type.speed;
        zombie.chewedFor = 0;
    } else if (!isDying && ++zombie.chewedFor >= type.biteTime) {
        plant->second.health.hurt(type.bite, tick());
        zombie.chewedFor = 0;
    }
}

void Game::mow(Lane& lane) {
    for (const Zombie& zombie : lane.zombies) {
        if (zombie.front.at.x > 0 || !zombie.health.isAlive() || zombie.id <= lane.lastToMow)
            continue;
        if (lane.mower != Mower::Parked)
            return finish(Outcome::Lost);
        lane.mower = Mower::Rolling;
        lane.lastToMow = m_state.arrivals;
    }
    if (lane.mower != Mower::Rolling)
        return;
    lane.blade.rest();
    lane.blade.at.x += plan().mowerSpeed;
    for (Zombie& zombie : lane.zombies)
        if (zombie.id <= lane.lastToMow && zombie.front.at.x <= lane.blade.at.x)
            slay(zombie, tick());
    if (lane.blade.at.x >= plan().rightEdge())
        lane.mower = Mower::Gone;
}

void Game::bury(Lane& lane, int row) {
    eraseWhere(lane.zombies, [this](const Zombie& zombie) {
        if (zombie.health.isAlive())
            return false;
        ++m_state.killed;
        m_state.waves.leave(zombie.wave);
        note({.kind = Event::Kind::Killed, .at = zombie.front.at, .subject = zombie.type});
        return true;
    });
    std::erase_if(lane.plants, [&](const auto& entry) {
        if (!entry.second.health.isAlive())
            note({.kind = Event::Kind::Fell, .at = centreOf({entry.first, row})});
        return !entry.second.health.isAlive();
    });
}

std::vector<Stat> Game::ownStats() const {
    int64_t plants = 0;
    for (const Lane& lane : m_state.lanes)
        plants += int64_t(lane.plants.size());
    return {{"sun", m_state.sun},
            {"plants", plants},
            {"killed", m_state.killed},
            {"mowers", std::ranges::count(m_state.lanes, Mower::Parked, &Lane::mower)}};
}

} // namespace tw::sim::lawn
