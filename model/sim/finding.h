#pragma once

#include "model/sim/description.h"
#include "model/sim/phrase.h"

#include <optional>

// What a game's checks say about a level, and the checks that games share.
namespace tw::sim {

enum class Gravity {
    Warning, ///< Probably not what the designer meant.
    Error,   ///< It plays, but cannot be won or does not work as drawn.
    Fatal,   ///< It cannot start.
};

struct Finding {
    Gravity gravity = Gravity::Fatal;
    Phrase reason;

    const Thing* thing = nullptr; ///< In the description that was checked.
    std::string setting;
    std::string table;
    int row = -1;
    std::string column;
};

using Findings = std::vector<Finding>;

Finding thingMissing(std::string type, Gravity gravity = Gravity::Fatal);
Finding thingOnBadGround(const Thing& thing);
Finding thingOverlaps(const Thing& thing, Gravity gravity = Gravity::Error);

/// For a map with edges, whose things are squares of `side` cells. When it finds something, check no further.
Findings checkBounds(const Description& level, int side = 1);
/// Things that share a cell with an earlier one.
void checkOverlaps(const Description& level, Findings& findings);
/// Waves that name none of `lanes`.
void checkLanes(const Description& level, const std::vector<int>& lanes, Findings& findings);
/// For games whose lanes are the things `spawn`.
void checkSpawns(const Description& level, Findings& findings);
/// Things of `type` that share a value of `field`.
void checkNumbers(const Description& level, std::string_view type, std::string_view field, Gravity gravity,
                  Findings& findings);

} // namespace tw::sim
