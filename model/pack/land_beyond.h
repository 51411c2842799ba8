#pragma once

#include "model/generate/land.h"
#include "model/sim/description.h"

namespace tw {

/// Makes `land` what lies outside the terrain's designed area.
void surround(sim::Terrain& terrain, const generate::Land& land);

} // namespace tw
