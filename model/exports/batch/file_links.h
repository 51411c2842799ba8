#pragma once

#include "model/level/level.h"

namespace tw {

/// Gives each file property of the level the path that `target` makes of its own, also inside classes and lists.
/// Tilesets and templates that have their own files stay as they are.
void redirectFileLinks(Level& level, const std::function<QString(const QString& path)>& target);

} // namespace tw
