#pragma once

#include "model/sim/rules.h"

namespace tw::sim::dig {

extern const Rules rules;

} // namespace tw::sim::dig
