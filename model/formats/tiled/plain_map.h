#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

// A Level holds more than a Tiled map. The rest travels in custom properties whose names start with "tilewright.",
// which Tiled keeps, and a game's art travels as ordinary tilesets.
namespace tw::formats {

/// The level with no game, settings, tables or generator. The game's art is embedded.
Level asPlainMap(const Level& level, const WriteJob& job);
/// The inverse, for a map just read. Leaves any other map as it is. Faults are reported at `root`.
void restoreFromPlainMap(Level& level, Node root, const ReadJob& job);

/// Replaces the game's tileset by a sheet, and gives each thing a tile that shows it.
void addGameArt(Level& map, const Level& level, const WriteJob& job);
/// The inverse, once `level.game` and its tables are set.
void removeGameArt(Level& level, Node root);

void embedTilesets(Level& level);
/// Has each tileset begin where the one before it ends, as Tiled numbers them. Loaders of Lua count on it.
void closeGapsBetweenTilesets(Level& level);
/// Gives each instance all that it takes from its template, for formats that have no templates.
void detachTemplates(Level& level);
/// Only TMX can embed an image, and Tiled and most engines do not show one that it does.
void moveImagesToFiles(Level& level, const WriteJob& job);
void moveImagesToFiles(Tileset& set, const WriteJob& job);
/// The first global id above all of the level's tilesets.
uint32_t nextFirstGid(const Level& level);

} // namespace tw::formats
