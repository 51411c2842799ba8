#pragma once

#include "model/level/grid_ops.h"
#include "model/level/level.h"

// The sets of cells that tools paint and select.
namespace tw {

/// The most cells that one fill or selection may cover.
constexpr qint64 MostCellsAtOnce = qint64(1) << 28;

/// How far a flood can go: the whole of a fixed map; on an infinite one the selection, or else what is in use.
QRect fillableArea(const Level& level, const TileGrid& selection);

/// From `from` to `to`, both included.
QList<QPoint> cellsOnLine(QPoint from, QPoint to);
TileGrid ellipseMask(const QRect& box, const QRect& within);
/// The cells in `within` that equal the one at `start` and join it by their sides.
TileGrid floodMask(const TileGrid& cells, QPoint start, const QRect& within, const Geometry& geometry);
TileGrid sameTileMask(const TileGrid& cells, Cell cell, const QRect& within);

/// The aligned square of `side` cells that holds `cell`.
QRect blockAt(QPoint cell, int side);

} // namespace tw
