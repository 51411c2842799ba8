#pragma once

#include "model/design/regenerate.h"

namespace tw {

/// Gives the level `generator`, and what it makes wherever nothing is marked as made by hand.
void runSteps(Level& level, const Generator& generator, const RegenerateOptions& options);

} // namespace tw
