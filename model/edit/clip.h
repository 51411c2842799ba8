#pragma once

#include "model/edit/cells/stamp.h"

// A clip is a small level that holds copied cells or objects with their tilesets, so it can go to any other level.
namespace tw {

Level clipOf(const Level& source, const Stamp& stamp);
Level clipOf(const Level& source, const QSet<ObjectId>& objects);

/// These add to `target` the tilesets that the clip needs.
Stamp takeStamp(Level& target, const Level& copied);
std::vector<Object> takeObjects(Level& target, const Level& copied);

} // namespace tw
