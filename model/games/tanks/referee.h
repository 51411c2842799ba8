#pragma once

#include "model/sim/referee.h"

namespace tw::sim::tanks {

extern const Referee referee;

} // namespace tw::sim::tanks
