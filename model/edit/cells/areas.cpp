#include "model/edit/cells/areas.h"

#include <cmath>

namespace tw {
namespace {

/// The cell nearest to `start`, in the direction `step`, that ends the run of `target`.
int endOfRun(const TileGrid& cells, QPoint start, int step, int limit, Cell target) {
    std::array<Cell, TileGrid::ChunkSide> piece;
    for (int x = start.x();;) {
        const int first = x & ~(TileGrid::ChunkSide - 1);
        cells.readRow({first, start.y()}, piece);
        for (; x >= first && x < first + TileGrid::ChunkSide; x += step) {
            if (piece[x - first] != target)
                return x - step;
            if (x == limit)
                return x;
        }
    }
}

/// On a staggered grid, a cell's neighbours depend on whether its line is shifted.
TileGrid floodStaggered(const TileGrid& cells, QPoint start, const QRect& within, const Geometry& geometry) {
    const Cell target = cells.at(start);
    const bool alongX = geometry.staggerAxis == StaggerAxis::X;
    TileGrid mask = maskOf({start, start});
    for (QList<QPoint> open{start}; !open.isEmpty();) {
        const QPoint cell = open.takeLast();
        const int side = geometry.isShifted(alongX ? cell.x() : cell.y()) ? 1 : -1;
        const QPoint steps[] = {{0, -1}, {0, 1}, {side, -1}, {side, 1}, {-1, 0}, {1, 0}};
        for (const QPoint step : std::span(steps).first(geometry.orientation == Orientation::Hexagonal ? 6 : 4)) {
            const QPoint next = cell + (alongX ? step.transposed() : step);
            if (within.contains(next) && cells.at(next) == target && mask.at(next).isEmpty()) {
                mask.set(next, Marked);
                open.append(next);
            }
        }
    }
    return mask;
}

} // namespace

QRect fillableArea(const Level& level, const TileGrid& selection) {
    QRect area({0, 0}, level.geometry.size);
    if (level.geometry.infinite)
        area = selection.isEmpty() ? area | level.usedCells() : selection.bounds();
    return qint64(area.width()) * area.height() > MostCellsAtOnce ? QRect() : area;
}

QList<QPoint> cellsOnLine(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
    QList<QPoint> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.append(from + way * (double(step) / steps));
    return cells;
}

QList<QPoint> joinedBySides(const QList<QPoint>& line) {
    QList<QPoint> cells;
    for (const QPoint cell : line) {
        if (!cells.isEmpty() && cells.last().x() != cell.x() && cells.last().y() != cell.y())
            cells.append({cell.x(), cells.last().y()});
        cells.append(cell);
    }
    return cells;
}

TileGrid ellipseMask(const QRect& box, const QRect& within) {
    TileGrid mask;
    for (int row = 0; row < box.height(); ++row) {
        const double height = (2.0 * row + 1) / box.height() - 1;
        const int inset =
            std::min(qRound(box.width() * (1 - std::sqrt(1 - height * height)) / 2), (box.width() - 1) / 2);
        mask.fill(QRect(box.left() + inset, box.top() + row, box.width() - 2 * inset, 1) & within, Marked);
    }
    return mask;
}

TileGrid floodMask(const TileGrid& cells, QPoint start, const QRect& within, const Geometry& geometry) {
    if (!within.contains(start))
        return {};
    if (geometry.isStaggered())
        return floodStaggered(cells, start, within, geometry);
    const Cell target = cells.at(start);
    TileGrid mask;
    std::vector<Cell> row;
    for (QList<QPoint> open{start}; !open.isEmpty();) {
        const QPoint seed = open.takeLast();
        if (!mask.at(seed).isEmpty())
            continue;
        const int left = endOfRun(cells, seed, -1, within.left(), target);
        row.assign(endOfRun(cells, seed, 1, within.right(), target) - left + 1, Marked);
        mask.writeRow({left, seed.y()}, row);
        for (const int y : {seed.y() - 1, seed.y() + 1}) {
            if (y < within.top() || y > within.bottom())
                continue;
            cells.readRow({left, y}, row);
            for (size_t x = 0; x < row.size(); ++x)
                if (row[x] == target && (x == 0 || row[x - 1] != target))
                    open.append({left + int(x), y});
        }
    }
    return mask;
}

TileGrid sameTileMask(const TileGrid& cells, Cell cell, const QRect& within) {
    if (!cell.isEmpty())
        return clipped(mapped(cells, [cell](Cell other) { return other == cell ? Marked : Cell{}; }), within);
    TileGrid mask = maskOf(within);
    fillMasked(mask, cells, {});
    return mask;
}

QRect blockAt(QPoint cell, int side) {
    const auto floored = [side](int at) { return at - (at % side + side) % side; };
    return {floored(cell.x()), floored(cell.y()), side, side};
}

} // namespace tw
