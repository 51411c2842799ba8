#pragma once

#include "model/sim/rules.h"

namespace tw::sim::factory {

extern const Rules rules;

} // namespace tw::sim::factory
