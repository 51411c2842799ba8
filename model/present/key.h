#pragma once

#include "model/sim/units.h"

#include <optional>

namespace tw::sim {

/// A letter or a digit has the code of its capital or itself, as in `Key{'W'}`.
enum class Key : int { Up = 256, Right, Down, Left, Enter, Backspace, Delete };

struct KeyPress {
    Key key{};
    bool shift = false;
};

/// Four keys that steer.
struct Arrows {
    Key up = Key::Up;
    Key right = Key::Right;
    Key down = Key::Down;
    Key left = Key::Left;

    std::optional<Direction> directionOf(Key key) const {
        for (const auto& [own, direction] : {std::pair(up, Direction::Up),
                                             {right, Direction::Right},
                                             {down, Direction::Down},
                                             {left, Direction::Left}})
            if (key == own)
                return direction;
        return std::nullopt;
    }
};
constexpr Arrows LetterArrows{Key{'W'}, Key{'D'}, Key{'S'}, Key{'A'}};

} // namespace tw::sim
