#pragma once

#include "model/level/level.h"

namespace tw {

/// For each animated tile's global id, that of the tile which it shows for now.
using ShownFrames = QHash<uint32_t, uint32_t>;

struct ShownFrame {
    int tile = 0;
    qint64 millisecondsLeft = 0;
};

/// `frames` is not empty. Frames that take no time at all stay on the first, with nothing left.
ShownFrame frameAt(const std::vector<Frame>& frames, qint64 milliseconds);
ShownFrames framesAt(const Level& level, qint64 milliseconds);

} // namespace tw
