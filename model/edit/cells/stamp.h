#pragma once

#include "model/level/game_level.h"

namespace tw {

enum class Turn { FlipHorizontally, FlipVertically, Clockwise, Anticlockwise };

/// A cell's tile after a flip or a quarter turn.
Cell turned(Cell cell, Turn turn, const Geometry& geometry);
Facing turned(Facing facing, Turn turn);

/// A block of tiles to paint with. Its empty cells leave the map alone.
struct Stamp {
    struct Plane {
        QString layerName; ///< Where a stamp of several planes paints this one.
        TileGrid cells;    ///< From (0, 0).
        bool operator==(const Plane&) const = default;
    };

    QSize size{0, 0};
    std::vector<Plane> planes;
    QPoint origin; ///< Where it was captured, which on a staggered map decides its shape.

    static Stamp of(Cell cell);
    /// The cells under `mask` in those of `layers` that hold any.
    static Stamp captured(const Level& level, const QSet<LayerId>& layers, const TileGrid& mask);

    bool isEmpty() const { return planes.empty(); }
    Cell firstCell() const { return isEmpty() ? Cell() : planes.front().cells.at({0, 0}); }
    /// A game's tiles have no direction, so they only change places.
    Stamp turned(Turn turn, const Level& level) const;
    /// The stamp that keeps this one's look when its corner goes to `corner`.
    Stamp shapedFor(QPoint corner, const Geometry& geometry) const;

    bool operator==(const Stamp&) const = default;
};

} // namespace tw
