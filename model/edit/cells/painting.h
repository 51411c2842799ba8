#pragma once

#include "model/edit/cells/stamp.h"

namespace tw {

/// What every tile tool obeys.
struct PaintRules {
    LayerId layer;
    std::optional<TileGrid> selection;
    bool mirrorLeftRight = false;
    bool mirrorTopBottom = false;
    /// Picks among the stamp's tiles by their probability. A cell's pick follows from the seed and its place alone.
    std::optional<uint32_t> randomSeed;
};

/// Cells that a tool is about to write, in map positions. It is shown as the ghost, and then applied as it is.
struct Patch {
    std::vector<Stamp::Plane> planes;
    bool erases = false;
};

/// The stamp repeated from `origin` over the cells of `mask`.
Patch stampPatch(const Level& level, const PaintRules& rules, const Stamp& stamp, const TileGrid& mask, QPoint origin);
Patch erasePatch(const Level& level, const PaintRules& rules, const TileGrid& mask);
/// Exactly these cells, as far as the rules allow.
Patch cellsPatch(const Level& level, const PaintRules& rules, const TileGrid& cells);

/// Writes to the rules' layer; a patch of several planes goes to the layers of their names, which are added if need be.
void applyPatch(Level& level, const PaintRules& rules, const Patch& patch);
/// Lifts the cells under `mask` from `layers` and puts them down `offset` away.
void moveCells(Level& level, const QSet<LayerId>& layers, const TileGrid& mask, QPoint offset, bool keepOriginal);
/// The cells that show the tile of `wanted`, flipped or not.
TileGrid findTile(const TileGrid& cells, const std::optional<TileGrid>& selection, Cell wanted);
enum class LockedLayers { Spare, Change };
/// Turns every `from` in `layers` into `to`, with its flips kept.
void replaceTile(Level& level, const QSet<LayerId>& layers, const std::optional<TileGrid>& selection, Cell from,
                 Cell to, LockedLayers locked = LockedLayers::Spare);

} // namespace tw
