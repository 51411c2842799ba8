#pragma once

#include "model/sim/units.h"

#include <string>

namespace tw::sim {

enum class Action : uint8_t { Place, Remove, Upgrade, Sell, Run, Steer, Stop, Fire };
constexpr bool namesCell(Action action) {
    return action <= Action::Sell;
}

enum class TunnelEnd : uint8_t { Entrance, Exit };
inline constexpr std::array<std::string_view, 2> TunnelEndNames{"entrance", "exit"};

/// One thing that a player does, whether by keyboard, replay, bot or network.
struct Input {
    Tick tick = 0; ///< It applies before this tick's step.
    Action action = Action::Place;
    std::string tool; ///< By name, so that a replay outlives edits to the table.
    Point cell;
    Direction facing = Direction::Up;
    TunnelEnd end = TunnelEnd::Entrance;
    int player = 1;
    std::string program;

    bool operator==(const Input&) const = default;
};

/// Why the rules turned an input down.
enum class Refusal : uint8_t {
    None,
    NotInThisGame,
    NoSuchTool,
    Locked,
    TooDear,
    CoolingDown,
    OutsideMap,
    CellTaken,
    BadGround,
    NothingThere,
    Permanent,
    FullyUpgraded,
    NoSuchPlayer,
    Reloading,
    BadProgram,
    RepeatsOutOfRange,
    OutOfStock,
};

} // namespace tw::sim
