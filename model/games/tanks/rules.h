#pragma once

#include "model/sim/rules.h"

namespace tw::sim::tanks {

extern const Rules rules;

} // namespace tw::sim::tanks
