#pragma once

#include "model/level/game_definition.h"
#include "model/play/problem.h"
#include "model/sim/phrase.h"
#include "model/sim/units.h"

namespace tw {

/// Puts what the rules say into the user's words.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// The names in it get the labels of the level's game.
    static QString of(const sim::Phrase& phrase, const Level& level = {});
    /// Such as "cell 3, 4" or "Waves, row 2". Empty for the level as a whole.
    static QString of(const Place& place, const Level& level);
    /// The place, if there is one, and then the text.
    static QString of(const Problem& problem, const Level& level);

    /// A layer's name; for the two that every game has, the word for it.
    static QString labelOf(const Layer& layer, const Level& level);
    /// Such as "1:05".
    static QString clock(sim::Tick ticks);
    /// With the language's own comma between them.
    static QString list(const QStringList& items);
};

} // namespace tw
