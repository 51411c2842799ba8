#include "model/games/defense/game.h"

namespace tw::sim::defense {

Amount Game::damageOf(const Tower& tower) const {
    return plan().towers[tower.tool].damage * (100 + tower.upgrades * plan().upgradeDamage) / 100;
}

Amount Game::upgradePriceOf(const Tower& tower) const {
    return plan().towers[tower.tool].cost * plan().upgradeCost / 100;
}

Refusal Game::refusalOf(const Input& input) const {
    if (input.action == Action::Place)
        return refusalToPlace(input);
    if (input.action != Upgrade && input.action != Sell)
        return Refusal::NotInThisGame;
    const auto tower = m_state.towers.find(input.cell);
    if (tower == m_state.towers.end())
        return Refusal::NothingThere;
    if (input.action == Sell)
        return Refusal::None;
    if (tower->second.upgrades >= plan().upgrades)
        return FullyUpgraded;
    return upgradePriceOf(tower->second) > m_state.money ? Refusal::TooDear : Refusal::None;
}

Refusal Game::refusalToPlace(const Input& input) const {
    if (const Refusal refusal = unlocks().refusalOf(input.tool, stage()); refusal != Refusal::None)
        return refusal;
    if (!plan().ground.contains(input.cell))
        return Refusal::OutsideMap;
    if (m_state.towers.contains(input.cell))
        return Refusal::CellTaken;
    if (plan().ground[input.cell] != Tile::Open)
        return Refusal::BadGround;
    return plan().towers[toolOf(input)].cost > m_state.money ? Refusal::TooDear : Refusal::None;
}

void Game::perform(const Input& input) {
    const Vec at = centreOf(input.cell);
    Tower& tower = m_state.towers[input.cell];
    if (input.action == Sell) {
        m_state.money = capped(m_state.money + refundOf(tower));
        note({.kind = Event::Kind::Removed, .at = at});
        note({.kind = Event::Kind::Earned, .at = at, .amount = refundOf(tower)});
        m_state.towers.erase(input.cell);
        return;
    }
    const bool isNew = input.action == Action::Place;
    if (isNew)
        tower.tool = toolOf(input);
    else
        ++tower.upgrades;
    const Amount price = isNew ? plan().towers[tower.tool].cost : upgradePriceOf(tower);
    tower.paid += price;
    m_state.money -= price;
    note({.kind = Event::Kind::Built, .at = at});
}

void Game::advance() {
    m_state.waves.release(tick(), [this](const Waves::Arrival& arrival) {
        admit(arrival);
        return true;
    });
    for (Enemy& enemy : m_state.enemies)
        walk(enemy);
    m_effort.add(m_state.enemies.size(), 7);
    if (!m_state.enemies.empty())
        shootAll();
    m_effort.add(m_state.bullets.size(), 30);
    eraseWhere(m_state.bullets, [this](Bullet& bullet) { return fly(bullet); });
    eraseWhere(m_state.enemies, [this](const Enemy& enemy) { return leaves(enemy); });

    if (!m_state.base.isAlive())
        finish(Outcome::Lost);
    else if (m_state.waves.allGone())
        finish(Outcome::Won);
}

void Game::admit(const Waves::Arrival& arrival) {
    const Point spawn = plan().spawns[arrival.lane];
    m_state.enemies.push_back({.id = ++m_state.arrivals,
                               .type = arrival.enemy,
                               .wave = arrival.wave,
                               .motion = {centreOf(spawn)},
                               .health = {plan().enemies[arrival.enemy].life},
                               .toGo = plan().toBase.distance(spawn) * CellLength});
}

void Game::walk(Enemy& enemy) const {
    enemy.motion.rest();
    if (tick() >= enemy.slowUntil)
        enemy.slow = 0;
    Length stride = std::min(enemy.toGo, plan().enemies[enemy.type].speed * (100 - enemy.slow) / 100);
    while (stride > 0) {
        Length toCentre = enemy.toGo % CellLength;
        if (toCentre == 0) {
            enemy.heading = plan().toBase.downhill(cellAt(enemy.motion.at), enemy.heading).value_or(enemy.heading);
            toCentre = CellLength;
        }
        const Length part = std::min(stride, toCentre);
        enemy.motion.at = enemy.motion.at.moved(enemy.heading, part);
        enemy.toGo -= part;
        stride -= part;
    }
}

void Game::shootAll() {
    // Most towers of a large map are out of range of the box that holds all enemies, and need look at none.
    Vec low = m_state.enemies.front().motion.at;
    Vec high = low;
    for (const Enemy& enemy : m_state.enemies) {
        const Vec at = enemy.motion.at;
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    m_effort.add(m_state.towers.size(), 5);
    for (auto& [cell, tower] : m_state.towers) {
        if (tick() < tower.loadedAt)
            continue;
        const Vec muzzle = centreOf(cell);
        const Vec nearest{std::clamp(muzzle.x, low.x, high.x), std::clamp(muzzle.y, low.y, high.y)};
        if (isWithin(nearest, muzzle, plan().towers[tower.tool].range))
            shoot(cell, tower);
    }
}

void Game::shoot(Point cell, Tower& tower) {
    m_effort.add(m_state.enemies.size());
    const TowerType& type = plan().towers[tower.tool];
    const Vec muzzle = centreOf(cell);
    const Enemy* target = nullptr;
    for (const Enemy& enemy : m_state.enemies)
        if ((!target || enemy.toGo < target->toGo) && isWithin(enemy.motion.at, muzzle, type.range))
            target = &enemy;
    if (!target)
        return;
    tower.loadedAt = tick() + type.reload;
    tower.firedAt = tick();
    tower.target = target->id;
    tower.aim = target->motion.at - muzzle;
    m_state.bullets.push_back(
        {{{muzzle}, plan().bulletSpeed, damageOf(tower)}, tower.tool, target->id, target->motion.at});
}

/// True when the bullet has landed.
bool Game::fly(Bullet& bullet) {
    Enemy* target = m_state.findEnemy(bullet.target);
    if (target)
        bullet.goal = target->motion.at;
    if (!bullet.shot.homeOn(bullet.goal))
        return false;
    if (const Length splash = plan().towers[bullet.tool].splash; splash > 0) {
        m_effort.add(m_state.enemies.size(), 2);
        for (Enemy& enemy : m_state.enemies)
            if (isWithin(enemy.motion.at, bullet.goal, splash))
                strike(bullet, enemy);
        note({.kind = Event::Kind::Blast, .at = bullet.goal, .amount = splash});
    } else if (target) {
        strike(bullet, *target);
        note({.kind = Event::Kind::Hit, .at = bullet.goal});
    }
    return true;
}

void Game::strike(const Bullet& bullet, Enemy& enemy) const {
    enemy.health.hurt(bullet.shot.damage, tick());
    const TowerType& type = plan().towers[bullet.tool];
    if (type.slow > 0 && type.slow >= enemy.slow) {
        enemy.slow = type.slow;
        enemy.slowUntil = tick() + 1 + type.slowTime;
    }
}

/// True when the enemy has died or arrived.
bool Game::leaves(const Enemy& enemy) {
    const EnemyType& type = plan().enemies[enemy.type];
    if (!enemy.health.isAlive()) {
        m_state.money = capped(m_state.money + type.bounty);
        m_state.score = capped(m_state.score + type.bounty);
        note({.kind = Event::Kind::Killed, .at = enemy.motion.at, .subject = enemy.type});
        note({.kind = Event::Kind::Earned, .at = enemy.motion.at, .amount = type.bounty});
    } else if (enemy.toGo == 0) {
        m_state.base.hurt(type.damage, tick());
        note({.kind = Event::Kind::BaseHurt, .at = enemy.motion.at, .amount = type.damage});
    } else {
        return false;
    }
    m_state.waves.leave(enemy.wave);
    return true;
}

std::vector<Stat> Game::ownStats() const {
    return {{"life", m_state.base.life}, {"money", m_state.money}, {"score", m_state.score}};
}

} // namespace tw::sim::defense
