#pragma once

#include "model/games/lawn/game.h"
#include "model/present/display.h"

namespace tw::sim::lawn {

/// `offer` is what a click would do now.
void paintScene(Easel& easel, const Game& game, const Hand& hand, const std::optional<Input>& offer);
/// A zombie that was killed at `front`. `left` falls from 1 to 0.
void paintFall(Easel& easel, Spot front, double left);

} // namespace tw::sim::lawn
