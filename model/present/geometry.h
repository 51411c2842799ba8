#pragma once

#include "model/sim/units.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tw::sim {

/// A place, a size or a way, in cells or in pixels.
struct Spot {
    double x = 0;
    double y = 0;

    constexpr Spot() = default;
    constexpr Spot(double across, double down) : x(across), y(down) {}
    constexpr explicit Spot(Point cell) : x(cell.x), y(cell.y) {}

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }
    Spot operator*(Spot factors) const { return {x * factors.x, y * factors.y}; }
    Spot operator/(double divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Spot&) const = default;

    Spot transposed() const { return {y, x}; }
    Spot atMost(Spot limit) const { return {std::min(x, limit.x), std::min(y, limit.y)}; }
    Spot atLeast(Spot limit) const { return {std::max(x, limit.x), std::max(y, limit.y)}; }
    double length() const { return std::hypot(x, y); }
    /// The length across plus the length down.
    double steps() const { return std::abs(x) + std::abs(y); }
};

struct Area {
    Spot corner; ///< The top left.
    Spot size;

    constexpr Area() = default;
    constexpr Area(Spot topLeft, Spot extent) : corner(topLeft), size(extent) {}
    constexpr Area(double x, double y, double width, double height) : corner(x, y), size(width, height) {}
    static Area between(Spot topLeft, Spot bottomRight) { return {topLeft, bottomRight - topLeft}; }
    static Area around(Spot centre, Spot size) { return {centre - size / 2, size}; }
    /// The cells from one to another, both included.
    static Area ofCells(Point a, Point b) {
        return between(Spot(a).atMost(Spot(b)), Spot(a).atLeast(Spot(b)) + Spot(1, 1));
    }

    /// The bottom right.
    Spot end() const { return corner + size; }
    Spot centre() const { return corner + size / 2; }
    bool isEmpty() const { return size.x <= 0 || size.y <= 0; }
    bool contains(Spot at) const { return at.x >= corner.x && at.y >= corner.y && at.x < end().x && at.y < end().y; }
    /// Larger by `before` at the top left, and by `after` at the bottom right.
    Area grown(Spot before, Spot after) const { return between(corner - before, end() + after); }
    Area grown(double margin) const { return grown({margin, margin}, {margin, margin}); }
    Area within(const Area& other) const { return between(corner.atLeast(other.corner), end().atMost(other.end())); }
    bool operator==(const Area&) const = default;
};

/// Takes (x, y) to `origin + across * x + down * y`.
struct Transform {
    Spot across{1, 0};
    Spot down{0, 1};
    Spot origin;

    /// Scales and then turns clockwise, about a place that stays where it is.
    static Transform about(Spot pivot, double degrees, Spot scale = {1, 1}) {
        const double angle = degrees * std::numbers::pi / 180;
        Transform turn{Spot(std::cos(angle), std::sin(angle)) * scale.x,
                       Spot(-std::sin(angle), std::cos(angle)) * scale.y};
        turn.origin = pivot - turn.wayOf(pivot);
        return turn;
    }
    Spot wayOf(Spot way) const { return across * way.x + down * way.y; }
    Spot placeOf(Spot place) const { return origin + wayOf(place); }
    Transform then(const Transform& next) const { return {next.wayOf(across), next.wayOf(down), next.placeOf(origin)}; }
};

inline double cellsOf(Length length) {
    return double(length) / CellLength;
}
inline Spot cellsOf(Vec place) {
    return {cellsOf(place.x), cellsOf(place.y)};
}
inline Spot midpointOf(Point cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}
inline Area areaOf(Point cell) {
    return {Spot(cell), {1, 1}};
}
inline Point cellUnder(Spot place) {
    return {int(std::floor(place.x)), int(std::floor(place.y))};
}
inline Spot stepOf(Direction direction) {
    return Spot(Point().moved(direction));
}
inline double degreesOf(Direction direction) {
    return 90.0 * int(direction);
}

/// Calls `visit(Point)` on each cell of an area of whole cells, row by row.
template <typename Visit>
void forEachCell(const Area& cells, Visit visit) {
    const Point first = cellUnder(cells.corner);
    const Point end = cellUnder(cells.end());
    for (int y = first.y; y < end.y; ++y)
        for (int x = first.x; x < end.x; ++x)
            visit(Point{x, y});
}

} // namespace tw::sim
