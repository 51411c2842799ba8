#include "model/analysis/diff.h"
#include "model/render/level_painter.h"
#include "model/render/picture.h"
#include "model/render/projection.h"

#include <QPainter>

namespace tw {
namespace {

QPolygonF markOf(const Object& object, const Level& level, const Projection& projection) {
    const QSizeF least = QSizeF(level.geometry.cellSize) / 2;
    QRectF box = object.points.isEmpty() ? QRectF({0, 0}, object.size) : object.points.boundingRect();
    if (const TileRef tile = level.tileOf(object).first;
        tile && tile.tileset->objectAlignment != Tileset::Alignment::TopLeft)
        box.translate(tile.tileset->objectAlignment == Tileset::Alignment::Center ? -box.center() : -box.bottomLeft());
    if (box.isEmpty())
        box.adjust(-least.width() / 2, -least.height() / 2, least.width() / 2, least.height() / 2);
    const QTransform placed =
        QTransform::fromTranslate(object.position.x(), object.position.y()).rotate(object.rotation);
    return (placed * projection.objectToScene()).map(QPolygonF(box));
}

/// The level, with a veil over all but what differs.
QImage markedPicture(const Level& level, const LevelDiff& diff, const std::vector<Object>& objects, const QRectF& area,
                     double scale, const QColor& color) {
    const QSize size = (area.size() * scale).toSize().expandedTo({1, 1});
    const QTransform toPicture = QTransform::fromScale(scale, scale).translate(-area.left(), -area.top());
    QImage picture(size, QImage::Format_ARGB32_Premultiplied), veil = picture.copy();
    picture.fill(QColor(0x30, 0x34, 0x3c));
    veil.fill(QColor(0, 0, 0, 150));

    QPainter marker(&veil);
    marker.setTransform(toPicture);
    marker.setCompositionMode(QPainter::CompositionMode_Source);
    marker.setBrush(QColor(color.red(), color.green(), color.blue(), 40));
    QPen pen(color, scale * level.geometry.cellSize.width() >= 12 ? 2 : 1);
    pen.setCosmetic(true);
    marker.setPen(pen);
    const Projection projection(level.geometry);
    const bool areCellsSpecks = scale * level.geometry.cellSize.width() < 3;
    diff.cells.forEachCell([&](QPoint place, Cell) {
        if (areCellsSpecks)
            marker.drawPoint(projection.anchorOf(place));
        else
            marker.drawPolygon(projection.outlineOf(place));
    });
    for (const Object& object : objects)
        marker.drawPolygon(markOf(object, level, projection));
    marker.end();

    ImageStore images;
    QPainter painter(&picture);
    painter.setTransform(toPicture);
    LevelPainter(images).paint(painter, level, area, {});
    painter.resetTransform();
    painter.drawImage(0, 0, veil);
    painter.end();
    return picture;
}

} // namespace

QImage diffPicture(const Level& before, const Level& after, const LevelDiff& diff) {
    constexpr double longest = 2048;
    constexpr int gap = 16;
    const QRectF area = pictureArea(before) | pictureArea(after);
    const double scale = std::min(1.0, longest / std::max(area.width(), area.height()));
    const QImage left = markedPicture(before, diff, diff.objectsBefore, area, scale, QColor(0xff, 0x5c, 0x5c));
    const QImage right = markedPicture(after, diff, diff.objectsAfter, area, scale, QColor(0x4c, 0xe0, 0x7a));
    QImage both(left.width() * 2 + gap, left.height(), QImage::Format_RGB32);
    both.fill(Qt::white);
    QPainter painter(&both);
    painter.drawImage(0, 0, left);
    painter.drawImage(left.width() + gap, 0, right);
    painter.end();
    return both;
}

} // namespace tw
