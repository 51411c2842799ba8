#pragma once

#include "model/sim/description.h"

#include <optional>

// What a game's checks say about a level, and the checks that games share.
namespace tw::sim {

enum class Gravity {
    Warning, ///< Probably not what the designer meant.
    Error,   ///< It plays, but cannot be won or does not work as drawn.
    Fatal,   ///< It cannot start.
};

enum class Fault {
    MapSize,      ///< `number` is the shortest side allowed.
    ThingMissing, ///< `subject` is its type, here and in the next five.
    ThingOutside,
    ThingOnBadGround,
    ThingsOverlap,
    NumberRepeated,
    NothingToMine,
    NoSuchLane, ///< `number` is the lane.
    NoRoad,
    WalledIn,
    ResourceAbsent, ///< `subject` is the tile, here and in the next.
    ResourceFar,
    TunnelUnpaired,
    TooLittleOre, ///< `number` is the most there can be.
    NoUsableBlock,
    ToolNotListed, ///< `subject` is the tool.
    RepeatsReversed,
};

struct Finding {
    Gravity gravity = Gravity::Fatal;
    Fault fault = Fault::ThingMissing;
    std::string subject;
    int64_t number = 0;

    const Thing* thing = nullptr; ///< In the description that was checked.
    std::string setting;
    std::string table;
    int row = -1;
    std::string column;
};

using Findings = std::vector<Finding>;

inline Finding findingAt(const Thing& thing, Gravity gravity, Fault fault) {
    return {.gravity = gravity, .fault = fault, .subject = thing.type, .thing = &thing};
}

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
