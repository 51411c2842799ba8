#include "model/games/tanks/game.h"

namespace tw::sim::tanks {
namespace {

/// Whether the ways that two bullets flew in this tick touch.
bool crossed(const Motion& a, const Motion& b, Length width) {
    const auto meet = [width](Length a1, Length a2, Length b1, Length b2) {
        return std::min(a1, a2) < std::max(b1, b2) + width && std::min(b1, b2) < std::max(a1, a2) + width;
    };
    return meet(a.at.x, a.was.x, b.at.x, b.was.x) && meet(a.at.y, a.was.y, b.at.y, b.was.y);
}

} // namespace

void Game::fire(Tank& tank, Bullet bullet) {
    // Its tip starts level with the tank's front.
    bullet.shot.motion = {middleOf(tank.motion.at).moved(tank.facing, (TankSide - plan().bulletWidth) / 2)};
    bullet.shot.damage = 1;
    bullet.facing = tank.facing;
    tank.firedAt = tick();
    m_state.bullets.push_back(bullet);
}

void Game::fire(Player& player) {
    player.tank.loadedAt = tick() + plan().reload;
    if (player.stars >= Player::StarsForBurst)
        player.secondShotAt = tick() + std::min(BurstGap, plan().reload / 2);
    fire(player.tank,
         {.shot = {.speed = player.stars >= Player::StarsForSpeed ? plan().starBulletSpeed : plan().bulletSpeed},
          .player = player.number,
          .breaksSteel = player.stars >= Player::StarsForSteel});
}

void Game::moveBullets() {
    std::vector<Bullet>& bullets = m_state.bullets;
    for (Bullet& bullet : bullets)
        bullet.spent =
            bullet.shot.fly(bullet.facing, [&](Vec at) { return strikeTank(bullet, at) || strikeTerrain(bullet, at); });
    for (Bullet& ours : bullets) {
        if (ours.player == 0)
            continue;
        m_effort.add(bullets.size() + m_state.enemies.size(), 2);
        for (Bullet& other : bullets)
            if (!ours.spent && !other.spent && other.player != ours.player &&
                crossed(ours.shot.motion, other.shot.motion, plan().bulletWidth))
                ours.spent = other.spent = true;
    }
    eraseWhere(bullets, [this](const Bullet& bullet) {
        if (bullet.spent)
            note({.kind = Event::Kind::Hit, .at = bullet.shot.motion.at});
        return bullet.spent;
    });
}

bool Game::strikeTerrain(const Bullet& bullet, Vec at) {
    const Length half = plan().bulletWidth / 2;
    const Vec tip = at.moved(bullet.facing, half - 1);
    const Vec aside = isHorizontal(bullet.facing) ? Vec{0, half - 1} : Vec{half - 1, 0};
    const Point first = cellAt(tip - aside);
    const Point last = cellAt(tip + aside);
    bool stopped = !m_state.terrain.contains(cellAt(tip));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Tile tile = m_state.terrain.valueOr({x, y}, Tile::Empty);
            stopped |= stopsBullets(tile);
            if (tile == Tile::Brick || (tile == Tile::Steel && bullet.breaksSteel)) {
                m_state.terrain[{x, y}] = Tile::Empty;
                note({.kind = Event::Kind::Broke, .at = centreOf({x, y})});
            } else if (tile == Tile::Base && m_state.baseStands) {
                m_state.baseStands = false;
                note({.kind = Event::Kind::Fell, .at = centreOf({x, y})});
            }
        }
    }
    return stopped;
}

bool Game::strikeTank(const Bullet& bullet, Vec at) {
    const auto touches = [&](const Tank& tank) {
        return tank.health.isAlive() && overlap(middleOf(tank.motion.at), at, (TankSide + plan().bulletWidth) / 2);
    };
    for (Player& player : m_state.players) {
        if (player.number == bullet.player || !touches(player.tank))
            continue;
        if (bullet.player == 0 && tick() >= player.shieldedUntil)
            destroy(player);
        return true;
    }
    if (bullet.player == 0)
        return false;
    for (Enemy& enemy : m_state.enemies) {
        if (tick() >= enemy.activeAt && touches(enemy.tank)) {
            enemy.tank.health.hurt(bullet.shot.damage, tick());
            return true;
        }
    }
    return false;
}

void Game::destroy(Player& player) {
    player.tank.health.hurt(player.tank.health.life, tick());
    --player.lives;
    player.stars = 0;
    player.slide = 0;
    player.secondShotAt = Never;
    player.comesBackAt = tick() + plan().respawnTime;
    note({.kind = Event::Kind::Fell, .at = middleOf(player.tank.motion.at)});
}

} // namespace tw::sim::tanks
