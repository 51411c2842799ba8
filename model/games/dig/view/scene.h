#pragma once

#include "model/games/dig/game.h"
#include "model/present/display.h"

namespace tw::sim::dig {

/// `draft` is the program that is being put together, whose route is shown while the diver rests.
void paintScene(Easel& easel, const Game& game, const Program& draft);

/// At a moment in ticks.
Spot diverPlace(const Game& game, double time);
std::string artOf(const Game& game, const Treasure& treasure);
/// What it is worth now.
std::string badgeOf(const Game& game, const Treasure& treasure, const Words& words);

} // namespace tw::sim::dig
