#pragma once

#include "model/level/level.h"

// Edits of which tilesets a level has, with its cells kept on their tiles.
namespace tw {

/// Adds the tileset after the others, unless the level has it already. Gives its first id.
uint32_t addTileset(Level& level, const std::shared_ptr<const Tileset>& tileset);
/// Whether any cell or object shows one of its tiles.
bool usesTileset(const Level& level, uint32_t firstGid);
/// Also empties the cells, and removes the objects, that show its tiles.
void removeTileset(Level& level, uint32_t firstGid);
/// Empties the cells, and removes the objects, that show these tiles of one tileset.
void eraseTiles(Level& level, uint32_t firstGid, const QSet<int>& ids);
/// Puts another version in a tileset's place. Ids move where it has outgrown its range, or its sheet has other columns,
/// and generator steps go on naming the same tiles.
void replaceTileset(Level& level, uint32_t firstGid, const std::shared_ptr<const Tileset>& tileset);
/// Moves the later tilesets on, where this one has more tiles than there are ids before the next.
void makeRoomForTiles(Level& level, uint32_t firstGid);
/// A cell of one version of a level as another numbers it. Empty where that has lost the tile.
Cell followedCell(const Level& before, const Level& after, Cell cell);
/// A cell of `source` as `level` numbers it, with its tileset added if need be.
Cell adoptCell(Level& level, const Level& source, Cell cell);
/// The tileset cut afresh for a sheet of `size`, with all that it says about its tiles kept on them.
Tileset withSheetSize(const Tileset& tileset, QSize size);
/// A collection with these images added. Throws a FileError for one that cannot be read.
Tileset withImages(Tileset collection, const QStringList& paths);

} // namespace tw
