#pragma once

#include "model/sim/rules.h"

namespace tw {

/// Null for a game that has only a definition.
const sim::Rules* rulesOf(std::string_view game);

} // namespace tw
