#pragma once

#include "model/level/tileset.h"

namespace tw::formats {

/// How Ogmo cuts an image into tiles. The separation also lies before the first tile, inside the margin.
struct OgmoCut {
    QSize tile;
    QSize separation;
    QSize margin;
};

struct OgmoSheet {
    std::shared_ptr<const Tileset> tileset;
    int columns = 0; ///< As Ogmo counts them, which may be fewer than the tileset has. 0 where that is not known.

    /// Of the tile that Ogmo gives this number.
    qint64 idOf(qint64 number) const;
};

/// A sheet where Tiled's way of cutting can say the same, else a collection of the image's parts.
OgmoSheet ogmoSheet(const QString& name, const ImageRef& image, const OgmoCut& cut);

} // namespace tw::formats
