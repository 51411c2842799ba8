#pragma once

#include "model/edit/properties/property_row.h"

// What the tileset editor shows. Each is empty where the level has no such thing.
namespace tw {

PropertyRows tilesetRows(const Level& level, uint32_t firstGid);
PropertyRows tileRows(const Level& level, uint32_t firstGid, const QList<int>& tiles);
PropertyRows frameRows(const Level& level, uint32_t firstGid, int tile);
/// `color` counts from 1; with 0 only the set is shown.
PropertyRows wangRows(const Level& level, uint32_t firstGid, int wangSet, int color);

} // namespace tw
