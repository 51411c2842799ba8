#include "model/edit/cells/stamp.h"

#include "model/level/game_definition.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

/// Hexagonal tiles are flipped and then turned in sixths.
Cell turnedHexagon(Cell cell, Turn turn) {
    int sixths = ((cell.bits & Cell::FlipDiagonal) != 0 ? 1 : 0) + ((cell.bits & Cell::Turn120) != 0 ? 2 : 0);
    uint32_t bits = cell.bits & ~(Cell::FlipDiagonal | Cell::Turn120);
    switch (turn) {
    case Turn::Clockwise: sixths += 1; break;
    case Turn::Anticlockwise: sixths += 5; break;
    case Turn::FlipHorizontally:
    case Turn::FlipVertically:
        bits ^= turn == Turn::FlipHorizontally ? Cell::FlipHorizontal : Cell::FlipVertical;
        sixths = 6 - sixths;
        break;
    }
    if (sixths % 6 >= 3)
        bits ^= Cell::FlipHorizontal | Cell::FlipVertical;
    return {bits | (sixths % 3 == 1 ? Cell::FlipDiagonal : 0) | (sixths % 3 == 2 ? Cell::Turn120 : 0)};
}

QPoint turnedPlace(QPoint cell, Turn turn, QSize size) {
    switch (turn) {
    case Turn::FlipHorizontally: return {size.width() - 1 - cell.x(), cell.y()};
    case Turn::FlipVertically: return {cell.x(), size.height() - 1 - cell.y()};
    case Turn::Clockwise: return {size.height() - 1 - cell.y(), cell.x()};
    case Turn::Anticlockwise: break;
    }
    return {cell.y(), size.width() - 1 - cell.x()};
}

} // namespace

Cell turned(Cell cell, Turn turn, const Geometry& geometry) {
    if (cell.isEmpty())
        return cell;
    if (geometry.orientation == Orientation::Hexagonal)
        return turnedHexagon(cell, turn);
    if (turn == Turn::FlipHorizontally || turn == Turn::FlipVertically)
        return {cell.bits ^ (turn == Turn::FlipHorizontally ? Cell::FlipHorizontal : Cell::FlipVertical)};
    // A quarter turn is a transposition and then a flip, and a transposition swaps the flips that came before it.
    constexpr uint32_t both = Cell::FlipHorizontal | Cell::FlipVertical;
    const bool oneFlip = (cell.bits & both) != 0 && (cell.bits & both) != both;
    return {cell.bits ^ Cell::FlipDiagonal ^ (oneFlip ? both : 0) ^
            (turn == Turn::Clockwise ? Cell::FlipHorizontal : Cell::FlipVertical)};
}

Facing turned(Facing facing, Turn turn) {
    const int quarters = int(facing);
    switch (turn) {
    case Turn::FlipHorizontally: return Facing((4 - quarters) % 4);
    case Turn::FlipVertically: return Facing((6 - quarters) % 4);
    case Turn::Clockwise: return Facing((quarters + 1) % 4);
    case Turn::Anticlockwise: break;
    }
    return Facing((quarters + 3) % 4);
}

Stamp Stamp::of(Cell cell) {
    Plane plane;
    plane.cells.set({0, 0}, cell);
    return {{1, 1}, {plane}};
}

Stamp Stamp::captured(const Level& level, const QSet<LayerId>& layers, const TileGrid& mask) {
    const QRect area = mask.bounds();
    Stamp stamp{.size = area.size(), .origin = area.topLeft()};
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (!layers.contains(layer.id))
            return;
        const TileGrid cells = masked(clipped(layer.cells, area), mask);
        if (!cells.isEmpty())
            stamp.planes.push_back({layer.name, translated(cells, -area.topLeft())});
    });
    return stamp;
}

Stamp Stamp::turned(Turn turn, const Level& level) const {
    Stamp result{turn == Turn::Clockwise || turn == Turn::Anticlockwise ? size.transposed() : size, {}, origin};
    if (level.geometry.isStaggered()) {
        // A flip along the shifted lines swaps which of them stick out; across them, it reverses their order.
        const bool alongX = level.geometry.staggerAxis == StaggerAxis::X;
        const int lines = alongX ? size.width() : size.height();
        const Turn along = alongX ? Turn::FlipVertically : Turn::FlipHorizontally;
        const Turn across = alongX ? Turn::FlipHorizontally : Turn::FlipVertically;
        if (turn == along || (turn == across && lines % 2 == 0))
            result.origin += QPoint(1, 1);
    }
    for (const Plane& plane : planes) {
        TileGrid cells;
        plane.cells.forEachCell([&](QPoint place, Cell cell) {
            const bool keepsLook = level.game && level.game->tileOf(cell);
            cells.set(turnedPlace(place, turn, size), keepsLook ? cell : tw::turned(cell, turn, level.geometry));
        });
        result.planes.push_back({plane.layerName, cells});
    }
    return result;
}

Stamp Stamp::shapedFor(QPoint corner, const Geometry& geometry) const {
    const bool alongX = geometry.staggerAxis == StaggerAxis::X;
    const auto lineOf = [alongX](QPoint cell) { return alongX ? cell.x() : cell.y(); };
    const int lines = alongX ? size.width() : size.height();
    if (!geometry.isStaggered() || lines == 1 || lineOf(corner - origin) % 2 == 0)
        return *this;
    const QPoint step = alongX ? QPoint(0, 1) : QPoint(1, 0);
    Stamp result{size + QSize(step.x(), step.y()), {}, corner};
    for (const Plane& plane : planes) {
        TileGrid cells;
        plane.cells.forEachCell([&](QPoint place, Cell cell) {
            cells.set(geometry.isShifted(lineOf(origin + place)) ? place + step : place, cell);
        });
        result.planes.push_back({plane.layerName, cells});
    }
    return result;
}

} // namespace tw
