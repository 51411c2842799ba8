#include "views/canvas/game_overlays.h"

#include "model/design/regenerate.h"
#include "model/level/game_level.h"
#include "views/canvas/canvas_view.h"

#include <QPainter>

namespace tw {
namespace {

Decoration routesDecoration(const QList<QList<QPoint>>& routes) {
    return [routes](QPainter& painter, const Projection& projection, const QRectF& area) {
        const QRect near = projection.cellsIn(area).adjusted(-1, -1, 1, 1);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(projection.cellToScene(), true);
        painter.setPen(QPen(QColor(205, 70, 60, 190), 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QList<QPoint>& route : routes) {
            for (qsizetype at = 1; at < route.size(); ++at) {
                const QPointF way = route[at] - route[at - 1];
                const QPointF tip = QPointF(route[at]) + QPointF(0.5, 0.5) - way * 0.42;
                const QPointF side(-way.y() * 0.15, way.x() * 0.15);
                if (near.contains(route[at]))
                    painter.drawPolyline(QPolygonF({tip - way * 0.16 + side, tip, tip - way * 0.16 - side}));
            }
        }
    };
}

/// In flat, pale colours, which say that these cells are not in the file. Its edge is the designed area's.
Decoration beyondDecoration(const Level& level, ImageStore& images) {
    const TerrainBeyond beyond = terrainBeyond(level);
    if (!beyond)
        return nullptr;
    std::vector<QRgb> colorOfTile{0};
    for (const TileType& tile : level.game->tiles) {
        QColor color = images.art(tile.art, {16, 16})
                           .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                           .pixelColor(0, 0);
        color.setAlpha(150);
        colorOfTile.push_back(qPremultiply(color.rgba()));
    }
    const QRect map({0, 0}, level.geometry.size);
    const Layer& terrain = *level.findLayer(TerrainLayer, LayerKind::Tiles);
    return [=, painted = terrain.cells, handMade = terrain.handMade](QPainter& painter, const Projection& projection,
                                                                     const QRectF& area) {
        constexpr int widest = 600;
        const QRect block = projection.cellsIn(area);
        if (block.width() <= widest && !map.contains(block)) {
            const std::vector<uint32_t> tiles = beyond(block);
            painter.save();
            cellColors(block, [&](QPoint start, int step, std::span<QRgb> colors) {
                for (QPoint cell = start; QRgb & color : colors) {
                    const bool shows = block.contains(cell) && !map.contains(cell);
                    const uint32_t tile =
                        shows ? tiles[size_t(cell.y() - block.top()) * block.width() + (cell.x() - block.left())] : 0;
                    color = tile != 0 && tile < colorOfTile.size() && painted.at(cell).isEmpty() &&
                                    handMade.at(cell).isEmpty()
                                ? colorOfTile[tile]
                                : 0;
                    cell.rx() += step;
                }
            })(painter, projection, area);
            painter.restore();
        }
        painter.setPen(QPen(QColor(90, 110, 150), 0));
        painter.drawRect(projection.boundsOf(map));
    };
}

} // namespace

void showGameOverlays(CanvasView& canvas, const ProblemModel& problems, ImageStore& images) {
    QObject::connect(&problems, &ProblemModel::updated, &canvas,
                     [&canvas, &problems, shown = QList<QList<QPoint>>()]() mutable {
                         if (std::exchange(shown, problems.routes()) != shown)
                             canvas.setOverlay(CanvasView::Overlay::Routes, routesDecoration(shown));
                     });
    const auto showBeyond = [&canvas, &images](bool everywhere) {
        canvas.setOverlay(CanvasView::Overlay::Beyond, beyondDecoration(canvas.document().level(), images),
                          everywhere ? std::nullopt : std::optional(QList<QRect>()));
    };
    QObject::connect(&canvas.document(), &Document::changed, &canvas, [showBeyond](const Change& change) {
        using enum Change::Aspect;
        if (change.touches(Generator, Geometry, HandMade, Cells))
            showBeyond(change.touches(Generator, Geometry) || !change.touches(Cells));
    });
    showBeyond(true);
}

} // namespace tw
