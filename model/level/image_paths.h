#pragma once

#include "model/level/level.h"

namespace tw {

/// The image files that the level's tilesets and image layers show, each once.
QSet<QString> imagePathsOf(const Level& level);

} // namespace tw
