#pragma once

#include "model/games/factory/shape.h"
#include "model/sim/simulation.h"

namespace tw::sim::factory {

enum class Kind : uint8_t {
    Belt,
    Miner,
    Cutter,
    Remove,
    Trash,
    Balancer,
    Rotator,
    Tunnel,
    Painter,
    Mixer,
    Stacker,
    Hub
};
inline constexpr std::array<std::string_view, 12> KindNames{"belt",    "miner",    "cutter",  "remove",
                                                            "trash",   "balancer", "rotator", "tunnel",
                                                            "painter", "mixer",    "stacker", "hub"};

/// The tiles that give shapes, in the order of Form, and those that give dyes, in the order of their bits.
inline constexpr std::array<std::string_view, 5> FormTiles{"", "circle", "square", "star", "windmill"};
inline constexpr std::array<std::string_view, 3> DyeTiles{"red", "green", "blue"};

constexpr int HubCells = 4;
/// How far from the origin anything can be built.
constexpr int FarthestCell = 1 << 22;

struct ToolType {
    Kind kind = Kind::Belt;
    Tick jobTime = 0;
    Length speed = 0;
};

struct Goal {
    Shape shape;
    Amount amount = 1;
};

struct Plan {
    explicit Plan(const Description& level);

    Terrain terrain;
    std::vector<ToolType> tools;
    std::vector<Goal> goals;
    Length itemSpacing;
    int tunnelReach;
    std::optional<Point> hub;
};

} // namespace tw::sim::factory
