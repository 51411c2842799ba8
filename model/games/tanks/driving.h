#pragma once

#include "model/games/tanks/state.h"

// How any tank moves among walls and other tanks.
namespace tw::sim::tanks {

/// Whether a tank at `corner` would touch no tank but the one with the id `self`.
bool isClearOfTanks(const State& state, Vec corner, int self);
/// How far the tank's front is from the next grid line ahead; 0 when it is on one.
Length wayToGridLine(const Tank& tank);
/// What stops a tank at the next grid line in `direction`, with the edge as steel; else Empty.
Tile wallAhead(const State& state, const Tank& tank, Direction direction);
/// Moves the tank ahead by up to `distance`, which is at most a cell, and gives how far it came.
Length drive(const State& state, Tank& tank, Length distance);
/// Turns the tank, and lines it up with the grid when it changes between across and along.
void turn(const State& state, Tank& tank, Direction facing);

} // namespace tw::sim::tanks
