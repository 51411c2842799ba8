#pragma once

#include <QImage>

namespace tw::formats {

/// The visible layers of the first frame of an Aseprite file, which LDtk takes as a tileset and neither Qt nor Tiled
/// can read. Null for a file that cannot be read, or whose tilemaps take their tiles from another file.
QImage firstFrameOfAseprite(QByteArrayView file);

} // namespace tw::formats
