#pragma once

#include "model/level/level.h"

#include <QTransform>

namespace tw {

/// Where a map's cells lie in the scene, whose unit is a pixel at scale 1.
class Projection {
public:
    explicit Projection(const Geometry& geometry);

    QPoint cellAt(QPointF scene) const;
    /// The point where the bottom left corner of the cell's tile goes.
    QPointF anchorOf(QPoint cell) const;
    QPolygonF outlineOf(QPoint cell) const;
    /// The outline of a block of cells. On a staggered grid it is their bounding box.
    QPolygonF outlineOf(const QRect& cells) const;
    QRectF boundsOf(const QRect& cells) const;
    /// A block that holds every cell which touches `area`.
    QRect cellsIn(const QRectF& area) const;
    bool isLattice() const { return !m_geometry.isStaggered(); }
    /// The lattice of a straight grid, and roughly that of a staggered one.
    const QTransform& cellToScene() const { return m_cellToScene; }
    /// From the coordinates that objects are stored in.
    const QTransform& objectToScene() const { return m_objectToScene; }

    /// Calls `visit(QPoint)` for the cells of `within` that may touch `area`, back to front.
    void forEachCell(const QRectF& area, const QRect& within, const std::function<void(QPoint)>& visit) const;

private:
    QPointF staggeredOrigin(QPoint cell) const;
    QPoint staggeredCellAt(QPointF scene) const;

    Geometry m_geometry;
    QTransform m_cellToScene;
    QTransform m_sceneToCell;
    QTransform m_objectToScene;
    QSize m_box;     ///< Of one staggered cell.
    QPoint m_corner; ///< How far its slanted edges cut into that box.
    QPoint m_step;   ///< From one column and row to the next.
};

} // namespace tw
