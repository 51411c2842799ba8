#pragma once

#include "model/edit/cells/stamp.h"

namespace tw {

class TileArt;

/// Flips objects, or gives them a quarter turn, about the middle of them all. A game's things turn where they stand.
void turnObjects(Level& level, const QSet<ObjectId>& ids, Turn turn, TileArt& art);

} // namespace tw
