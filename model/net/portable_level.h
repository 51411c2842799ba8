#pragma once

#include "model/level/level.h"

namespace tw::net {

/// Only what play needs: the game's own tiles, its things with their fields, its settings and its tables. It names no
/// file and holds no picture, and none of the designer's notes go with it.
Level portable(const Level& level);
bool hasSecondPlayer(const Level& level);

} // namespace tw::net
