#pragma once

#include "model/generate/steps.h"

namespace tw::generate {

/// The land of an edgeless map, of which any part can be made when it is needed.
struct Land {
    std::vector<Step> steps;
    Setting setting;

    /// By rows.
    std::vector<TileCode> cellsIn(const Area& area) const { return run(steps, area, setting).cells; }

    void serialize(auto& archive) { archive(steps, setting); }
};

} // namespace tw::generate
