#include "model/games/tanks/view/scene.h"

namespace tw::sim::tanks {
namespace {

Spot middleOf(const Easel& easel, const Tank& tank) {
    return easel.placeOf(tank.motion) + TankSize / 2;
}

void paintField(Easel& easel, const Game& game) {
    const Grid<Tile>& terrain = game.state().terrain;
    const double rim = 0.35 * easel.unit();
    easel.list().add(draw::Box{easel.pixels(easel.map()).grown(rim), opaque(0x56627d), rim * 1.5});
    easel.ground(easel.map());
    easel.tiles(terrain, Tile::Ice, "ice");
    easel.tiles(terrain, Tile::Water, "water");
    easel.forEachInView(terrain, Tile::Water, [&easel](Point cell) {
        const double shimmer = easel.wave(150, (cell.x + cell.y) / 9.0);
        easel.fill(areaOf(cell), faded(ink::Ice, 0.07 + 0.07 * shimmer));
    });
    for (const Tile wall : {Tile::Brick, Tile::Steel})
        easel.forEachInView(terrain, wall, [&](Point cell) {
            if (!stopsBullets(terrain.valueOr(cell.moved(Direction::Down), wall)))
                easel.fill(Area(cell.x, cell.y + 1, 1, 0.28), faded(ink::Black, 0.3));
        });
    easel.tiles(terrain, Tile::Brick, "brick");
    easel.tiles(terrain, Tile::Steel, "steel");
    easel.decor(draw::Decor::UnderThings);
    for (const Point spawn : game.plan().spawns)
        easel.sprite("spawn", Spot(spawn) + TankSize / 2, TankSize, {.opacity = 0.45});
    if (const auto base = game.plan().base)
        easel.sprite(game.state().baseStands ? "base" : "base-ruin", Spot(*base) + TankSize / 2, TankSize);
}

void paintTank(Easel& easel, const Tank& tank, const std::string& art, Color wash, int picked) {
    const Spot middle = middleOf(easel, tank);
    const Spot ahead = stepOf(tank.facing);
    const double recoil = easel.fading(tank.firedAt, 8);
    const bool rolled = (tank.motion.at.x + tank.motion.at.y) / (CellLength / 4) % 2 != 0;
    easel.sprite(rolled ? art + "-rolling" : art, middle - ahead * 0.16 * recoil, TankSize,
                 {.degrees = degreesOf(tank.facing), .wash = easel.flashOf(tank.health, wash)});
    if (recoil > 0)
        easel.glow(middle + ahead * 1.15, 0.9 * recoil, ink::Gold);
    if (tank.id == picked)
        easel.mark(Area::around(middle, {2.4, 2.4}), ink::White);
}

void paintEnemy(Easel& easel, const Game& game, const Enemy& enemy, int picked) {
    const EnemyType& type = game.plan().enemies[enemy.type];
    const Spot middle = middleOf(easel, enemy.tank);
    if (game.tick() < enemy.activeAt) {
        const double left = -easel.since(enemy.activeAt) / double(game.plan().arrivalTime);
        easel.glow(middle, 1.6, faded(ink::White, 0.5 + 0.3 * easel.wave(14)));
        easel.sprite("spawn", middle, TankSize, {.degrees = 180 * left, .scale = {1.2 - left, 1.2 - left}});
        return;
    }
    Color wash;
    if (enemy.carrier) {
        easel.glow(middle, 2, faded(ink::Gold, 0.75 + 0.25 * easel.wave(30)));
        wash = faded(ink::Gold, 0.25 + 0.25 * easel.wave(30));
    }
    if (game.tick() < game.state().frozenUntil)
        wash = faded(ink::Ice, 0.6);
    paintTank(easel, enemy.tank, type.kind, wash, picked);
    easel.lifeBar(middle - Spot(0, 1.25), 1.8, double(enemy.tank.health.life) / double(type.life));
}

void paintBullet(Easel& easel, const Bullet& bullet, double width) {
    const Spot at = easel.placeOf(bullet.shot.motion);
    const Color color = bullet.player == 0 ? ink::Red : bullet.player == 1 ? ink::Gold : ink::Teal;
    easel.line({at, at - stepOf(bullet.facing) * 0.7}, faded(color, 0.4), width * 0.7);
    easel.glow(at, width * 1.6, faded(color, 0.7));
    easel.disc(at, width / 2, ink::White, color, 0.1);
}

void paintPowerUp(Easel& easel, const Game& game, const PowerUp& powerUp) {
    const Spot middle = cellsOf(powerUp.at) + TankSize / 2;
    const bool isLeaving = powerUp.goneAt - game.tick() < 3 * TicksPerSecond;
    const double size = 1 + 0.07 * easel.wave(40);
    easel.glow(middle, 2, faded(ink::White, 0.4));
    easel.sprite(game.unlocks().tools()[powerUp.tool].kind, middle, TankSize,
                 {.scale = {size, size}, .opacity = isLeaving ? 0.65 + 0.35 * easel.wave(16) : 1});
}

void paintLineOfFire(Easel& easel, const Game& game, const Tank& tank) {
    const auto isOpen = [&](Spot place) {
        return !stopsBullets(game.state().terrain.valueOr(cellUnder(place), Tile::Steel));
    };
    const Spot ahead = stepOf(tank.facing);
    const Spot aside = ahead.transposed() * cellsOf(game.plan().bulletWidth) / 2.01;
    const Spot muzzle = middleOf(easel, tank) + ahead;
    Spot end = muzzle;
    while (isOpen(end + aside + ahead / 8) && isOpen(end - aside + ahead / 8))
        end = end + ahead / 4;
    easel.line({muzzle, end}, faded(tank.id < 0 ? ink::Gold : ink::Red, 0.5), 0.2);
}

} // namespace

void paintScene(Easel& easel, const Game& game, int picked) {
    const State& state = game.state();
    paintField(easel, game);
    for (const Player& player : state.players) {
        if (!player.tank.health.isAlive())
            continue;
        paintTank(easel, player.tank, artOf(player), ink::Clear, picked);
        if (game.tick() < player.shieldedUntil)
            easel.disc(middleOf(easel, player.tank), 1.35 + 0.06 * easel.wave(20), faded(ink::Ice, 0.2), ink::Ice, 0.1);
    }
    for (const Enemy& enemy : state.enemies)
        paintEnemy(easel, game, enemy, picked);
    for (const Bullet& bullet : state.bullets)
        paintBullet(easel, bullet, cellsOf(game.plan().bulletWidth));
    easel.tiles(state.terrain, Tile::Grass, "grass");
    for (const PowerUp& powerUp : state.powerUps)
        paintPowerUp(easel, game, powerUp);
    if (easel.overlays().routes)
        for (const Point spawn : game.plan().spawns)
            easel.route(game.plan().toBase.routeFrom(spawn), ink::Pink, {1, 1});
    if (easel.overlays().ranges)
        state.forEachTank([&](const Tank& tank) { paintLineOfFire(easel, game, tank); });
}

} // namespace tw::sim::tanks
