#pragma once

#include "model/level/level.h"

// In memory every layer and object has an id of its own. A file can repeat one, or have none.
namespace tw::formats {

/// The level with the ids that its file repeats, for a writer only. An object that a property refers to keeps its own.
Level withFileIds(const Level& level);

/// Gives a level that was just read the ids of the one that was written, in place of those that the reader made up.
/// It does nothing unless the two have the same number of layers and of objects.
void takeIdsFrom(const Level& written, Level& read);

} // namespace tw::formats
