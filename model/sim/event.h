#pragma once

#include "model/sim/input.h"

#include <optional>

namespace tw::sim {

/// Something that just happened, for effects, notices and heat maps. The rules never read events.
struct Event {
    enum class Kind : uint8_t {
        Refused,    ///< For the reason `refusal`.
        StageBegan, ///< `amount` is the stage.
        Built,
        Removed,
        Earned,   ///< `amount` of the game's currency.
        Found,    ///< `amount` of the tool `subject`.
        Boosted,  ///< Something was multiplied by `amount`.
        Hit,      ///< A shot or a step ended against something.
        Broke,    ///< Terrain gave way.
        Blast,    ///< `amount` is its radius.
        Killed,   ///< An enemy of the row `subject`.
        Fell,     ///< Something of the player's was destroyed.
        BaseHurt, ///< By `amount`.
    };

    Kind kind = Kind::Hit;
    std::optional<Vec> at;
    Amount amount = 0;
    int subject = 0;
    Refusal refusal;
    Tick tick = 0;
};

} // namespace tw::sim
