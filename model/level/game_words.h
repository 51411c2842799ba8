#pragma once

#include "model/level/game_definition.h"

namespace tw {

/// Puts a definition's labels, help, units and choices into the present language. `translations/update` collects the
/// same words.
void translateWords(GameDefinition& game);

} // namespace tw
