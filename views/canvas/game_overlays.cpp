#include "views/canvas/game_overlays.h"

#include "model/design/regenerate.h"
#include "model/level/game_level.h"
#include "views/canvas/canvas_view.h"
#include "views/style/theme.h"

#include "model/level/images/image_store.h"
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

struct Mark {
    QPoint cell;
    QColor color;

    bool operator==(const Mark&) const = default;
};

QList<Mark> marksOf(const ProblemModel& problems, const QPalette& palette) {
    QList<Mark> marks;
    for (const Problem& problem : problems.problems())
        if (problem.place.cell)
            marks.append({*problem.place.cell,
                          colorOf(problem.severity == Severity::Error ? Tone::Bad : Tone::Warning, palette)});
    return marks;
}

/// A frame round the cell, with an exclamation mark in its corner.
Decoration marksDecoration(const QList<Mark>& marks) {
    return [marks](QPainter& painter, const Projection& projection, const QRectF& area) {
        const QRect near = projection.cellsIn(area).adjusted(-1, -1, 1, 1);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(projection.cellToScene(), true);
        for (const auto& [cell, color] : marks) {
            if (!near.contains(cell))
                continue;
            const QPointF badge = cell + QPointF(0.85, 0.15);
            painter.setPen(QPen(color, 0.1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(cell, QSizeF(1, 1)), 0.15, 0.15);
            painter.setBrush(color);
            painter.drawEllipse(badge, 0.22, 0.22);
            painter.setPen(QPen(Qt::white, 0.09, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(badge - QPointF(0, 0.14), badge + QPointF(0, 0.02));
            painter.drawLine(badge + QPointF(0, 0.14), badge + QPointF(0, 0.15));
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
                    const bool isKnown = tile != 0 && tile < colorOfTile.size();
                    color =
                        isKnown && painted.at(cell).isEmpty() && handMade.at(cell).isEmpty() ? colorOfTile[tile] : 0;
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
    const auto showProblems = [&canvas, &problems, routes = QList<QList<QPoint>>(), marks = QList<Mark>()]() mutable {
        if (routes != problems.routes()) {
            routes = problems.routes();
            canvas.setOverlay(CanvasView::Overlay::Routes, routesDecoration(routes));
        }
        if (const QList<Mark> now = marksOf(problems, canvas.palette()); now != marks) {
            marks = now;
            canvas.setOverlay(CanvasView::Overlay::Problems, marksDecoration(marks));
        }
    };
    QObject::connect(&problems, &ProblemModel::updated, &canvas, showProblems);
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
