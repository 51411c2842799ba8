#pragma once

#include "model/level/level.h"

#include <atomic>

// The editor marks what it changes. Tiled, a spreadsheet and a text editor do not, so their edits are found by
// comparing the level with what its steps make.
namespace tw {

/// Marks as made by hand each cell and thing that differs from the steps' result.
void markOutsideEdits(Level& level, const std::atomic<bool>* cancelled);
/// Whether a step makes the waves, but the table holds others.
bool hasWavesOfItsOwn(const Level& level);

} // namespace tw
