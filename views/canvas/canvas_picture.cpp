#include "views/canvas/canvas_picture.h"

#include "model/level/game_definition.h"

#include <cmath>

#include <QPainter>

namespace tw {
namespace {

void paintGrid(QPainter& painter, const Level& level, const Projection& projection, const QRectF& area,
               double pixelRatio) {
    const Geometry& geometry = level.geometry;
    const double cellPixels =
        std::min(geometry.cellSize.width(), geometry.cellSize.height()) * painter.transform().m11() / pixelRatio;
    const int step = level.game ? level.game->brush : 1;
    const QRect cells = projection.cellsIn(area) & geometry.paintable();
    if (cellPixels * step < 7 || cells.isEmpty())
        return;
    QPen pen(QColor(128, 136, 152, int(std::min(70.0, cellPixels * step * 4))), std::floor(pixelRatio));
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (geometry.isStaggered()) {
        // Half of each outline: the neighbours draw the rest.
        projection.forEachCell(area, cells,
                               [&](QPoint cell) { painter.drawPolyline(projection.outlineOf(cell).constData(), 5); });
        return;
    }
    QList<QLineF> lines;
    for (int x = cells.left(); x <= cells.right(); ++x)
        if (x % step == 0)
            lines.append(projection.cellToScene().map(QLineF(x, cells.top(), x, cells.bottom() + 1)));
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        if (y % step == 0)
            lines.append(projection.cellToScene().map(QLineF(cells.left(), y, cells.right() + 1, y)));
    painter.drawLines(lines);
}

} // namespace

void CanvasPicture::paint(QImage& image, QPoint origin, double scale, LevelPainter& levelPainter) const {
    const Projection projection(level.geometry);
    const QRectF area(QPointF(origin) / scale, QSizeF(image.size()) / scale);
    const QPolygonF outline = projection.outlineOf(QRect({0, 0}, level.geometry.size));
    const bool allInside = level.geometry.infinite || (level.geometry.orientation == Orientation::Orthogonal &&
                                                       outline.boundingRect().contains(area));
    image.fill(allInside ? inside : outside);
    QPainter painter(&image);
    painter.translate(-origin);
    painter.scale(scale, scale);
    if (!allInside) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(inside);
        if (level.geometry.orientation == Orientation::Orthogonal)
            painter.fillRect(outline.boundingRect() & area, inside);
        else
            painter.drawPolygon(outline);
    }
    levelPainter.paint(painter, level, area, options);
    for (const Decoration& decoration : decorations) {
        painter.save();
        decoration(painter, projection, area);
        painter.restore();
    }
    if (showsGrid)
        paintGrid(painter, level, projection, area, options.pixelRatio);
}

Decoration cellColors(const QRect& within, std::function<void(QPoint, int, std::span<QRgb>)> colorRow) {
    return
        [within, colorRow = std::move(colorRow)](QPainter& painter, const Projection& projection, const QRectF& area) {
            QRect cells = projection.cellsIn(area) & within;
            if (cells.isEmpty())
                return;
            const double cellPixels = projection.boundsOf({0, 0, 1, 1}).height() * painter.transform().m11();
            const int step = 1 << std::max(0, int(std::floor(-std::log2(cellPixels))));
            cells.setTopLeft({cells.left() & -step, cells.top() & -step}); // So that neighbouring chunks sample alike.
            QImage colors((cells.width() + step - 1) / step, (cells.height() + step - 1) / step,
                          QImage::Format_ARGB32_Premultiplied);
            for (int row = 0; row < colors.height(); ++row)
                colorRow({cells.left(), cells.top() + row * step}, step,
                         {reinterpret_cast<QRgb*>(colors.scanLine(row)), size_t(colors.width())});
            if (projection.isLattice() || cellPixels < 4) {
                painter.setTransform(projection.cellToScene(), true);
                painter.drawImage(QRectF(cells.topLeft(), colors.size() * step), colors);
                return;
            }
            painter.setPen(Qt::NoPen);
            projection.forEachCell(area, cells, [&](QPoint cell) {
                painter.setBrush(colors.pixelColor(cell - cells.topLeft()));
                if (painter.brush().color().alpha() > 0)
                    painter.drawConvexPolygon(projection.outlineOf(cell));
            });
        };
}

Decoration maskDecoration(const TileGrid& mask, const QColor& color, QPointF offset) {
    QRect within;
    for (const QRect& chunk : mask.chunkAreas())
        within |= chunk;
    const Decoration cells =
        cellColors(within, [mask, on = qPremultiply(color.rgba())](QPoint start, int step, std::span<QRgb> colors) {
            std::vector<Cell> row(step > 8 ? 0 : colors.size() * step);
            mask.readRow(start, row);
            for (size_t at = 0; at < colors.size(); ++at) {
                const Cell cell = row.empty() ? mask.at(start + QPoint(int(at) * step, 0)) : row[at * step];
                colors[at] = cell.bits != 0 ? on : 0;
            }
        });
    return [cells, offset](QPainter& painter, const Projection& projection, const QRectF& area) {
        painter.translate(offset);
        cells(painter, projection, area.translated(-offset));
    };
}

} // namespace tw
