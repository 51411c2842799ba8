#pragma once

#include "model/formats/io/limits.h"
#include "model/formats/syntax/tree.h"
#include "model/level/level.h"

namespace tw::formats {

/// Lays tiles that sit anywhere, and on top of each other, into as few tile layers as keep the picture the same.
/// A layer has one tile a cell, one offset and one opacity, whereas LDtk and Ogmo are freer.
class TileStack {
public:
    /// Each new layer counts against `budget`, and one too many fails at `place`.
    TileStack(const Geometry& geometry, limits::CellBudget& budget, Node place)
        : m_geometry(geometry), m_budget(budget), m_place(place) {}

    /// Over all that came before. `area` is in pixels.
    void add(Cell cell, const QRect& area, double opacity = 1);
    bool isEmpty() const { return m_layers.empty(); }
    /// One tile layer, or a group of them.
    Layer take(const QString& name);

private:
    size_t addLayer(QPoint offset, double opacity);

    const Geometry& m_geometry;
    limits::CellBudget& m_budget;
    Node m_place;
    std::vector<Layer> m_layers;
    std::map<std::tuple<int, int, double>, std::vector<size_t>> m_byLook;
    TileGrid m_heights; ///< For each cell, how many layers up the topmost tile that touches it is.
};

/// Gives each tileset of a level that is being imported its range of global ids.
uint32_t addTileset(Level& level, std::shared_ptr<const Tileset> set, Node place);

/// Adds the collection that the level's objects show. It is complete only at the end of an import, so until this call
/// their tiles count from 1.
void addObjectPictures(Level& level, Tileset pictures, Node place);

} // namespace tw::formats
