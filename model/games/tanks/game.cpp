#include "model/games/tanks/game.h"

#include "model/games/tanks/driving.h"
#include "model/games/tanks/enemy_driver.h"

namespace tw::sim::tanks {

Refusal Game::refusalOf(const Input& input) const {
    if (input.action != Steer && input.action != Stop && input.action != Fire)
        return Refusal::NotInThisGame;
    const Player* player = m_state.findPlayer(input.player);
    if (!player)
        return NoSuchPlayer;
    if (input.action != Fire)
        return Refusal::None;
    if (!player->tank.health.isAlive())
        return NoSuchPlayer;
    return tick() < player->tank.loadedAt ? Reloading : Refusal::None;
}

void Game::perform(const Input& input) {
    Player& player = *std::ranges::find(m_state.players, input.player, &Player::number);
    if (input.action == Fire) {
        fire(player);
        return;
    }
    const bool steers = input.action == Steer;
    if (steers)
        turn(m_state, player.tank, input.facing);
    if (steers || player.driving)
        player.slide = steers ? 0 : plan().iceSlide;
    player.driving = steers;
}

void Game::advance() {
    m_state.waves.release(
        tick(), [this](const Waves::Arrival& arrival) { return admit(arrival); }, plan().maxAlive);
    // Each tank looks at every other as it drives.
    const size_t tanks = m_state.players.size() + m_state.enemies.size();
    m_effort.add(tanks * (8 + tanks), 3);
    m_effort.add(m_state.bullets.size(), 20);
    m_effort.add(m_state.powerUps.size(), 4);
    for (Player& player : m_state.players)
        movePlayer(player);
    moveEnemies();
    moveBullets();
    collectPowerUps();
    buryEnemies();

    const auto hasLives = [](const Player& player) { return player.lives > 0; };
    if (!m_state.baseStands || std::ranges::none_of(m_state.players, hasLives))
        finish(Outcome::Lost);
    else if (m_state.waves.allGone())
        finish(Outcome::Won);
}

bool Game::admit(const Waves::Arrival& arrival) {
    const Vec corner = cornerOf(plan().spawns[arrival.lane]);
    m_effort.add(40 + m_state.enemies.size(), 2);
    if (!isClearOfTanks(m_state, corner, 0))
        return false;
    const int id = ++m_state.arrivals;
    m_state.enemies.push_back({
        .tank =
            {.id = id, .motion = {corner}, .facing = Direction::Down, .health = {plan().enemies[arrival.enemy].life}},
        .type = arrival.enemy,
        .wave = arrival.wave,
        .activeAt = tick() + plan().arrivalTime,
        .carrier = plan().carriers.contains(id),
    });
    return true;
}

void Game::movePlayer(Player& player) {
    Tank& tank = player.tank;
    if (!tank.health.isAlive()) {
        const Vec home = cornerOf(player.home);
        if (player.lives == 0 || tick() < player.comesBackAt || !isClearOfTanks(m_state, home, tank.id))
            return;
        tank = {.id = tank.id, .motion = {home}, .facing = player.driving ? tank.facing : Direction::Up};
        player.shieldedUntil = tick() + plan().spawnShield;
    }
    tank.motion.rest();
    if (player.driving) {
        drive(m_state, tank, plan().playerSpeed);
    } else if (player.slide > 0) {
        const Length slid = isOnIce(tank) ? drive(m_state, tank, std::min(player.slide, plan().playerSpeed)) : 0;
        player.slide = slid > 0 ? player.slide - slid : 0;
    }
    if (tick() >= player.secondShotAt) {
        const Tick loadedAt = tank.loadedAt;
        fire(player);
        tank.loadedAt = loadedAt;
        player.secondShotAt = Never;
    }
}

void Game::moveEnemies() {
    // Slow bullets on a huge map would otherwise pile up without end.
    constexpr size_t mostBullets = 1000;
    for (Enemy& enemy : m_state.enemies) {
        enemy.tank.motion.rest();
        if (tick() < enemy.activeAt || tick() < m_state.frozenUntil)
            continue;
        if (driveEnemy(plan(), m_state, enemy, tick()) && m_state.bullets.size() < mostBullets) {
            const EnemyType& type = plan().enemies[enemy.type];
            enemy.tank.loadedAt = tick() + type.reload;
            fire(enemy.tank, {.shot = {.speed = type.bulletSpeed}});
        }
    }
}

void Game::buryEnemies() {
    eraseWhere(m_state.enemies, [this](const Enemy& enemy) {
        if (enemy.tank.health.isAlive())
            return false;
        const Vec middle = middleOf(enemy.tank.motion.at);
        const Amount score = plan().enemies[enemy.type].score;
        m_state.score = capped(m_state.score + score);
        m_state.waves.leave(enemy.wave);
        note({.kind = Event::Kind::Killed, .at = middle, .subject = enemy.type});
        note({.kind = Event::Kind::Earned, .at = middle, .amount = score});
        if (enemy.carrier)
            dropPowerUp(enemy.tank.motion.at);
        return true;
    });
}

bool Game::isOnIce(const Tank& tank) const {
    const Vec corner = tank.motion.at + Vec{CellLength / 2, CellLength / 2};
    return std::ranges::any_of(TankFootprint, [&](Point offset) {
        return m_state.terrain.valueOr(cellAt(corner) + offset, Tile::Empty) == Tile::Ice;
    });
}

std::vector<Stat> Game::ownStats() const {
    const Player& first = m_state.players.front();
    return {{"score", m_state.score},
            {"lives", first.lives},
            {"x", first.tank.motion.at.x, true},
            {"y", first.tank.motion.at.y, true},
            {"bricks", std::ranges::count(m_state.terrain.cells(), Tile::Brick)}};
}

} // namespace tw::sim::tanks
