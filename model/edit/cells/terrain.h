#pragma once

#include "model/edit/cells/stamp.h"

namespace tw {

/// One colour of one Wang set of a level.
struct TerrainChoice {
    uint32_t firstGid = 0;
    int wangSet = 0;
    int color = 0; ///< From 1.

    bool operator==(const TerrainChoice&) const = default;
};

/// Chooses tiles whose corners and edges fit together.
class TerrainPainter {
public:
    /// Not valid when the level has no such set or colour.
    TerrainPainter(const Level& level, const TerrainChoice& choice, uint32_t seed);

    bool isValid() const { return !m_tiles.empty(); }
    const WangSet* wangSet() const { return m_set; }

    /// `cells` with all tiles that have the same colours made alike, so that a flood crosses a terrain's variations.
    TileGrid withoutVariations(const TileGrid& cells) const;
    /// The cells to write so that one place of `cell`, counted as in WangSet::Id, has the colour.
    TileGrid paintPlace(const TileGrid& cells, QPoint cell, int place) const;
    /// The cells to write so that all of `mask` has the colour, with transitions around it.
    TileGrid paintArea(const TileGrid& cells, const TileGrid& mask) const;

private:
    struct Candidate {
        WangSet::Id colors{};
        Cell cell;
        double weight = 1;
    };
    using Points = QHash<QPoint, uint8_t>;

    void addWithTurns(const Candidate& candidate, const Tileset& tileset);
    void measureTransitions();
    QPoint toLattice(QPoint cell) const;
    QPoint fromLattice(QPoint square) const;
    bool uses(int place) const;
    WangSet::Id colorsAt(const TileGrid& cells, QPoint square) const;
    std::vector<const Candidate*> bestFits(const WangSet::Id& fixed, const WangSet::Id& wished) const;
    const Candidate* pick(const std::vector<const Candidate*>& best, QPoint cell) const;
    void settle(const TileGrid& cells, Points fixed, TileGrid& result) const;

    Geometry m_geometry;
    const WangSet* m_set = nullptr;
    uint8_t m_color;
    uint32_t m_seed;
    std::vector<Candidate> m_tiles;
    QHash<uint32_t, WangSet::Id> m_colorsOfCell;
    std::vector<std::vector<int>> m_transitions; ///< The fewest tiles that lead from one colour to another.
};

} // namespace tw
