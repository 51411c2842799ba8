#pragma once

#include "model/formats/ldtk/ldtk_definitions.h"
#include "model/formats/ldtk/ldtk_records.h"

// From the layers that an LDtk layer became, back to its own tiles and values.
namespace tw::formats {

/// A tile as it shows, whichever layer of a stack holds it.
struct ShownTile {
    QPointF corner; ///< The top left one, in the level's pixels.
    QString tileset;
    int id = 0;
    uint32_t flips = 0;
    double opacity = 1; ///< Within its group.

    bool operator==(const ShownTile&) const = default;
};

/// By row and column, and then from the bottom of the stack up. Empty for a null layer.
std::vector<ShownTile> shownTilesOf(const Level& level, const Layer* layer);

/// Each leaves out, and counts in `misfits`, what is off the layer's grid, or not of its tileset or values.
std::vector<LdtkTile> gridTilesOf(std::span<const ShownTile> shown, Node instance, LdtkDefinitions& definitions,
                                  qint64& misfits);
std::vector<uint32_t> intGridOf(std::span<const ShownTile> shown, Node instance, const LdtkDefinitions& definitions,
                                qint64& misfits);

} // namespace tw::formats
