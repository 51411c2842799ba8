#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

namespace tw {

/// Ogmo Editor 3. A level file holds only numbers and names. Tilesets, colours and sizes are in its project, which is
/// looked for in the level's folder, above it, and beside it.
extern const FormatInfo OgmoFormat;

} // namespace tw
