#include "model/design/size_limits.h"

#include "model/design/regenerate.h"
#include "model/level/game_level.h"
#include "model/sim/units.h"

namespace tw {

QString faultOfNewSize(const std::shared_ptr<const GameDefinition>& game, QSize size, const QList<Properties>& steps) {
    if (game->isBuiltIn() && !game->infinite && std::max(size.width(), size.height()) > sim::LongestSide)
        return QCoreApplication::translate("SizeLimits", "A level of this game has at most %1 cells a side.")
            .arg(sim::LongestSide);
    return faultBeforeGenerating(newGameLevel(game, size), {.steps = steps});
}

} // namespace tw
