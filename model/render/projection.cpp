#include "model/render/projection.h"

#include <cmath>

namespace tw {
namespace {

int floorToCell(double value) {
    return int(std::floor(qBound(-2.0 * TileGrid::Reach, value, 2.0 * TileGrid::Reach)));
}

} // namespace

Projection::Projection(const Geometry& geometry) : m_geometry(geometry) {
    const double width = std::max(1, geometry.cellSize.width());
    const double height = std::max(1, geometry.cellSize.height());
    switch (geometry.orientation) {
    case Orientation::Orthogonal: m_cellToScene = QTransform::fromScale(width, height); break;
    case Orientation::Isometric:
        m_cellToScene = {width / 2, height / 2, -width / 2, height / 2, std::floor(geometry.size.height() * width / 2),
                         0};
        m_objectToScene = QTransform::fromScale(1 / height, 1 / height) * m_cellToScene;
        break;
    case Orientation::Oblique:
        m_cellToScene = {width, double(geometry.skew.y()), double(geometry.skew.x()), height, 0, 0};
        m_objectToScene = QTransform::fromScale(1 / width, 1 / height) * m_cellToScene;
        break;
    case Orientation::Staggered:
    case Orientation::Hexagonal: {
        const int side = geometry.orientation == Orientation::Hexagonal ? std::max(0, geometry.hexSide) : 0;
        const bool alongX = geometry.staggerAxis == StaggerAxis::X;
        const QSize sides = alongX ? QSize(side, 0) : QSize(0, side);
        const QSize slanted = geometry.cellSize.expandedTo({2, 2}) - sides;
        // As in Tiled, the corners are rounded down to whole pixels, and the box follows from them.
        m_corner = {slanted.width() / 2, slanted.height() / 2};
        m_box = sides + 2 * QSize(m_corner.x(), m_corner.y());
        m_step = alongX ? QPoint(m_corner.x() + side, m_box.height()) : QPoint(m_box.width(), m_corner.y() + side);
        m_cellToScene = QTransform::fromScale(m_step.x(), m_step.y());
        break;
    }
    }
    m_sceneToCell = m_cellToScene.inverted();
}

QPointF Projection::staggeredOrigin(QPoint cell) const {
    const QPointF origin = m_cellToScene.map(QPointF(cell));
    if (m_geometry.staggerAxis == StaggerAxis::X)
        return origin + QPointF(0, m_geometry.isShifted(cell.x()) ? m_corner.y() : 0);
    return origin + QPointF(m_geometry.isShifted(cell.y()) ? m_corner.x() : 0, 0);
}

QPoint Projection::staggeredCellAt(QPointF scene) const {
    const QPointF rough = m_sceneToCell.map(scene);
    QPoint best;
    double bestReach = std::numeric_limits<double>::max();
    for (const QPoint step : {QPoint(0, 0), QPoint(-1, 0), QPoint(0, -1), QPoint(-1, -1)}) {
        const QPoint cell = QPoint(floorToCell(rough.x()), floorToCell(rough.y())) + step;
        const QPointF fromCentre = scene - staggeredOrigin(cell) - QPointF(m_box.width(), m_box.height()) / 2;
        // At most 1 inside the cell: past the box's sides, or past its slanted edges.
        const double x = std::abs(fromCentre.x()) - m_box.width() / 2.0;
        const double y = std::abs(fromCentre.y()) - m_box.height() / 2.0;
        const double reach =
            std::max({1 + x, 1 + y, 2 + x / std::max(1, m_corner.x()) + y / std::max(1, m_corner.y())});
        if (reach < bestReach) {
            bestReach = reach;
            best = cell;
        }
    }
    return best;
}

QPoint Projection::cellAt(QPointF scene) const {
    if (m_geometry.isStaggered())
        return staggeredCellAt(scene);
    const QPointF cell = m_sceneToCell.map(scene);
    constexpr double onTheEdge = 1e-9;
    return {floorToCell(cell.x() + onTheEdge), floorToCell(cell.y() + onTheEdge)};
}

QPointF Projection::anchorOf(QPoint cell) const {
    if (m_geometry.isStaggered())
        return staggeredOrigin(cell) + QPointF(0, m_box.height());
    if (m_geometry.orientation == Orientation::Isometric)
        return m_cellToScene.map(QPointF(cell) + QPointF(0.5, 1.5));
    return m_cellToScene.map(QPointF(cell) + QPointF(0, 1));
}

QPolygonF Projection::outlineOf(QPoint cell) const {
    if (!m_geometry.isStaggered())
        return outlineOf(QRect(cell, cell));
    const double w = m_box.width(), h = m_box.height(), x = m_corner.x(), y = m_corner.y();
    return QPolygonF({{x, 0}, {w - x, 0}, {w, y}, {w, h - y}, {w - x, h}, {x, h}, {0, h - y}, {0, y}, {x, 0}})
        .translated(staggeredOrigin(cell));
}

QPolygonF Projection::outlineOf(const QRect& cells) const {
    if (m_geometry.isStaggered())
        return cells.size() == QSize(1, 1) ? outlineOf(cells.topLeft()) : QPolygonF(boundsOf(cells));
    return m_cellToScene.map(QPolygonF(QRectF(cells)));
}

QRectF Projection::boundsOf(const QRect& cells) const {
    if (!m_geometry.isStaggered() || cells.isEmpty())
        return m_cellToScene.mapRect(QRectF(cells));
    QRectF bounds;
    // The first two and the last two of each axis hold a shifted and an unshifted line.
    for (const int x : {cells.left(), std::min(cells.left() + 1, cells.right()),
                        std::max(cells.right() - 1, cells.left()), cells.right()})
        for (const int y : {cells.top(), std::min(cells.top() + 1, cells.bottom()),
                            std::max(cells.bottom() - 1, cells.top()), cells.bottom()})
            bounds |= QRectF(staggeredOrigin({x, y}), m_box);
    return bounds;
}

QRect Projection::cellsIn(const QRectF& area) const {
    const QRectF cells = m_sceneToCell.mapRect(area);
    const int overlap = m_geometry.isStaggered() ? 1 : 0;
    return {QPoint(floorToCell(cells.left()) - overlap, floorToCell(cells.top()) - overlap),
            QPoint(floorToCell(cells.right()), floorToCell(cells.bottom()))};
}

void Projection::forEachCell(const QRectF& area, const QRect& within, const std::function<void(QPoint)>& visit) const {
    const QRect cells = cellsIn(area) & within;
    if (cells.isEmpty())
        return;
    if (m_geometry.orientation == Orientation::Isometric) {
        // A row on screen is a diagonal of the map, and only a stretch of it crosses the area.
        const double half = m_cellToScene.m11();
        const int lowest = floorToCell((area.left() - m_cellToScene.dx()) / half) - 1;
        const int highest = floorToCell((area.right() - m_cellToScene.dx()) / half) + 2;
        const int firstSum = std::max(cells.left() + cells.top(), floorToCell(area.top() / m_cellToScene.m12()) - 2);
        const int lastSum = std::min(cells.right() + cells.bottom(), floorToCell(area.bottom() / m_cellToScene.m12()));
        for (int sum = firstSum; sum <= lastSum; ++sum) {
            const int last = std::min({cells.right(), sum - cells.top(), (sum + highest) >> 1});
            for (int x = std::max({cells.left(), sum - cells.bottom(), (sum + lowest) >> 1}); x <= last; ++x)
                visit({x, sum - x});
        }
        return;
    }
    const RenderOrder order = m_geometry.isStaggered() ? RenderOrder::RightDown : m_geometry.renderOrder;
    const bool leftward = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
    const bool upward = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
    const bool twoPasses = m_geometry.isStaggered() && m_geometry.staggerAxis == StaggerAxis::X;
    for (int row = 0; row < cells.height(); ++row)
        for (int pass = 0; pass < (twoPasses ? 2 : 1); ++pass)
            for (int column = 0; column < cells.width(); ++column)
                if (const int x = leftward ? cells.right() - column : cells.left() + column;
                    !twoPasses || m_geometry.isShifted(x) == (pass == 1))
                    visit({x, upward ? cells.bottom() - row : cells.top() + row});
}

} // namespace tw
