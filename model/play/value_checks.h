#pragma once

#include "model/level/field.h"
#include "model/level/game_definition.h"
#include "model/play/problem.h"

namespace tw {

/// What does not fit the level's game definition: values, names that repeat or lead nowhere, and too many of a thing.
std::vector<Problem> valueProblemsOf(const Level& level);
/// Why the game does not take the text of a Special field, in words that can follow a field's name; or nothing.
QString specialFault(const Field& field, const Value& value);

} // namespace tw
