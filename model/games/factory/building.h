#pragma once

#include "model/games/factory/plan.h"

namespace tw::sim::factory {

constexpr int NoIndex = -1;

enum class TunnelEnd : uint8_t { Entrance, Exit };
inline constexpr std::array<std::string_view, 2> TunnelEndNames{"entrance", "exit"};

/// Where a building stands, and where items enter and leave it.
struct Building {
    Kind kind = Kind::Belt;
    Direction facing = Direction::Up;
    TunnelEnd end = TunnelEnd::Entrance;
    Point cell; ///< Its left cell; the hub's top left.
    int tool = 0;
    int part = NoIndex; ///< Its belt line if it carries, else its machine. The hub has none.

    bool carries() const { return kind == Kind::Belt || kind == Kind::Tunnel; }
    bool isEntrance() const { return kind == Kind::Tunnel && end == TunnelEnd::Entrance; }
    bool isExit() const { return kind == Kind::Tunnel && end == TunnelEnd::Exit; }
    bool isWide() const;
    /// Side 0 is its left cell, side 1 its right.
    Point cellOfSide(int side) const { return cell.moved(turned(facing, 1), side); }
    std::vector<Point> cells() const;

    /// The side by which it takes an item that travels in `heading` into its cell `into`, if it does.
    std::optional<int> intake(Point into, Direction heading) const;
    /// Whether it sends items out of its cell `from` in `heading`, over the ground.
    bool sends(Point from, Direction heading) const;

    auto fields() const { return std::tie(kind, facing, end, cell, tool, part); }
};

/// Where an output leads.
struct Link {
    int building = NoIndex;
    uint8_t side = 0;
    Direction heading = Direction::Up;
    bool carries = false; ///< Whether that building does, which saves looking it up on every tick.

    auto fields() const { return std::tie(building, side, heading); }
};

} // namespace tw::sim::factory
