#pragma once

#include "model/sim/referee.h"

namespace tw::sim::defense {

extern const Referee referee;

} // namespace tw::sim::defense
