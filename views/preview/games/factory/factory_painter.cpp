#include "views/preview/games/factory/factory_painter.h"

#include "model/play/description_of.h"
#include "model/render/shape_painter.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace tw {
namespace {

namespace factory = sim::factory;

/// Below this many pixels a cell, icons give way to flat colour.
constexpr double SmallestIcon = 9;
constexpr int BeltFrames = 24;
constexpr double ItemSize = 0.58;

/// Where an item is, from a cell's centre, when it has come `share` of the way across.
QPointF acrossCell(sim::Direction cameIn, sim::Direction facing, double share) {
    const QPointF in = stepOf(cameIn) / 2;
    const QPointF out = stepOf(facing) / 2;
    if (cameIn == facing)
        return out * (2 * share - 1);
    const double angle = share * std::numbers::pi / 2;
    return out * (1 - std::cos(angle)) - in * (1 - std::sin(angle));
}

/// `feeds` has a bit for each direction in which items travel onto the belt.
QImage beltImage(int side, sim::Direction facing, int feeds, int frame) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
    painter.translate(0.5, 0.5);
    QPainterPath track;
    std::vector<sim::Direction> ways;
    for (const sim::Direction cameIn : sim::AllDirections) {
        if (!(feeds >> int(cameIn) & 1))
            continue;
        ways.push_back(cameIn);
        track.moveTo(stepOf(cameIn) * -0.6);
        for (int part = 0; part <= 16; ++part)
            track.lineTo(acrossCell(cameIn, facing, part / 16.0));
        track.lineTo(stepOf(facing) * 0.6);
    }
    painter.strokePath(track, QPen(QColor(0x39415a), 0.78, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.strokePath(track, QPen(QColor(0x5a6580), 0.66, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));

    const sim::Direction marked = ways.size() == 1 ? ways.front() : facing;
    painter.setPen(QPen(QColor(0x8793b0), 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int arrow = -1; arrow <= 2; ++arrow) {
        const double share = (arrow + double(frame) / BeltFrames) / 2;
        const QPointF at = acrossCell(marked, facing, share);
        const QLineF heading = QLineF(at, acrossCell(marked, facing, share + 0.01)).unitVector();
        const QPointF ahead = QPointF(heading.dx(), heading.dy()) * 0.07;
        const QPointF aside(heading.dy() * 0.15, heading.dx() * -0.15);
        painter.drawPolyline(QList{at - ahead + aside, at + ahead, at - ahead - aside});
    }
    return image;
}

QString artOf(const factory::Building& building) {
    const QString kind = toQString(factory::KindNames[size_t(building.kind)]);
    return building.kind == factory::Kind::Tunnel ? kind + '-' + toQString(sim::TunnelEndNames[size_t(building.end)])
                                                  : kind;
}

void paintBody(Easel& easel, const factory::Building& building, const QString& art, Pose pose = {}) {
    pose.degrees = building.kind == factory::Kind::Trash ? 0 : degreesOf(building.facing);
    easel.sprite(art, FactoryPainter::areaOf(building).center(), {building.isWide() ? 2.0 : 1.0, 1}, pose);
}

} // namespace

QRectF FactoryPainter::areaOf(const Building& building) {
    return QRect::span(toQPoint(building.cell), toQPoint(building.cells().back()));
}

void FactoryPainter::paint(Easel& easel, const Game& game, const QString& nextUnlock) {
    if (const int side = qRound(easel.unit() * easel.camera().pixelRatio());
        std::exchange(m_cellPixels, side) != side) {
        m_belts.clear();
        m_items.clear();
    }
    if (easel.unit() < SmallestIcon)
        return paintFlat(easel, game);

    const factory::Site& site = game.state().site;
    const std::vector<const Building*> buildings = paintLand(easel, game);
    std::set<int> lines;
    for (const Building* building : buildings) {
        if (!building->carries())
            continue;
        lines.insert(building->part);
        paintBelt(easel, *building, building->kind == factory::Kind::Belt ? site.feedsOf(*building) : 0,
                  easel.time() * cellsOf(site.lines[building->part].speed));
    }
    for (const int line : lines)
        paintItems(easel, game, site.lines[line]);
    for (const Building* building : buildings) {
        if (building->kind == factory::Kind::Hub)
            paintHub(easel, game, *building, nextUnlock);
        else if (building->kind == factory::Kind::Tunnel)
            paintBody(easel, *building, artOf(*building));
        else if (!building->carries())
            paintMachine(easel, game, *building);
    }
    if (easel.overlays().routes || easel.overlays().ranges)
        for (const Building* building : buildings)
            paintOverlays(easel, game, *building);
}

void FactoryPainter::paintFlat(Easel& easel, const Game& game) {
    constexpr double side = LandCache::PageCells;
    const QRect cells = easel.cellsInView();
    QPainter& painter = easel.painter();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    for (int y = qFloor(cells.top() / side); y * side <= cells.bottom(); ++y)
        for (int x = qFloor(cells.left() / side); x * side <= cells.right(); ++x)
            painter.drawImage(easel.pixels(QRectF(x * side, y * side, side, side)),
                              m_land.pageAt(game.plan().terrain, game.state().site, {x, y}));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    // The marker keeps to the edge of the view when the hub is outside it.
    if (const auto hub = game.plan().hub) {
        const QRectF inside = QRectF({}, easel.camera().view()).adjusted(24, 24, -24, -40);
        const QPointF pixel = easel.pixels(QPointF(toQPoint(*hub)) + QPointF(2, 2));
        const QPointF shown(std::max(inside.left(), std::min(pixel.x(), inside.right())),
                            std::max(inside.top(), std::min(pixel.y(), inside.bottom())));
        easel.sprite("hub", easel.camera().toCells(shown), QSizeF(34, 34) / easel.unit());
        easel.pill(shown + QPointF(0, 28), tr("Hub"), 11, faded(ink::Dark, 0.85));
    }
}

std::vector<const FactoryPainter::Building*> FactoryPainter::paintLand(Easel& easel, const Game& game) {
    const sim::Terrain& terrain = game.plan().terrain;
    const factory::Site& site = game.state().site;
    const QRect cells = easel.cellsInView(factory::HubCells);
    easel.ground(cells);
    std::vector<QImage> images(1);
    for (const std::string& name : terrain.tileNames)
        images.push_back(easel.art(toQString(name)));

    std::vector<const Building*> buildings;
    const sim::Point first = sim::chunkOf(toPoint(cells.topLeft()));
    const sim::Point last = sim::chunkOf(toPoint(cells.bottomRight()));
    for (sim::Point chunk = first; chunk.y <= last.y;
         chunk = chunk.x < last.x ? sim::Point{chunk.x + 1, chunk.y} : sim::Point{first.x, chunk.y + 1}) {
        const sim::Chunk<sim::TileNumber>& tiles = m_land.tilesOf(terrain, chunk);
        const sim::Chunk<int>* occupants = site.occupants.findChunk(chunk);
        for (int place = 0; place < int(tiles.size()); ++place) {
            const sim::Point cell = sim::cellInChunk(chunk, place);
            if (!cells.contains(toQPoint(cell)))
                continue;
            if (tiles[place] != 0 && tiles[place] < images.size())
                easel.tile(images[tiles[place]], cell);
            if (const int index = occupants ? (*occupants)[place] : factory::NoIndex;
                index != factory::NoIndex && site.buildings[index].cell == cell)
                buildings.push_back(&site.buildings[index]);
        }
    }
    easel.decor(Decor::Depth::UnderThings);
    return buildings;
}

void FactoryPainter::paintBelt(Easel& easel, const Building& belt, int feeds, double travelled) {
    const int frame = int(qint64(std::max(0.0, travelled) * 2 * BeltFrames) % BeltFrames);
    QImage& image = m_belts[(frame * 16 + feeds) * 4 + int(belt.facing)];
    if (image.isNull())
        image = beltImage(m_cellPixels, belt.facing, feeds != 0 ? feeds : 1 << int(belt.facing), frame);
    easel.tile(image, belt.cell);
}

void FactoryPainter::paintGhost(Easel& easel, const Building& building, sim::Direction feed) {
    if (easel.unit() < SmallestIcon)
        return;
    easel.painter().setOpacity(0.65);
    if (building.carries())
        paintBelt(easel, building, 1 << int(feed == sim::opposite(building.facing) ? building.facing : feed), 0);
    if (building.kind != factory::Kind::Belt)
        paintBody(easel, building, artOf(building));
    easel.painter().setOpacity(1);
}

void FactoryPainter::paintItems(Easel& easel, const Game& game, const factory::BeltLine& line) {
    const auto& buildings = game.state().site.buildings;
    const double lag = cellsOf(line.speed) * (1 - easel.fraction());
    sim::Length position = line.length - line.wayOfFirst();
    for (size_t index = 0; const factory::BeltLine::Rider& rider : line.riders()) {
        position -= rider.gap;
        const double along = std::max(0.0, cellsOf(position) - (line.isMoving(index++) ? lag : 0));
        const int place = std::min(int(along), int(line.pieces.size()) - 1);
        const Building& piece = buildings[line.pieces[place]];
        const double share = along - place;
        if ((piece.isEntrance() && share > 0.6) || (piece.isExit() && share < 0.4))
            continue;
        const sim::Direction cameIn = place == 0 ? rider.cameIn : buildings[line.pieces[place - 1]].facing;
        paintItem(easel, game, rider.item, midpointOf(piece.cell) + acrossCell(cameIn, piece.facing, share));
    }
}

void FactoryPainter::paintItem(Easel& easel, const Game& game, factory::Item item, QPointF place) {
    if (item == factory::Item::None || !easel.shows(place))
        return;
    const bool isShape = factory::isShape(item);
    const factory::Shape shape = isShape ? game.state().site.items.shapeOf(item) : factory::Shape();
    QImage& image = m_items[{shape, isShape ? factory::Item::None : item}];
    // Up close an item glides between pixels. Further out there may be thousands, and each is a plain copy.
    const int oversampling = easel.unit() >= 20 ? 2 : 1;
    if (image.isNull()) {
        const int side = qRound(m_cellPixels * ItemSize) * oversampling;
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        if (isShape)
            paintShape(painter, shape, image.rect());
        else
            paintDye(painter, factory::colourOf(item), image.rect());
    }
    QRectF box({}, QSizeF(image.size()) / (oversampling * easel.camera().pixelRatio()));
    box.moveCenter(easel.pixels(place));
    easel.painter().drawImage(box, image);
}

void FactoryPainter::paintMachine(Easel& easel, const Game& game, const Building& building) {
    const factory::Machine& machine = game.state().site.machines[building.part];
    const bool works = machine.jobLeft > 0;
    const double done = works ? 1 - double(machine.jobLeft) / std::max(1, machine.jobTime) : 0;
    const QPointF centre = areaOf(building).center();
    if (building.kind == factory::Kind::Miner) {
        paintBody(easel, building, "miner-body");
        easel.sprite("miner-drill", centre, {1, 1}, {.degrees = 360 * done});
        return;
    }
    const double press = 1 - 0.04 * std::sin(done * std::numbers::pi);
    paintBody(easel, building, artOf(building), {.scale = {press, press}});
    if (works && machine.jobTime >= sim::TicksPerSecond / 2) {
        const QPointF along = stepOf(sim::turned(building.facing, 1)) * (building.isWide() ? 1.4 : 0.45);
        const QPointF start = centre - stepOf(building.facing) * 0.23 - along / 2;
        easel.line(QList{start, start + along * done}, ink::Green, 0.06);
    } else if (machine.hasMade() && !works) {
        easel.disc(centre + stepOf(building.facing) * 0.3, 0.09, ink::Red, ink::White, 0.03);
    }
}

void FactoryPainter::paintHub(Easel& easel, const Game& game, const Building& hub, const QString& nextUnlock) {
    const QPointF centre = areaOf(hub).center();
    const QSizeF size(factory::HubCells, factory::HubCells);
    if (game.plan().goals.empty())
        return easel.sprite("hub", centre, size);
    easel.sprite("hub-body", centre, size);
    const factory::Goal& goal = game.plan().goals[game.state().goal];
    const QPointF middle = centre - QPointF(0, 0.15);
    const auto around = [&](double radius) {
        return easel.pixels(QRectF(middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    };
    easel.disc(middle, 0.8, QColor(0xe9, 0xed, 0xf3), QColor(0x45, 0x50, 0x78), 0.13);
    easel.painter().setPen(QPen(ink::Gold, 0.13 * easel.unit(), Qt::SolidLine, Qt::RoundCap));
    easel.painter().drawArc(around(0.8), 90 * 16, int(-360 * 16 * game.state().delivered / goal.amount));
    paintShape(easel.painter(), goal.shape, around(0.64 + 0.08 * easel.fading(game.state().deliveredAt, 12)));

    const auto write = [&](double y, const QString& text, double height, const QColor& color) {
        QFont font = QApplication::font();
        font.setPixelSize(std::max(1, qRound(height * easel.unit())));
        font.setBold(true);
        easel.painter().setFont(font);
        easel.painter().setPen(color);
        const QRectF box = easel.pixels(QRectF(centre + QPointF(-1.55, y - 0.4), QSizeF(3.1, 0.8)));
        easel.painter().drawText(box, Qt::AlignCenter,
                                 QFontMetrics(font).elidedText(text, Qt::ElideRight, int(box.width())));
    };
    write(-1.28, tr("Goal %1").arg(game.stage()), 0.36, ink::Ice);
    write(0.98, tr("%1 / %2").arg(game.state().delivered).arg(goal.amount), 0.44, ink::White);
    write(1.36, nextUnlock, 0.27, ink::Gold);
}

void FactoryPainter::paintOverlays(Easel& easel, const Game& game, const Building& building) {
    const factory::Site& site = game.state().site;
    if (easel.overlays().ranges && building.isEntrance())
        easel.mark(QRect::span(toQPoint(building.cell),
                               toQPoint(building.cell.moved(building.facing, game.plan().tunnelReach))),
                   ink::Orange);
    if (!easel.overlays().routes || !building.carries())
        return;
    // Each piece shows where it hands its items on, or that it is a dead end.
    const factory::BeltLine& line = site.lines[building.part];
    const bool isLast = &site.buildings[line.pieces.back()] == &building;
    if (isLast && line.output.building == factory::NoIndex)
        return easel.mark(areaOf(building), ink::Red);
    const int length = building.isEntrance() ? sim::cellAt(line.length) : 1;
    easel.line(QList{midpointOf(building.cell), midpointOf(building.cell.moved(building.facing, length))},
               building.isEntrance() ? ink::Orange : ink::Teal, 0.08);
}

} // namespace tw
