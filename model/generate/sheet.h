#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tw::generate {

/// Whatever number the caller gives a tile. 0 is an empty cell.
using TileCode = uint32_t;

struct Spot {
    int x = 0;
    int y = 0;
    bool operator==(const Spot&) const = default;

    void serialize(auto& archive) { archive(x, y); }
};

/// A block of cells. `right` and `bottom` are just outside it.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return std::max(0, right - left); }
    int height() const { return std::max(0, bottom - top); }
    bool contains(Spot spot) const { return spot.x >= left && spot.x < right && spot.y >= top && spot.y < bottom; }
    Area grown(int margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
    Area within(const Area& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    bool operator==(const Area&) const = default;

    void serialize(auto& archive) { archive(left, top, right, bottom); }
};

/// Rounds toward minus infinity, so that blocks keep their size across zero.
constexpr int floorDivide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// A thing that a step put down.
struct Spawned {
    Spot spot;
    int kind = 0;        ///< The caller's number for it.
    uint32_t chance = 0; ///< A random number of its own, to draw its fields from.
    bool operator==(const Spawned&) const = default;
};

/// The part of the map that steps are making.
struct Sheet {
    explicit Sheet(const Area& covered) : area(covered), cells(size_t(covered.width()) * covered.height()) {}

    std::span<TileCode> row(int y) {
        return std::span(cells).subspan(size_t(y - area.top) * area.width(), area.width());
    }
    TileCode& at(Spot spot) { return cells[size_t(spot.y - area.top) * area.width() + (spot.x - area.left)]; }

    Area area;
    std::vector<TileCode> cells;
    std::vector<Spawned> things;
};

} // namespace tw::generate
