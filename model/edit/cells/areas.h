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
/// The same line with a cell added at each slanting step, so that every cell shares a side with the next.
QList<QPoint> joinedBySides(const QList<QPoint>& line);
TileGrid ellipseMask(const QRect& box, const QRect& within);
/// The cells in `within` that equal the one at `start` and join it by their sides.
TileGrid floodMask(const TileGrid& cells, QPoint start, const QRect& within, const Geometry& geometry);
TileGrid sameTileMask(const TileGrid& cells, Cell cell, const QRect& within);

/// The aligned square of `side` cells that holds `cell`.
QRect blockAt(QPoint cell, int side);

/// Calls `cellAt(QPoint)` for each marked place, and gives the grid of the results.
template <typename CellAt>
TileGrid gridOver(const TileGrid& mask, const CellAt& cellAt) {
    TileGrid grid;
    std::array<Cell, TileGrid::ChunkSide> row;
    for (const QRect& chunk : mask.chunkAreas()) {
        for (int y = chunk.top(); y <= chunk.bottom(); ++y) {
            mask.readRow({chunk.left(), y}, row);
            for (int x = 0; x < TileGrid::ChunkSide; ++x)
                if (row[x].bits != 0)
                    row[x] = cellAt(QPoint(chunk.left() + x, y));
            grid.writeRow({chunk.left(), y}, row);
        }
    }
    return grid;
}

} // namespace tw
