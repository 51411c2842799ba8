#pragma once

#include "model/level/game_definition.h"

namespace tw {

/// Reads a `game.json`. Throws a FileError that names the key at fault.
std::shared_ptr<const GameDefinition> readGameDefinition(const QString& path);

/// When the file last changed, as in GameDefinition::modified.
qint64 modificationTimeOf(const QString& path);

} // namespace tw
