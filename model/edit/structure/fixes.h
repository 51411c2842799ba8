#pragma once

#include "model/level/level.h"
#include "model/play/problem.h"

namespace tw {

/// Does to the level what a problem offers.
void applyFix(Level& level, const Fix& fix);
/// Makes the paths that were typed while the level had no file count from `folder`.
void anchorPaths(Level& level, const QString& folder);

} // namespace tw
