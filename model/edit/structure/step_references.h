#pragma once

#include "model/level/level.h"

namespace tw {

/// Has the generator's steps name the tiles that they named in `before`, whose tilesets the level no longer has as they
/// were. `newGid` gives a tile's id in the level, or 0 where it is gone: the step then names no tile, which is a fault.
void renameStepTiles(Level& level, const Level& before, const std::function<uint32_t(uint32_t)>& newGid);

} // namespace tw
