#pragma once

#include "model/games/factory/game.h"
#include "model/games/factory/view/land_cache.h"
#include "model/present/easel.h"

#include <unordered_map>

namespace tw::sim::factory {

inline Area footprintOf(const Building& building) {
    return Area::ofCells(building.cell, building.cells().back());
}

/// Draws a factory: in full up close, and as flat colour far out. It holds for one level.
class Scene {
public:
    void paint(Easel& easel, const Game& game);
    /// A building that is not there yet. `feed` is the way that items would travel onto a belt.
    void paintGhost(Easel& easel, const Building& building, Direction feed);

private:
    void paintFlat(Easel& easel, const Game& game);
    /// Gives the buildings in view.
    std::vector<const Building*> paintLand(Easel& easel, const Game& game);
    void paintBelt(Easel& easel, const Building& belt, unsigned feeds, double travelled);
    void paintItems(Easel& easel, const Site& site, const BeltLine& line);
    void paintItem(Easel& easel, const Site& site, Item item, Spot place);

    LandCache m_land;
    std::unordered_map<unsigned, Picture> m_belts;
    std::map<Shape, Picture> m_shapes;
    std::map<Colour, Picture> m_dyes;
};

} // namespace tw::sim::factory
