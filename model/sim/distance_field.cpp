#include "model/sim/distance_field.h"

#include <queue>

namespace tw::sim {

DistanceField::DistanceField(Point size, Point goal, const std::function<int(Point)>& costOf)
    : m_distances(size, Unreached) {
    if (!m_distances.contains(goal))
        return;
    using Reached = std::pair<int, Point>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    m_distances[goal] = 0;
    open.emplace(0, goal);
    while (!open.empty()) {
        const auto [soFar, cell] = open.top();
        open.pop();
        for (const Direction direction : AllDirections) {
            // The cost belongs to the cell, so the first way to reach it is the cheapest.
            const Point next = cell.moved(direction);
            if (!m_distances.contains(next) || reaches(next))
                continue;
            if (const int cost = costOf(next); cost != Impassable) {
                m_distances[next] = soFar + cost;
                open.emplace(soFar + cost, next);
            }
        }
    }
}

std::optional<Direction> DistanceField::downhill(Point cell, Direction preferred) const {
    std::optional<Direction> best;
    int least = distance(cell);
    for (int turn = 0; turn < 4; ++turn) {
        const Direction direction = turned(preferred, turn);
        if (const int there = distance(cell.moved(direction)); there < least) {
            least = there;
            best = direction;
        }
    }
    return best;
}

std::vector<Point> DistanceField::routeFrom(Point start) const {
    if (!reaches(start))
        return {};
    std::vector<Point> route{start};
    for (auto way = downhill(start, Direction::Up); way; way = downhill(route.back(), *way))
        route.push_back(route.back().moved(*way));
    return route;
}

} // namespace tw::sim
