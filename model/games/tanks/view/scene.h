#pragma once

#include "model/games/tanks/game.h"
#include "model/present/display.h"

namespace tw::sim::tanks {

constexpr Spot TankSize(TankCells, TankCells);

inline std::string artOf(const Player& player) {
    return "player" + std::to_string(player.number);
}

/// `picked` is the id of the tank that is inspected.
void paintScene(Easel& easel, const Game& game, int picked);

} // namespace tw::sim::tanks
