#pragma once

#include "model/level/level.h"

// Edits of the map as a whole.
namespace tw {

/// A plain map with one tile layer.
Level newMap(const Geometry& geometry);

/// Gives the map a new size, and moves all that it holds by `offset` cells. Cells that fall outside are dropped, and
/// with `dropObjects` so are objects.
void resizeMap(Level& level, QSize size, QPoint offset, bool dropObjects);
/// Keeps only `kept`, which becomes the whole map.
void cropMap(Level& level, const QRect& kept);
/// Moves the content of `layers` by `offset` cells. With `wrap`, what leaves a fixed map comes in on the other side.
void offsetLayers(Level& level, const QSet<LayerId>& layers, QPoint offset, bool wrap);
/// An infinite map that becomes fixed is sized and moved so that it keeps every cell.
void setInfinite(Level& level, bool infinite);

} // namespace tw
