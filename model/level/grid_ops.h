#pragma once

#include "model/level/tile_grid.h"

#include <vector>

// Whole-grid operations. A mask is a grid whose cells are either empty or `Marked`.
namespace tw {

constexpr Cell Marked{1};

/// Sets each cell of `target` under a non-empty cell of `source` to `merge(targetCell, sourceCell)`.
template <typename Merge>
void combine(TileGrid& target, const TileGrid& source, const Merge& merge) {
    std::array<Cell, TileGrid::ChunkSide> above;
    std::array<Cell, TileGrid::ChunkSide> below;
    for (const QRect& chunk : source.chunkAreas()) {
        for (QPoint start = chunk.topLeft(); start.y() <= chunk.bottom(); ++start.ry()) {
            source.readRow(start, above);
            target.readRow(start, below);
            for (size_t x = 0; x < below.size(); ++x)
                if (above[x].bits != 0)
                    below[x] = merge(below[x], above[x]);
            target.writeRow(start, below);
        }
    }
}

/// `grid` with each non-empty cell replaced by `change(cell)`.
template <typename ChangeCell>
TileGrid mapped(const TileGrid& grid, const ChangeCell& change) {
    TileGrid result = grid;
    combine(result, grid, [&change](Cell, Cell cell) { return change(cell); });
    return result;
}

/// Lays the non-empty cells of `source` over `target`.
void overlay(TileGrid& target, const TileGrid& source);
/// Sets the cells under `mask` to `cell`.
void fillMasked(TileGrid& target, const TileGrid& mask, Cell cell);
/// The cells of `grid` that lie under `mask`.
TileGrid masked(const TileGrid& grid, const TileGrid& mask);
TileGrid maskOf(const QRect& area);
TileGrid translated(const TileGrid& grid, QPoint offset);
TileGrid clipped(const TileGrid& grid, const QRect& area);

} // namespace tw
