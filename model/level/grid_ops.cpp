#include "model/level/grid_ops.h"

namespace tw {

void overlay(TileGrid& target, const TileGrid& source) {
    combine(target, source, [](Cell, Cell cell) { return cell; });
}

void fillMasked(TileGrid& target, const TileGrid& mask, Cell cell) {
    combine(target, mask, [cell](Cell, Cell) { return cell; });
}

TileGrid masked(const TileGrid& grid, const TileGrid& mask) {
    TileGrid result;
    std::array<Cell, TileGrid::ChunkSide> cells;
    std::array<Cell, TileGrid::ChunkSide> marks;
    for (const QRect& chunk : grid.chunkAreas()) {
        for (QPoint start = chunk.topLeft(); start.y() <= chunk.bottom(); ++start.ry()) {
            grid.readRow(start, cells);
            mask.readRow(start, marks);
            for (size_t x = 0; x < cells.size(); ++x)
                cells[x] = marks[x].bits != 0 ? cells[x] : Cell{};
            result.writeRow(start, cells);
        }
    }
    return result;
}

TileGrid maskOf(const QRect& area) {
    TileGrid mask;
    mask.fill(area, Marked);
    return mask;
}

TileGrid translated(const TileGrid& grid, QPoint offset) {
    if (offset.isNull())
        return grid;
    TileGrid result;
    std::array<Cell, TileGrid::ChunkSide> cells;
    for (const QRect& chunk : grid.chunkAreas()) {
        for (QPoint start = chunk.topLeft(); start.y() <= chunk.bottom(); ++start.ry()) {
            grid.readRow(start, cells);
            result.writeRow(start + offset, cells);
        }
    }
    return result;
}

TileGrid clipped(const TileGrid& grid, const QRect& area) {
    TileGrid result = grid;
    std::array<Cell, TileGrid::ChunkSide> cells;
    for (const QRect& chunk : grid.chunkAreas()) {
        if (area.contains(chunk))
            continue;
        result.fill(chunk, {});
        const QRect kept = chunk & area;
        for (int y = kept.top(); y <= kept.bottom(); ++y) {
            const auto row = std::span(cells).first(kept.width());
            grid.readRow({kept.left(), y}, row);
            result.writeRow({kept.left(), y}, row);
        }
    }
    return result;
}

} // namespace tw
