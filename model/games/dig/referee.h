#pragma once

#include "model/sim/referee.h"

namespace tw::sim::dig {

extern const Referee referee;

} // namespace tw::sim::dig
