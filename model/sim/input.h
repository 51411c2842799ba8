#pragma once

#include "model/sim/phrase.h"
#include "model/sim/units.h"

#include <algorithm>
#include <optional>
#include <span>

namespace tw::sim {

/// What a player does, by its name in a replay. Games declare further ones.
struct Action {
    std::string name;
    bool operator==(const Action&) const = default;

    static const Action Place, Remove;
};
inline const Action Action::Place{"place"};
inline const Action Action::Remove{"remove"};

/// One thing that a player does, whether by keyboard, replay, bot or network.
struct Input {
    enum class Part : uint8_t { Tool, Cell, Player, Facing, Detail };

    Tick tick = 0; ///< It applies before this tick's step.
    Action action = Action::Place;
    std::string tool; ///< By name, so that a replay outlives edits to the table.
    Point cell;
    Direction facing = Direction::Up;
    int player = 1;
    std::string detail; ///< What only its game understands.

    bool operator==(const Input&) const = default;

    /// The one description of what follows the tick and the action, for replays, packs and the network. It calls
    /// `visit(part, key, value)`. The detail's key is the game's to give.
    template <typename Visit>
    void forEachPart(Visit visit) {
        visit(Part::Tool, "tool", tool);
        visit(Part::Cell, "x", cell.x);
        visit(Part::Cell, "y", cell.y);
        visit(Part::Player, "player", player);
        visit(Part::Facing, "facing", facing);
        visit(Part::Detail, "", detail);
    }

    void serialize(auto& archive) {
        archive(tick, action.name);
        forEachPart([&archive](Part, std::string_view, auto& value) { archive(value); });
    }
};

/// What a game keeps in `Input::detail`.
struct DetailForm {
    std::string_view key;                      ///< In a replay. Empty for no detail.
    std::span<const std::string_view> choices; ///< None for free text.
    std::optional<Phrase> (*faultIn)(std::string_view text) = nullptr;
    /// With this help, `play` gets an option named as the key, which is short for one such input at tick 0.
    std::string_view optionHelp;
};

/// One action of a game, and what its inputs hold.
struct InputForm {
    Action action;
    /// A replay always names these. It may add a player, a facing and the detail to any input.
    std::vector<Input::Part> parts;
    DetailForm detail;

    bool has(Input::Part part) const { return std::ranges::find(parts, part) != parts.end(); }
    bool admits(Input::Part part) const {
        using enum Input::Part;
        return has(part) || part == Player || part == Facing || (part == Detail && !detail.key.empty());
    }
};

/// Why the rules turned an input down. These are the reasons that games share; they declare further ones.
struct Refusal {
    std::string_view reason; ///< Translatable.
    constexpr bool operator==(const Refusal&) const = default;

    static const Refusal None, NotInThisGame, NoSuchTool, Locked, TooDear, OutsideMap, CellTaken, BadGround,
        NothingThere;
};
inline constexpr Refusal Refusal::None{};
inline constexpr Refusal Refusal::NotInThisGame{translatable("This game has no such action")};
inline constexpr Refusal Refusal::NoSuchTool{translatable("This level has no such tool")};
inline constexpr Refusal Refusal::Locked{translatable("Not unlocked yet")};
inline constexpr Refusal Refusal::TooDear{translatable("You cannot afford that")};
inline constexpr Refusal Refusal::OutsideMap{translatable("Outside the map")};
inline constexpr Refusal Refusal::CellTaken{translatable("Something is there already")};
inline constexpr Refusal Refusal::BadGround{translatable("Not on this ground")};
inline constexpr Refusal Refusal::NothingThere{translatable("Nothing is there")};

} // namespace tw::sim
