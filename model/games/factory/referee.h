#pragma once

#include "model/sim/referee.h"

namespace tw::sim::factory {

extern const Referee referee;

} // namespace tw::sim::factory
