#pragma once

#include "model/sim/grid.h"

#include <functional>
#include <optional>

namespace tw::sim {

/// The cheapest way to one goal from every cell of a map, in steps up, right, down and left.
class DistanceField {
public:
    static constexpr int Impassable = 0;

    DistanceField() = default;
    /// `costOf` is what it costs to be in a cell: at least 1, or Impassable. The goal is always passable.
    DistanceField(Point size, Point goal, const std::function<int(Point)>& costOf);

    bool reaches(Point cell) const { return distance(cell) != Unreached; }
    int distance(Point cell) const { return m_distances.valueOr(cell, Unreached); }
    /// The first step of the way, which is `preferred` where that is as good as any. None at the goal or with no way.
    std::optional<Direction> downhill(Point cell, Direction preferred) const;
    /// The cells from `start` to the goal, going straight where it can. Empty with no way.
    std::vector<Point> routeFrom(Point start) const;

private:
    static constexpr int Unreached = INT32_MAX;

    Grid<int> m_distances;
};

} // namespace tw::sim
