#pragma once

#include "model/level/level.h"

#include <map>

namespace tw::formats {

/// How a Tiled file stores the cells of one layer. A Level knows only one way for all its layers.
struct CellStyle {
    CellEncoding encoding = CellEncoding::Csv;
    QList<QRect> chunks;
    /// Has a writer put something unreadable in place of the cells, for a faithful save that knows them to be
    /// unchanged. Should that ever get into the file, reading it back fails.
    bool isSkipped = false;
};

/// For each tile layer, bottom first.
using CellStyles = std::vector<CellStyle>;

/// The zlib data that a layer's cells were read from. A conversion hands it on, since compressing is its slowest part.
struct PackedLayer {
    TileGrid cells;
    std::map<std::array<int, 4>, QByteArray> blocks; ///< In base64, by their areas.

    static std::array<int, 4> keyOf(const QRect& area) { return {area.x(), area.y(), area.width(), area.height()}; }
};
using PackedLayers = std::vector<PackedLayer>;

} // namespace tw::formats
