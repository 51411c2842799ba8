#include "model/games/tanks/game.h"

namespace tw::sim::tanks {

void Game::dropPowerUp(Vec at) {
    const auto weightOf = [this](int tool) { return unlocks().allows(tool, stage()) ? plan().powers[tool].weight : 0; };
    int total = 0;
    for (int tool = 0; tool < int(plan().powers.size()); ++tool)
        total += weightOf(tool);
    if (total == 0)
        return;
    int tool = 0;
    for (int drawn = m_state.drops.below(total); drawn >= weightOf(tool); ++tool)
        drawn -= weightOf(tool);
    m_state.powerUps.push_back({tool, at, tick() + plan().dropTime});
}

void Game::collectPowerUps() {
    if (tick() >= m_state.fortifiedUntil) {
        for (const Point cell : m_state.shovelled)
            if (m_state.terrain[cell] == Tile::Steel)
                m_state.terrain[cell] = Tile::Brick;
        m_state.shovelled.clear();
        m_state.fortifiedUntil = Never;
    }
    eraseWhere(m_state.powerUps, [this](const PowerUp& powerUp) {
        for (Player& player : m_state.players) {
            if (player.tank.health.isAlive() && overlap(player.tank.motion.at, powerUp.at)) {
                m_state.score = capped(m_state.score + plan().powerUpScore);
                note({.kind = Event::Kind::Found, .at = middleOf(powerUp.at), .amount = 1, .subject = powerUp.tool});
                empower(player, plan().powers[powerUp.tool]);
                return true;
            }
        }
        return tick() >= powerUp.goneAt;
    });
}

void Game::empower(Player& player, const PowerType& type) {
    const Tick until = tick() + type.duration;
    switch (type.power) {
    case Power::Star: player.stars = std::min(player.stars + 1, Player::StarsForSteel); break;
    case Power::Helmet: player.shieldedUntil = std::max(player.shieldedUntil, until); break;
    case Power::Clock: m_state.frozenUntil = std::max(m_state.frozenUntil, until); break;
    case Power::Shovel:
        fortifyBase();
        m_state.fortifiedUntil = until;
        break;
    case Power::Grenade:
        for (Enemy& enemy : m_state.enemies)
            if (tick() >= enemy.activeAt)
                enemy.tank.health.hurt(enemy.tank.health.life, tick());
        break;
    case Power::Life: ++player.lives; break;
    }
}

void Game::fortifyBase() {
    const std::optional<Point> base = plan().base;
    if (!base)
        return;
    for (int y = base->y - 1; y <= base->y + TankCells; ++y) {
        for (int x = base->x - 1; x <= base->x + TankCells; ++x) {
            const Tile tile = m_state.terrain.valueOr({x, y}, Tile::Steel);
            bool free = tile == Tile::Brick || !stopsTanks(tile);
            m_state.forEachTank([&](const Tank& tank) {
                free &= !overlap(middleOf(tank.motion.at), centreOf({x, y}), (TankSide + CellLength) / 2);
            });
            if (free) {
                m_state.terrain[{x, y}] = Tile::Steel;
                m_state.shovelled.push_back({x, y});
            }
        }
    }
}

} // namespace tw::sim::tanks
