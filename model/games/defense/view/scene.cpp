#include "model/games/defense/view/scene.h"

namespace tw::sim::defense {
namespace {

void paintGround(Easel& easel, const Plan& plan) {
    const Area view = easel.cellsInView();
    const Area map = easel.map();
    easel.ground(view);
    for (const Area& outside :
         {Area::between(view.corner, {view.end().x, 0}), Area::between({view.corner.x, map.size.y}, view.end()),
          Area::between({view.corner.x, 0}, {0, map.size.y}),
          Area::between({map.size.x, 0}, {view.end().x, map.size.y})})
        if (!outside.isEmpty())
            easel.fill(outside, {0x123d33, 0.59});

    easel.tiles(plan.ground, Tile::Road, "road");
    // A verge, wherever a road meets other ground.
    easel.forEachInView(plan.ground, Tile::Road, [&](Point cell) {
        for (const Direction side : AllDirections) {
            if (plan.ground.valueOr(cell.moved(side), Tile::Road) == Tile::Road)
                continue;
            const Spot edge = midpointOf(cell) + stepOf(side) / 2;
            const Spot along = stepOf(side).transposed() / 2;
            easel.line({edge - along, edge + along}, opaque(0xc49f62), 0.11);
        }
    });
    easel.tiles(plan.ground, Tile::Rock, "rock");
    easel.decor(draw::Decor::UnderThings);
}

void paintTower(Easel& easel, const Game& game, Point cell, const Tower& tower) {
    const Spot centre = midpointOf(cell);
    const Enemy* target = game.state().findEnemy(tower.target);
    const bool tracks = target && isWithin(target->motion.at, centreOf(cell), game.plan().towers[tower.tool].range);
    const Spot aim = tracks ? easel.placeOf(target->motion) - centre : cellsOf(tower.aim);
    const double angle = std::atan2(aim.y, aim.x);
    const Spot ahead(std::cos(angle), std::sin(angle));
    const double recoil = easel.fading(tower.firedAt, 9);
    easel.sprite("mount", centre);
    easel.sprite(game.unlocks().tools()[tower.tool].kind + "-head", centre - ahead * 0.1 * recoil, {1.08, 1.08},
                 {.degrees = 90 + angle * 180 / std::numbers::pi});
    if (recoil > 0)
        easel.glow(centre + ahead * 0.55, 0.35 * recoil, ink::White);
    for (int star = 0; star < tower.upgrades; ++star) {
        const double apart = std::min(0.3, 0.9 / tower.upgrades);
        easel.sprite(Picture::shared("star"), centre + Spot((star - (tower.upgrades - 1) / 2.0) * apart, 0.38),
                     {0.36, 0.36});
    }
}

void paintEnemy(Easel& easel, const EnemyType& type, const Enemy& enemy, bool isPicked) {
    const Spot at = easel.placeOf(enemy.motion);
    if (!easel.shows(at))
        return;
    const double size = type.kind == "brute" ? 1.2 : 0.9;
    const double gait = std::sin((at.x + at.y) * 11 / size + enemy.id);
    easel.shadow(at + Spot(0, 0.3), 0.36 * size);
    easel.sprite(gait > 0 ? type.kind + "-stride" : type.kind, at + Spot(0, 0.33 - size / 2 - 0.06 * std::abs(gait)),
                 {size, size},
                 {.degrees = 5 * gait,
                  .scale = {enemy.heading == Direction::Left ? -1.0 : 1.0, 1},
                  .pivot = {0.5, 0.9},
                  .wash = easel.flashOf(enemy.health, faded(ink::Ice, enemy.slow > 0 ? 0.55 : 0))});
    easel.lifeBar(at + Spot(0, 0.22 - size), 0.8, double(enemy.health.life) / double(type.life));
    if (isPicked)
        easel.range(at, 0.7, ink::White);
}

void paintBase(Easel& easel, const Game& game, Spot at) {
    const Health& health = game.state().base;
    const double shaken = easel.fading(health.hurtAt, 20);
    easel.sprite("base", at + Spot(0.06 * shaken * easel.wave(5), -0.2), {1.45, 1.45},
                 {.wash = faded(ink::Red, 0.7 * shaken)});
    easel.lifeBar(at + Spot(0, 0.6), 1.1, double(health.life) / double(game.plan().life));
}

void paintBullet(Easel& easel, const TowerType& type, const Motion& motion) {
    const Spot at = easel.placeOf(motion);
    const Color color = type.slow > 0 ? ink::Ice : type.splash > 0 ? ink::Orange : ink::Gold;
    const double radius = type.splash > 0 ? 0.15 : 0.09;
    easel.line({at, at + cellsOf(motion.was - motion.at) * 1.6}, faded(color, 0.55), radius * 1.4);
    easel.disc(at, radius, type.splash > 0 ? ink::Dark : ink::White, color, 0.05);
}

void paintPointer(Easel& easel, const Game& game, Point cell, const std::optional<Input>& offer) {
    const std::optional<int> tool = offer ? game.unlocks().find(offer->tool) : std::nullopt;
    if (!offer || !tool || game.state().towers.contains(cell))
        return easel.mark(areaOf(cell), ink::White);
    const Color color = verdictColor(game, *offer);
    easel.mark(areaOf(cell), color);
    easel.range(midpointOf(cell), cellsOf(game.plan().towers[*tool].range), color);
    easel.sprite(game.unlocks().tools()[*tool].kind, midpointOf(cell), {1, 1}, {.opacity = 0.7});
}

} // namespace

void paintScene(Easel& easel, const Game& game, const Hand& hand, const std::optional<Input>& offer) {
    const Plan& plan = game.plan();
    const State& state = game.state();
    paintGround(easel, plan);
    for (const Point spawn : plan.spawns) {
        if (easel.overlays().routes || game.tick() < 3 * TicksPerSecond)
            easel.route(plan.toBase.routeFrom(spawn), faded(ink::Red, 0.85));
        easel.sprite("spawn", midpointOf(spawn) - Spot(0, 0.15), {1.3, 1.3});
        easel.glow(midpointOf(spawn), 0.6, faded(ink::Pink, 0.3 + 0.2 * easel.wave(90)));
    }
    for (const auto& [cell, tower] : state.towers)
        paintTower(easel, game, cell, tower);
    for (auto enemy = state.enemies.rbegin(); enemy != state.enemies.rend(); ++enemy)
        paintEnemy(easel, plan.enemies[enemy->type], *enemy, enemy->id == hand.picked.unit);
    if (plan.base)
        paintBase(easel, game, midpointOf(*plan.base));
    for (const Bullet& bullet : state.bullets)
        paintBullet(easel, plan.towers[bullet.tool], bullet.shot.motion);
    for (const auto& [cell, tower] : state.towers)
        if (easel.overlays().ranges || cell == hand.picked.cell)
            easel.range(midpointOf(cell), cellsOf(plan.towers[tower.tool].range), ink::White);
    if (hand.pointer && easel.map().contains(*hand.pointer))
        paintPointer(easel, game, cellUnder(*hand.pointer), offer);
}

} // namespace tw::sim::defense
