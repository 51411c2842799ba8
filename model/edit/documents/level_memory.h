#pragma once

#include "model/level/level.h"

// What it costs to keep two versions of a level.
namespace tw {

/// Lets the cells that were written since `earlier` share their memory where they are alike.
void shareAlikeCells(Level& level, const Level& earlier);
/// About how much memory the level holds beyond what it has in common with `other`.
qsizetype bytesBeyond(const Level& level, const Level& other);

} // namespace tw
