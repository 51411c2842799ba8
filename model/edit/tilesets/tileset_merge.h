#pragma once

#include "model/level/tileset.h"

namespace tw {

/// Both sides' changes to `base`. Where they changed one value, `mine` counts.
Tileset mergedTileset(const Tileset& base, const Tileset& mine, const Tileset& theirs);

} // namespace tw
