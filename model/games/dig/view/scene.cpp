#include "model/games/dig/view/scene.h"

namespace tw::sim::dig {
namespace {

double strideShare(const Game& game, double time) {
    const std::optional<Stride>& stride = game.state().stride;
    return stride ? std::clamp((time - double(stride->startedAt)) / double(game.plan().stepTime), 0.0, 1.0) : 0;
}

void paintSeaLife(Easel& easel, Point cell) {
    const uint64_t chance = Digest().add(cell).hash();
    if (cell.y < 0 || easel.map().contains(midpointOf(cell)) || chance % 5 != 0)
        return;
    const bool isFish = chance % 3 == 0;
    easel.sprite(isFish ? "fish" : "kelp", midpointOf(cell) + Spot(isFish ? 0.2 * easel.wave(400, cell.y * 0.3) : 0, 0),
                 {0.9, 0.9}, {.degrees = 5 * easel.wave(170, cell.x * 0.3), .pivot = {0.5, 1}, .opacity = 0.55});
}

void paintSea(Easel& easel) {
    const Area view = easel.camera().view();
    const Area map = easel.pixels(easel.map());
    const Spot floor(map.corner.x, map.end().y);
    easel.list().add(
        draw::Box{view, draw::Gradient{map.corner, floor, {{0, opaque(0x1f86bd)}, {1, opaque(0x0d2a55)}}}});
    forEachCell(easel.cellsInView(1), [&easel](Point cell) { paintSeaLife(easel, cell); });
    easel.ground(easel.map());
    const draw::Gradient depth{
        map.corner, floor, {{0, faded(ink::Ice, 0.14)}, {0.25, faded(ink::Dark, 0)}, {1, faded(ink::Dark, 0.45)}}};
    easel.list().add(draw::Box{map.within(view), depth});
    if (map.corner.y <= 0)
        return;
    std::vector<Spot> sky{{view.size.x, -1}, {0, -1}};
    for (int x = 0; x < view.size.x + 8; x += 8)
        sky.emplace_back(x, map.corner.y - easel.unit() * (0.2 + 0.06 * easel.wave(140, x / easel.unit() / 1.7)));
    easel.list().add(draw::Path{std::move(sky), {ink::White, 2}, opaque(0xc9ecff)});
}

void paintTreasure(Easel& easel, const Game& game, Point cell, const Treasure& treasure) {
    const double bob = easel.wave(150, cell.x * 0.31 + cell.y * 0.17);
    const bool isStarfish = treasure.kind == Treasure::Kind::Starfish;
    easel.sprite(artOf(game, treasure), midpointOf(cell) + Spot(0, 0.025 * bob - 0.05), {0.85, 0.85},
                 {.degrees = isStarfish ? 10 * bob : 0});
    if (easel.unit() >= 24)
        easel.pill(easel.pixels(midpointOf(cell) + Spot(0, 0.33)), badgeOf(game, treasure, easel.words()),
                   std::clamp(easel.unit() / 4.6, 9.0, 15.0), faded(ink::Dark, 0.8),
                   treasure.kind == Treasure::Kind::Ore ? ink::Gold : ink::White);
}

/// The cells that one block in stock can reach.
void paintReach(Easel& easel, const Game& game) {
    const BlockCounts stock = game.usableStock();
    const auto markIfOpen = [&](BlockKind kind, Point cell, Color color) {
        if (stock[size_t(kind)] > 0 && game.plan().ground.valueOr(cell, Tile::Rock) == Tile::Water)
            easel.mark(areaOf(cell), color);
    };
    for (const Direction way : AllDirections) {
        markIfOpen(BlockKind(way), game.state().diver.moved(way), ink::White);
        markIfOpen(BlockKind::Jump, game.state().diver.moved(way, game.plan().jumpLength), ink::Pink);
    }
}

void paintRoute(Easel& easel, const std::vector<Stride>& strides, Point start) {
    Spot at = midpointOf(start);
    for (const Stride& stride : strides) {
        if (stride.ending == Stride::Ending::MeetsEdge)
            continue;
        const bool lands = stride.ending == Stride::Ending::Lands;
        const Spot way = midpointOf(stride.to) - at;
        const Spot bulge = way.steps() > 1 ? way.transposed() * -0.6 / way.steps() : Spot();
        std::vector<Spot> arc;
        for (int part = 0; part <= 12; ++part)
            arc.push_back(at + way * part / 12 + bulge * std::sin(part * std::numbers::pi / 12));
        easel.line(arc, faded(lands ? ink::White : ink::Red, 0.8), 0.06);
        easel.disc(at + way, 0.08, lands ? ink::White : ink::Red, ink::Dark, 0.02);
        if (lands)
            at = at + way;
        else
            easel.mark(areaOf(stride.to), ink::Red);
    }
    if (!strides.empty())
        easel.sprite("diver", at, {0.9, 0.9}, {.opacity = 0.45});
}

void paintDiver(Easel& easel, const Game& game) {
    const State& state = game.state();
    const Spot at = diverPlace(game, easel.time());
    const Point way = state.stride ? state.stride->to - state.diver : Point();
    const double thrust = std::sin(strideShare(game, easel.time()) * std::numbers::pi);
    const double size = 1 + (std::abs(way.x + way.y) > 1 ? 0.4 * thrust : 0);
    easel.glow(at, 1.1, faded(ink::Ice, 0.3));
    for (int bubble = 0; bubble < 3; ++bubble) {
        const double risen = std::fmod(easel.time() / 110 + bubble / 3.0 + 1, 1);
        easel.disc(at + Spot(0.2 + 0.06 * easel.wave(50, bubble * 0.4), -0.4 - 0.9 * risen), 0.03 + 0.05 * risen,
                   ink::Clear, faded(ink::Ice, 1 - risen), 0.02);
    }
    easel.sprite(easel.wave(state.stride ? 14 : 70) > 0 ? "diver-kick" : "diver", at + Spot(0, 0.03 * easel.wave(100)),
                 {1, 1},
                 {.degrees = 25 * thrust * std::clamp(way.x, -1, 1), .scale = {way.x < 0 ? -size : size, size}});
}

} // namespace

void paintScene(Easel& easel, const Game& game, const Program& draft) {
    constexpr size_t longestRoute = 300;
    const State& state = game.state();
    paintSea(easel);
    easel.tiles(game.plan().ground, Tile::Rock, "rock");
    easel.decor(draw::Decor::UnderThings);
    for (const auto& [cell, treasure] : game.plan().treasures)
        if (easel.shows(midpointOf(cell)) && !state.collected.contains(cell))
            paintTreasure(easel, game, cell, treasure);
    if (easel.overlays().ranges)
        paintReach(easel, game);
    if (state.isIdle())
        paintRoute(easel, game.routeOf(draft, longestRoute), state.diver);
    else if (easel.overlays().routes && state.stride)
        paintRoute(easel, game.routeAhead(longestRoute), state.diver);
    paintDiver(easel, game);
}

Spot diverPlace(const Game& game, double time) {
    const Spot from = midpointOf(game.state().diver);
    const std::optional<Stride>& stride = game.state().stride;
    if (!stride)
        return from;
    const double share = strideShare(game, time);
    const Spot way = midpointOf(stride->to) - from;
    if (stride->ending == Stride::Ending::Lands)
        return from + way * share * share * (3 - 2 * share);
    return from + way * (1 - 0.65 / way.steps()) * std::sin(share * std::numbers::pi);
}

std::string artOf(const Game& game, const Treasure& treasure) {
    if (treasure.kind == Treasure::Kind::Pearl)
        return "pearl-" + game.unlocks().tools()[treasure.tool].kind;
    return treasure.kind == Treasure::Kind::Ore ? "ore" : "starfish";
}

std::string badgeOf(const Game& game, const Treasure& treasure, const Words& words) {
    if (treasure.kind == Treasure::Kind::Ore)
        return words.figure(treasure.amount * game.state().oreFactor);
    return treasure.kind == Treasure::Kind::Pearl ? words.say("+%1", treasure.amount)
                                                  : words.say("×%1", game.plan().starFactor);
}

} // namespace tw::sim::dig
