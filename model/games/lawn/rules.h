#pragma once

#include "model/sim/rules.h"

namespace tw::sim::lawn {

extern const Rules rules;

} // namespace tw::sim::lawn
