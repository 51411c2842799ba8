#pragma once

#include "model/level/game_definition.h"
#include "model/play/problem.h"

namespace tw {

/// What does not fit the level's game definition: values, names that repeat or lead nowhere, and too many of a thing.
std::vector<Problem> valueProblemsOf(const Level& level);
/// Why `key` is not a Factory shape, in words that can follow a field's name; or nothing.
QString shapeKeyFault(const QString& key);

} // namespace tw
