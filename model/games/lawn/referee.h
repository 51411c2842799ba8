#pragma once

#include "model/sim/referee.h"

namespace tw::sim::lawn {

extern const Referee referee;

} // namespace tw::sim::lawn
