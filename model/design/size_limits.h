#pragma once

#include "model/level/game_definition.h"

namespace tw {

constexpr int LongestNewSide = 8192;

/// The limit that a level of this size would pass, in play or in running `steps`, as a sentence. Or nothing.
QString faultOfNewSize(const std::shared_ptr<const GameDefinition>& game, QSize size, const QList<Properties>& steps);

} // namespace tw
