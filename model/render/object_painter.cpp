#include "model/render/object_painter.h"

#include "model/level/game_level.h"
#include "model/render/outline_painter.h"

#include <QPainter>

namespace tw {
namespace {

constexpr double MarkerRadius = 5;

void paintText(QPainter& painter, const ObjectText& text, const QRectF& box) {
    QFont font(text.fontFamily);
    font.setPixelSize(qBound(1, text.pixelSize, 4096));
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setUnderline(text.underline);
    font.setStrikeOut(text.strikeOut);
    font.setKerning(text.kerning);
    painter.setFont(font);
    painter.setPen(text.color);
    painter.drawText(box, int(text.horizontal) | int(text.vertical) | (text.wrap ? int(Qt::TextWordWrap) : 0),
                     text.text);
}

void paintBadge(QPainter& painter, const QString& text, const QRectF& box) {
    // Laid out at one size and then scaled, since fonts come only in whole pixels.
    constexpr int height = 26;
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(19);
    font.setBold(true);
    const double width = std::max(height, QFontMetrics(font).horizontalAdvance(text) + 12);
    const double scale = std::min(std::min(box.width(), box.height()) * 0.42 / height, box.width() / width);
    const QRectF pill(-width, -height, width, height);
    painter.translate(box.bottomRight());
    painter.scale(scale, scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 22, 30, 215));
    painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(pill, Qt::AlignCenter, text);
}

bool showsTile(const Object& object) {
    return !object.tile.isEmpty() || (object.source && !object.source->object.tile.isEmpty());
}

bool isMarker(const Object& object) {
    return object.shape == Shape::Point || (object.size.isNull() && object.points.isEmpty());
}

} // namespace

ObjectPainter::ObjectPainter(const Level& level, TileArt& art, double unit)
    : m_level(level), m_art(art), m_projection(level.geometry), m_unit(unit) {}

QTransform ObjectPainter::frameOf(const Object& object) const {
    const QTransform& toScene = m_projection.objectToScene();
    const QPointF origin = toScene.map(object.position);
    const QTransform upright = QTransform::fromTranslate(origin.x(), origin.y()).rotate(object.rotation);
    // Shapes lie flat on a slanted map, while tiles, text and markers stand on it.
    if (toScene.isIdentity() || showsTile(object) || object.shape == Shape::Text || isMarker(object))
        return upright;
    return QTransform(toScene.m11(), toScene.m12(), toScene.m21(), toScene.m22(), 0, 0) * upright;
}

QRectF ObjectPainter::tileBoxOf(const Object& object, TileRef tile) const {
    using enum Tileset::Alignment;
    QSizeF own = m_art.sizeOf(tile);
    if (own.isEmpty())
        own = m_level.geometry.cellSize;
    const QSizeF size = object.size.isEmpty() ? own : object.size;
    auto alignment = tile ? tile.tileset->objectAlignment : Unspecified;
    if (alignment == Unspecified)
        alignment = m_level.geometry.orientation == Orientation::Isometric ? Bottom : BottomLeft;
    const auto [row, column] = std::div(int(alignment) - int(TopLeft), 3);
    const QPoint offset = tile ? tile.tileset->tileOffset : QPoint();
    return {QPointF(size.width() * (offset.x() / own.width() - column / 2.0),
                    size.height() * (offset.y() / own.height() - row / 2.0)),
            size};
}

QRectF ObjectPainter::boxOf(const Object& object) const {
    if (showsTile(object))
        return tileBoxOf(object, m_level.tileOf(object).first);
    if (isMarker(object))
        return {};
    return object.points.isEmpty() ? QRectF({0, 0}, object.size) : object.points.boundingRect();
}

QPainterPath ObjectPainter::outlineOf(const Object& object) const {
    QPainterPath path;
    if (const ThingType* type = thingTypeOf(m_level, object.type)) {
        path.addRect(m_projection.boundsOf(footprintOf(m_level, object, *type)));
        return path;
    }
    const QRectF box = boxOf(object);
    const double radius = std::min(box.width(), box.height()) / 2;
    switch (showsTile(object) ? Shape::Rectangle : isMarker(object) ? Shape::Point : object.shape) {
    case Shape::Point: path.addEllipse(QPointF(), MarkerRadius * m_unit, MarkerRadius * m_unit); break;
    case Shape::Text:
    case Shape::Rectangle: path.addRect(box); break;
    case Shape::Ellipse: path.addEllipse(box); break;
    case Shape::Capsule: path.addRoundedRect(box, radius, radius); break;
    case Shape::Polyline: path.addPolygon(object.points); break;
    case Shape::Polygon:
        path.addPolygon(object.points);
        path.closeSubpath();
        break;
    }
    return frameOf(object).map(path);
}

QRectF ObjectPainter::boundsOf(const Object& object) const {
    return outlineOf(object).controlPointRect() + QMarginsF(3, 3, 3, 3) * m_unit;
}

std::vector<const Object*> ObjectPainter::objectsIn(const Layer& layer, const QRectF& area) const {
    std::vector<const Object*> found;
    // Stored sizes are not all: markers, tile offsets and turned things reach further.
    double slack = (MarkerRadius + 3) * m_unit;
    for (const TilesetRef& used : m_level.tilesets)
        slack = std::max<double>(slack, used.tileset->tileOffset.manhattanLength() +
                                            std::max(used.tileset->tileSize.width(), used.tileset->tileSize.height()));
    if (m_level.game)
        for (const ThingType& type : m_level.game->things)
            slack = std::max<double>(
                slack, std::max(type.footprint.width(), type.footprint.height()) *
                           std::max(m_level.geometry.cellSize.width(), m_level.geometry.cellSize.height()));
    const QRectF around = area + QMarginsF(slack, slack, slack, slack);
    const QTransform& toScene = m_projection.objectToScene();
    if (toScene.isIdentity()) {
        found = layer.objects.near(around);
    } else {
        // The index does not know the slant, so each object is first tried by how far it could reach at all.
        const QRectF square = toScene.mapRect(QRectF(0, 0, 1, 1));
        const double stretch = std::max(1.0, square.width() + square.height());
        for (const Object& object : layer.objects) {
            const double reach = (std::abs(object.size.width()) + std::abs(object.size.height())) * stretch;
            if ((!object.points.isEmpty() ||
                 around.adjusted(-reach, -reach, reach, reach).contains(toScene.map(object.position))) &&
                boundsOf(object).intersects(area))
                found.push_back(&object);
        }
    }
    std::erase_if(found, [](const Object* object) { return !object->visible; });
    if (layer.drawOrder == DrawOrder::TopDown)
        std::ranges::stable_sort(found, {}, [](const Object* object) { return object->position.y(); });
    return found;
}

void ObjectPainter::paint(QPainter& painter, const Layer& layer, const Object& object, const QColor& tint) const {
    const QTransform transform = painter.transform();
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * object.opacity);
    const ThingType* type = thingTypeOf(m_level, object.type);
    if (type && !type->art.isEmpty()) {
        paintThing(painter, object, *type);
    } else if (showsTile(object)) {
        const auto [tile, cell] = m_level.tileOf(object);
        painter.setTransform(frameOf(object), true);
        const TileRef shown = object.tile.isEmpty() ? tile : m_level.tileOf(m_art.shown(object.tile));
        m_art.paintTile(painter, shown, cell.flips(), tileBoxOf(object, tile), tint);
    } else if (object.text) {
        painter.setTransform(frameOf(object), true);
        paintText(painter, *object.text, {{0, 0}, object.size});
    } else {
        paintShape(painter, object, layer.objectColor.isValid() ? layer.objectColor : QColor(150, 190, 255));
    }
    painter.setOpacity(opacity);
    painter.setTransform(transform);
}

void ObjectPainter::paintThing(QPainter& painter, const Object& object, const ThingType& type) const {
    const QRectF box = m_projection.boundsOf(footprintOf(m_level, object, type));
    const int turns = type.turns() ? int(facingOf(object)) : 0;
    const QSizeF upright = turns % 2 == 0 ? box.size() : box.size().transposed();
    const QTransform before = painter.transform();
    painter.translate(box.center());
    painter.rotate(turns * 90);
    m_art.paintArt(painter, withFields(type.art, object.properties),
                   {QPointF(-upright.width() / 2, -upright.height() / 2), upright});
    painter.setTransform(before);
    constexpr double smallestReadable = 18;
    if (!type.badge.isEmpty() && box.height() / m_unit >= smallestReadable) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintBadge(painter, withFields(type.badge, object.properties), box);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

void ObjectPainter::paintShape(QPainter& painter, const Object& object, const QColor& color) const {
    QColor fill = color;
    fill.setAlpha(isMarker(object) ? 190 : 45);
    const QTransform toDevice = painter.transform();
    QPen pen(color, std::max(1.0, std::round(m_unit * std::hypot(toDevice.m11(), toDevice.m12()))));
    pen.setCosmetic(true);
    // A dark edge keeps a pale outline visible on pale ground. Shapes that are small on screen can come in thousands.
    constexpr double smallestEdged = 24;
    if (isMarker(object) || !object.points.isEmpty() ||
        std::max(object.size.width(), object.size.height()) > smallestEdged * m_unit) {
        QPen edge = pen;
        edge.setColor(QColor(18, 22, 30, 150));
        const double shift = pen.widthF() / std::hypot(toDevice.m11(), toDevice.m12());
        painter.setRenderHint(QPainter::Antialiasing, object.shape != Shape::Rectangle || object.rotation != 0);
        if (const QPainterPath outline = outlineOf(object); !isTangled(outline))
            painter.strokePath(outline.translated(shift, shift), edge);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
    painter.setPen(pen);
    painter.setBrush(object.shape == Shape::Polyline ? QBrush() : QBrush(fill));
    // Upright boxes are by far the most common, and many times faster without a path.
    if (object.shape == Shape::Rectangle && object.rotation == 0 && !isMarker(object) && !m_level.game &&
        m_projection.objectToScene().isIdentity())
        return painter.drawRect(QRectF(object.position, object.size));
    painter.setRenderHint(QPainter::Antialiasing);
    paintOutline(painter, outlineOf(object));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace tw
