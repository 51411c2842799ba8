#include "model/games/lawn/view/scene.h"

namespace tw::sim::lawn {
namespace {

/// A zombie is a puppet of parts, which swing about its joints.
struct Puppet {
    std::string kind;
    double gait = 0;  ///< From -1 to 1.
    double lunge = 0; ///< From 0 to 1.
    double lean = 0;  ///< Of the whole body, in degrees.
    bool wearsHat = false;
    bool hasBothArms = true;
    double opacity = 1;
    Color wash;
};

void paintPuppet(Easel& easel, Spot front, const Puppet& puppet) {
    constexpr Spot hip(0.55, 0.68), shoulder(0.52, 0.52), neck(0.5, 0.46);
    const Spot centre = front + Spot(0.22 - 0.08 * puppet.lunge, -0.08);
    const Transform body = Transform::about(easel.pixels(centre + Spot(0.05, 0.43)), puppet.lean - 7 * puppet.lunge);
    const auto part = [&](std::string_view name, double degrees, Spot joint, double lift = 0) {
        easel.sprite(name, centre + Spot(0, -lift - 0.012 * std::abs(puppet.gait)), {1, 1},
                     {.degrees = degrees,
                      .pivot = joint + Spot(0, lift),
                      .opacity = puppet.opacity,
                      .wash = puppet.wash,
                      .body = body});
    };
    part("zombie-leg", 20 * puppet.gait - 4, hip);
    part("zombie-leg", -20 * puppet.gait + 4, hip);
    if (puppet.hasBothArms)
        part("zombie-arm", 12 - 6 * puppet.gait + 25 * puppet.lunge, shoulder);
    part("zombie-body", 0, hip);
    const double nod = 4 * puppet.gait - 12 * puppet.lunge - (puppet.hasBothArms ? 0 : 18);
    part(puppet.lunge > 0.4 ? "zombie-biting" : "zombie-head", nod, neck);
    if (puppet.wearsHat && puppet.kind != "zombie")
        part(puppet.kind + "-hat", nod, neck, 0.2);
    part("zombie-arm", puppet.hasBothArms ? -10 + 6 * puppet.gait + 30 * puppet.lunge : -62, shoulder);
}

void paintGarden(Easel& easel, const Plan& plan) {
    const Area view = easel.cellsInView();
    const Picture hedge = easel.art("hedge");
    const Picture porch = easel.art("porch");
    const Picture path = easel.art("path");
    forEachCell(view, [&](Point cell) {
        if (cell.y < 0 || cell.y >= plan.ground.size().y)
            easel.tile(hedge, cell);
        else if (!plan.ground.contains(cell))
            easel.tile(cell.x < 0 ? porch : path, cell);
    });
    easel.ground(easel.map());
    easel.tiles(plan.ground, Tile::Dirt, "dirt");
    easel.fill(Area(view.corner.x, 0, view.size.x, 0.08), faded(ink::Dark, 0.2));
    easel.decor(draw::Decor::UnderThings);
}

void paintReach(Easel& easel, Point cell, const PlantType& type) {
    if (type.role == Role::Shooter)
        easel.mark(Area(cell.x + 0.8, cell.y + 0.24, easel.map().size.x - cell.x - 0.8, 0.2), ink::White);
    else if (type.role == Role::Chomper)
        easel.mark(Area(cell.x, cell.y, 1 + type.reach, 1).within(easel.map()), ink::Violet);
    else if (type.role == Role::Bomb)
        easel.mark(areaOf(cell).grown(type.reach).within(easel.map()), ink::Orange);
}

void paintPointer(Easel& easel, const Game& game, Point cell, const std::optional<Input>& offer) {
    easel.mark(areaOf(cell), offer ? verdictColor(game, *offer) : ink::White);
    if (const std::optional<int> tool = offer ? game.unlocks().find(offer->tool) : std::nullopt) {
        paintReach(easel, cell, game.plan().plants[*tool]);
        easel.sprite(game.unlocks().tools()[*tool].kind, midpointOf(cell), {1, 1}, {.opacity = 0.6});
    }
}

void paintPlant(Easel& easel, const Game& game, Point cell, const Plant& plant) {
    const PlantType& type = game.plan().plants[plant.tool];
    const double health = double(plant.health.life) / double(type.life);
    const double sway = easel.wave(110, cell.x * 0.23 + cell.y * 0.37);
    const double effort = easel.fading(plant.actedAt, 14);
    std::string art = game.unlocks().tools()[plant.tool].kind;
    Pose pose{.degrees = 2.5 * sway - 7 * effort,
              .scale = {1 + 0.08 * effort, 1 + 0.02 * sway - 0.06 * effort},
              .pivot = {0.5, 0.88}};
    if (type.role == Role::Wall) {
        art += health <= 0.5 ? "-cracked" : "";
        pose.degrees /= 3;
    } else if (type.role == Role::Chomper && game.tick() < plant.readyAt) {
        art += "-full";
        pose.scale = pose.scale + Spot(0.04, -0.04) * easel.wave(28);
    } else if (type.role == Role::Bomb) {
        const double burnt = 1 + easel.since(plant.readyAt) / double(type.period);
        pose.scale = pose.scale * (0.85 + 0.4 * burnt * burnt);
        pose.wash = faded(ink::White, burnt * (0.3 + 0.3 * easel.wave(10)));
    } else if (type.role == Role::Sunflower) {
        pose.wash = faded(ink::Gold, 0.5 + easel.since(plant.readyAt) / 120);
    }
    pose.wash = easel.flashOf(plant.health, pose.wash);
    easel.shadow(midpointOf(cell) + Spot(0, 0.34), 0.34);
    easel.sprite(art, midpointOf(cell) - Spot(0, 0.05), {1, 1}, pose);
    easel.lifeBar(midpointOf(cell) + Spot(0, 0.44), 0.6, health);
}

void paintZombie(Easel& easel, const ZombieType& type, const Zombie& zombie, bool isPicked) {
    const Spot front = easel.placeOf(zombie.front);
    const double health = double(zombie.health.life) / double(type.life);
    const bool bites = zombie.activity == Activity::Attacking;
    const bool isDying = zombie.activity == Activity::Dying;
    easel.shadow(front + Spot(0.27, 0.36), 0.3);
    paintPuppet(easel, front,
                {.kind = type.kind,
                 .gait = bites ? 0.3 : std::sin(front.x * 34 + zombie.id),
                 .lunge = bites ? 0.5 + 0.5 * easel.wave(42, zombie.id * 0.3) : 0,
                 .lean = isDying ? -9.0 : 0.0,
                 .wearsHat = health > 0.3,
                 .hasBothArms = !isDying,
                 .wash = easel.flashOf(zombie.health, faded(ink::Dark, isDying ? 0.25 : 0))});
    easel.lifeBar(front + Spot(0.27, 0.44), 0.6, health);
    if (isPicked)
        easel.mark({front - Spot(0.15, 0.5), {0.8, 1}}, ink::White);
}

void paintPea(Easel& easel, const Pea& pea) {
    const Spot at = easel.placeOf(pea.shot.motion) - Spot(0, 0.15);
    // It shows once it has left the muzzle.
    if (at.x < cellsOf(pea.from) + 0.85)
        return;
    easel.shadow(at + Spot(0, 0.5), 0.09);
    easel.disc(at, 0.1, opaque(0x9be855), opaque(0x356b35), 0.025);
    easel.disc(at - Spot(0.03, 0.03), 0.03, faded(ink::White, 0.8));
}

void paintLane(Easel& easel, const Game& game, int row, const Hand::Pick& picked) {
    const Lane& lane = game.state().lanes[row];
    if (easel.overlays().routes && !lane.zombies.empty()) {
        std::vector<Point> way;
        for (int x = cellAt(lane.zombies.back().front.at.x); x >= 0; --x)
            way.push_back({x, row});
        easel.route(way, faded(ink::Red, 0.8), {0, 0.85});
    }
    for (const auto& [column, plant] : lane.plants) {
        const Point cell{column, row};
        if (easel.overlays().ranges || cell == picked.cell)
            paintReach(easel, cell, game.plan().plants[plant.tool]);
        paintPlant(easel, game, cell, plant);
    }
    for (const Zombie& zombie : lane.zombies)
        paintZombie(easel, game.plan().zombies[zombie.type], zombie, zombie.id == picked.unit);
    for (const Pea& pea : lane.peas)
        paintPea(easel, pea);
    if (lane.mower != Mower::Gone) {
        const double rattle = lane.mower == Mower::Rolling ? easel.wave(4) : 0;
        const Spot at = easel.placeOf(lane.blade) - Spot(0.48, 0.05);
        easel.shadow(at + Spot(0.03, 0.36), 0.36);
        easel.sprite("mower", at, {0.9, 0.9}, {.degrees = 4 * rattle});
    }
}

} // namespace

void paintScene(Easel& easel, const Game& game, const Hand& hand, const std::optional<Input>& offer) {
    paintGarden(easel, game.plan());
    if (hand.pointer && easel.map().contains(*hand.pointer))
        paintPointer(easel, game, cellUnder(*hand.pointer), offer);
    const Area rows = easel.cellsInView(1).within(easel.map());
    for (int row = int(rows.corner.y); row < rows.end().y; ++row)
        paintLane(easel, game, row, hand.picked);
}

void paintFall(Easel& easel, Spot front, double left) {
    paintPuppet(easel, front,
                {.lean = 85 * std::min(1.0, 6 * (1 - left) * (1 - left)), .hasBothArms = false, .opacity = 2.5 * left});
}

} // namespace tw::sim::lawn
