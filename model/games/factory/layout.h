#pragma once

#include "model/games/factory/recipe.h"
#include "model/sim/random.h"

namespace tw::sim::factory {

/// Finds room for production lines on the land round the hub. A recipe is a tree, so its belts need never cross.
class Layout {
public:
    /// For a level that has a hub.
    Layout(const Plan& plan, Effort& effort);

    /// Takes note of what stands in the game, forgetting earlier lines that it does not have.
    void survey(const Site& site);
    /// The buildings of one more line from miners to the hub, without their tools. Empty when none was found.
    std::vector<Building> addLine(const Recipe& recipe, bool hasTrash, Random& random);

private:
    /// A free cell, and the way that an item must leave it.
    struct Outlet {
        Point cell;
        Direction heading = Direction::Up;
    };

    bool isFree(Point cell) const { return m_taken.valueOr(cell - m_origin, 1) == 0; }
    void take(Point cell);
    void add(const Building& building);
    std::vector<Outlet> hubOutlets() const;
    /// Brings what `recipe` makes to one of the outlets.
    bool supply(const Recipe& recipe, const std::vector<Outlet>& outlets, Random& random);
    bool fits(const Recipe& recipe, const Building& machine, const std::vector<Outlet>& belts) const;
    bool supplyParts(const Recipe& recipe, const Building& machine, Random& random);
    /// Lays a belt from a free cell to the hub.
    bool drain(Point from);

    Effort& m_effort;
    Point m_hub;
    Point m_origin; ///< Of the grids.
    std::vector<std::string> m_tileNames;
    Grid<TileNumber> m_land;
    Grid<uint8_t> m_taken;
    bool m_hasTrash = false;
    std::vector<Building> m_line;
    std::vector<Point> m_takenByLine;
};

} // namespace tw::sim::factory
