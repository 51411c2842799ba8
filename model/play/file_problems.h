#pragma once

#include "model/level/level.h"
#include "model/play/problem.h"

// What is wrong between a level and its files. All are warnings. These look at the disk, and are safe on any thread.
namespace tw {

/// Sheets of another size than their tilesets state, ids that repeat, and properties that name a missing file.
std::vector<Problem> fileProblemsOf(const Level& level);
/// The tilesets, templates and images that are not there. Readers warn of the same.
std::vector<Problem> missingPartsOf(const Level& level);
/// The size of the tileset's sheet as it is now. Empty where it has no file that can be measured.
QSize sheetSizeOf(const Tileset& tileset);

} // namespace tw
