#include "model/games/factory/view/scene.h"

#include "model/games/factory/view/pictures.h"

namespace tw::sim::factory {
namespace {

/// Below this many pixels a cell, icons give way to flat colour.
constexpr double SmallestIcon = 9;

std::string artOf(const Building& building) {
    const std::string kind(KindNames[size_t(building.kind)]);
    return building.kind == Kind::Tunnel ? kind + '-' + std::string(TunnelEndNames[size_t(building.end)]) : kind;
}

void paintBody(Easel& easel, const Building& building, std::string_view art, Pose pose = {}) {
    pose.degrees = building.kind == Kind::Trash ? 0 : degreesOf(building.facing);
    easel.sprite(art, footprintOf(building).centre(), {building.isWide() ? 2.0 : 1.0, 1}, pose);
}

void paintMachine(Easel& easel, const Building& building, const Machine& machine) {
    const bool works = machine.jobLeft > 0;
    const double done = works ? 1 - double(machine.jobLeft) / std::max(1, machine.jobTime) : 0;
    const Spot centre = footprintOf(building).centre();
    if (building.kind == Kind::Miner) {
        paintBody(easel, building, "miner-body");
        easel.sprite("miner-drill", centre, {1, 1}, {.degrees = 360 * done});
        return;
    }
    const double press = 1 - 0.04 * std::sin(done * std::numbers::pi);
    paintBody(easel, building, artOf(building), {.scale = {press, press}});
    if (works && machine.jobTime >= TicksPerSecond / 2) {
        const Spot along = stepOf(turned(building.facing, 1)) * (building.isWide() ? 1.4 : 0.45);
        const Spot start = centre - stepOf(building.facing) * 0.23 - along / 2;
        easel.line({start, start + along * done}, ink::Green, 0.06);
    } else if (machine.hasMade() && !works) {
        easel.disc(centre + stepOf(building.facing) * 0.3, 0.09, ink::Red, ink::White, 0.03);
    }
}

void paintHub(Easel& easel, const Game& game, Spot centre) {
    constexpr Spot size(HubCells, HubCells);
    if (game.plan().goals.empty())
        return easel.sprite("hub", centre, size);
    easel.sprite("hub-body", centre, size);

    const State& state = game.state();
    const Goal& goal = game.plan().goals[state.goal];
    const Spot middle = centre - Spot(0, 0.15);
    const double side = 1.28 + 0.16 * easel.fading(state.deliveredAt, 12);
    easel.disc(middle, 0.8, opaque(0xe9edf3), opaque(0x455078), 0.13);
    if (state.delivered > 0)
        easel.line(arcOf(middle, 0.8, 0, 360 * double(state.delivered) / double(goal.amount)), ink::Gold, 0.13);
    easel.list().add(draw::Icon{pictureOf(goal.shape), easel.pixels(Area::around(middle, {side, side}))});

    const auto write = [&](double y, std::string text, double height, Color color) {
        easel.list().add(draw::Text{easel.pixels(Area::around(centre + Spot(0, y), {3.1, 0.8})),
                                    std::move(text),
                                    {height * easel.unit(), draw::Font::Weight::Bold},
                                    color,
                                    draw::Text::Layout::CutAtEnd});
    };
    const Words& words = easel.words();
    write(-1.28, words.say("Goal %1", game.stage()), 0.36, ink::Ice);
    write(0.98, words.say("%1 / %2", state.delivered, goal.amount), 0.44, ink::White);
    const std::optional<int> next = game.unlocks().nextAfter(game.stage());
    if (next && game.unlocks().tools()[*next].unlock <= game.lastStage())
        write(1.36, words.say("Next: %1", Name{game.unlocks().tools()[*next].name}), 0.27, ink::Gold);
}

void paintOverlays(Easel& easel, const Game& game, const Building& building) {
    const Site& site = game.state().site;
    if (easel.overlays().ranges && building.isEntrance())
        easel.mark(Area::ofCells(building.cell, building.cell.moved(building.facing, game.plan().tunnelReach)),
                   ink::Orange);
    if (!easel.overlays().routes || !building.carries())
        return;
    // Each piece shows where it hands its items on, or that it is a dead end.
    const BeltLine& line = site.lines[building.part];
    const bool isLast = &site.buildings[line.pieces.back()] == &building;
    if (isLast && line.output.building == NoIndex)
        return easel.mark(footprintOf(building), ink::Red);
    const int length = building.isEntrance() ? cellAt(line.length) : 1;
    easel.line({midpointOf(building.cell), midpointOf(building.cell.moved(building.facing, length))},
               building.isEntrance() ? ink::Orange : ink::Teal, 0.08);
}

/// The squares of `side` cells that `cells` touches, counted in such squares.
Area squaresUnder(const Area& cells, double side) {
    return Area::ofCells(cellUnder(cells.corner / side), cellUnder((cells.end() - Spot(1, 1)) / side));
}

} // namespace

void Scene::paint(Easel& easel, const Game& game) {
    if (easel.unit() < SmallestIcon)
        return paintFlat(easel, game);
    const Site& site = game.state().site;
    const std::vector<const Building*> buildings = paintLand(easel, game);
    std::set<int> lines;
    for (const Building* building : buildings) {
        if (!building->carries())
            continue;
        lines.insert(building->part);
        paintBelt(easel, *building, building->kind == Kind::Belt ? site.feedsOf(*building) : 0,
                  easel.time() * cellsOf(site.lines[building->part].speed));
    }
    for (const int line : lines)
        paintItems(easel, site, site.lines[line]);
    for (const Building* building : buildings) {
        if (building->kind == Kind::Hub)
            paintHub(easel, game, footprintOf(*building).centre());
        else if (building->kind == Kind::Tunnel)
            paintBody(easel, *building, artOf(*building));
        else if (!building->carries())
            paintMachine(easel, *building, site.machines[building->part]);
    }
    for (const Building* building : buildings)
        paintOverlays(easel, game, *building);
}

void Scene::paintFlat(Easel& easel, const Game& game) {
    constexpr int side = LandCache::PageCells;
    forEachCell(squaresUnder(easel.cellsInView(), side), [&](Point page) {
        easel.list().add(draw::Pixels{m_land.pageAt(game.plan().terrain, game.state().site, page), side,
                                      easel.pixels(Area(Spot(page) * side, {side, side}))});
    });
    // The marker keeps to the edge of the view when the hub is outside it.
    if (const auto hub = game.plan().hub) {
        const Area inside = easel.camera().view().grown({-24, -24}, {-24, -40});
        const Spot shown = easel.pixels(Spot(*hub) + Spot(2, 2)).atMost(inside.end()).atLeast(inside.corner);
        easel.sprite("hub", easel.camera().toCells(shown), Spot(34, 34) / easel.unit());
        easel.pill(shown + Spot(0, 28), easel.words().say("Hub"), 11, faded(ink::Dark, 0.85));
    }
}

std::vector<const Building*> Scene::paintLand(Easel& easel, const Game& game) {
    const Terrain& terrain = game.plan().terrain;
    const Site& site = game.state().site;
    const Area cells = easel.cellsInView(HubCells);
    easel.ground(cells);
    std::vector<Picture> pictures(1);
    for (const std::string& name : terrain.tileNames)
        pictures.push_back(easel.art(name));

    std::vector<const Building*> buildings;
    forEachCell(squaresUnder(cells, ChunkSide), [&](Point chunk) {
        const Chunk<TileNumber>& tiles = m_land.tilesOf(terrain, chunk);
        const Chunk<int>* occupants = site.occupants.findChunk(chunk);
        forEachCell(cells.within({Spot(chunk) * ChunkSide, {ChunkSide, ChunkSide}}), [&](Point cell) {
            const int place = placeInChunk(cell);
            if (tiles[place] != 0 && tiles[place] < pictures.size())
                easel.tile(pictures[tiles[place]], cell);
            const int index = occupants ? (*occupants)[place] : NoIndex;
            if (index != NoIndex && site.buildings[index].cell == cell)
                buildings.push_back(&site.buildings[index]);
        });
    });
    easel.decor(draw::Decor::UnderThings);
    return buildings;
}

void Scene::paintBelt(Easel& easel, const Building& belt, unsigned feeds, double travelled) {
    const int frame = int(int64_t(std::max(0.0, travelled) * 2 * BeltFrames) % BeltFrames);
    Picture& picture = m_belts[(frame * 16 + feeds) * 4 + unsigned(belt.facing)];
    if (picture.isNull())
        picture = beltPicture(belt.facing, feeds != 0 ? feeds : 1U << int(belt.facing), frame);
    easel.tile(picture, belt.cell);
}

void Scene::paintGhost(Easel& easel, const Building& building, Direction feed) {
    if (easel.unit() < SmallestIcon)
        return;
    easel.list().setOpacity(0.65);
    if (building.carries())
        paintBelt(easel, building, 1U << int(feed == opposite(building.facing) ? building.facing : feed), 0);
    if (building.kind != Kind::Belt)
        paintBody(easel, building, artOf(building));
    easel.list().setOpacity(1);
}

void Scene::paintItems(Easel& easel, const Site& site, const BeltLine& line) {
    const double lag = cellsOf(line.speed) * (1 - easel.fraction());
    Length position = line.length - line.wayOfFirst();
    for (size_t index = 0; index < line.riders().size(); ++index) {
        const BeltLine::Rider& rider = line.riders()[index];
        position -= rider.gap;
        const double along = std::max(0.0, cellsOf(position) - (line.isMoving(index) ? lag : 0));
        const int place = std::min(int(along), int(line.pieces.size()) - 1);
        const Building& piece = site.buildings[line.pieces[place]];
        const double share = along - place;
        if ((piece.isEntrance() && share > 0.6) || (piece.isExit() && share < 0.4))
            continue;
        const Direction cameIn = place == 0 ? rider.cameIn : site.buildings[line.pieces[place - 1]].facing;
        paintItem(easel, site, rider.item, midpointOf(piece.cell) + acrossCell(cameIn, piece.facing, share));
    }
}

void Scene::paintItem(Easel& easel, const Site& site, Item item, Spot place) {
    constexpr Spot size(0.58, 0.58);
    if (item == Item::None || !easel.shows(place))
        return;
    Picture& picture = isShape(item) ? m_shapes[site.items.shapeOf(item)] : m_dyes[colourOf(item)];
    if (picture.isNull())
        picture = isShape(item) ? pictureOf(site.items.shapeOf(item)) : pictureOf(colourOf(item));
    // Up close an item glides between pixels. Further out there may be thousands, and each is a plain copy.
    if (easel.unit() >= 20)
        easel.sprite(picture, place, size);
    else
        easel.list().addTile(picture, easel.pixels(Area::around(place, size)));
}

} // namespace tw::sim::factory
