#pragma once

#include "model/level/level.h"

namespace tw::test {

/// Four layers, from full to nearly empty, in runs of one tile. It writes its sheet to `imagePath`.
Level largeMap(const QString& imagePath, int side, int objects);

} // namespace tw::test
