#pragma once

#include "model/pack/pack.h"
#include "model/play/replay.h"

namespace tw {

/// For a level that can start. The run ends where `play` would end it.
Pack packOf(const Level& level, const std::optional<Replay>& replay = {});

} // namespace tw
