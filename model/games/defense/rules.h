#pragma once

#include "model/sim/rules.h"

namespace tw::sim::defense {

extern const Rules rules;

} // namespace tw::sim::defense
