#include "model/render/animation.h"

namespace tw {

ShownFrame frameAt(const std::vector<Frame>& frames, qint64 milliseconds) {
    qint64 period = 0;
    for (const Frame& frame : frames)
        period += std::max(0, frame.milliseconds);
    qint64 end = period > 0 ? -(milliseconds % period) : 0;
    for (const Frame& frame : frames)
        if (end += std::max(0, frame.milliseconds); end > 0)
            return {frame.tile, end};
    return {frames.front().tile, 0};
}

ShownFrames framesAt(const Level& level, qint64 milliseconds) {
    ShownFrames shown;
    for (const TilesetRef& used : level.tilesets)
        for (const auto& [id, tile] : used.tileset->tiles)
            if (!tile.animation.empty())
                shown.insert(used.cellOf(id).bits, used.cellOf(frameAt(tile.animation, milliseconds).tile).bits);
    return shown;
}

} // namespace tw
