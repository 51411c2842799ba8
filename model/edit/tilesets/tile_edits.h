#pragma once

#include "model/level/level.h"

// Edits of what one tileset says about its tiles.
namespace tw {

/// Null when no tileset of the level starts at that id.
const TilesetRef* findTileset(const Level& level, uint32_t firstGid);
/// Replaces a tileset by a changed copy.
void changeTileset(Level& level, uint32_t firstGid, const std::function<void(Tileset&)>& change);
/// A tile of a sheet keeps an entry only while there is something to say about it.
void changeTile(Tileset& tileset, int id, const std::function<void(Tile&)>& change);
/// Takes images out of a collection, and out of its animations and terrains.
void removeImages(Tileset& collection, const QSet<int>& ids);

/// Whether a set of this type gives a colour to a place, counted as in WangSet::Id.
bool hasPlace(WangSet::Type type, int place);
/// Colour 0 clears the place.
void markPlace(WangSet& set, int tile, int place, int color);
/// Adds a colour that is easy to tell from the others.
void addWangColor(WangSet& set);
/// `color` counts from 1. The later colours keep their tiles.
void removeWangColor(WangSet& set, int color);

} // namespace tw
