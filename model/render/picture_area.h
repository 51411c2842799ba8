#pragma once

#include "model/level/level.h"

namespace tw {

/// The part of the scene that an exported picture shows.
QRectF exportArea(const Level& level);
/// The part that shows where the map is used as an image. As in Tiled, it also holds the image layers.
QRectF sheetArea(const Level& level);

} // namespace tw
