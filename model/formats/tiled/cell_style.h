#pragma once

#include "model/level/level.h"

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

} // namespace tw::formats
