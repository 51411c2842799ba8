#pragma once

#include "model/level/level.h"

namespace tw {

/// A tile by the name of its tileset, which means the same in every map.
struct NamedTile {
    QString tileset;
    int id = 0;
};

struct TileSwap {
    NamedTile from;
    NamedTile to;
};

/// Tilesets with files of their own, from which one can be added to a map that lacks it.
using KnownTilesets = std::function<std::shared_ptr<const Tileset>(const QString& name)>;

/// In every layer, locked or not, and on tile objects, with flips kept. Gives the number of cells and objects.
/// Throws an EditRefused if there is something to replace, and no such tile to replace it with.
qint64 swapTile(Level& level, const TileSwap& swap, const KnownTilesets& known);
qint64 swapTile(ObjectTemplate& source, const TileSwap& swap, const KnownTilesets& known);

} // namespace tw
