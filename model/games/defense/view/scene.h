#pragma once

#include "model/games/defense/game.h"
#include "model/present/display.h"

namespace tw::sim::defense {

/// `offer` is what a click would do now.
void paintScene(Easel& easel, const Game& game, const Hand& hand, const std::optional<Input>& offer);

} // namespace tw::sim::defense
