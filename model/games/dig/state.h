#pragma once

#include "model/games/dig/program.h"
#include "model/sim/simulation.h"

#include <deque>
#include <set>

namespace tw::sim::dig {

enum class Tile : uint8_t { Water, Rock };

struct Treasure {
    enum class Kind : uint8_t { Ore, Pearl, Starfish };

    Kind kind = Kind::Ore;
    Amount amount = 0; ///< Of ore, or of blocks.
    int tool = 0;      ///< Of a pearl.
};

struct Plan {
    explicit Plan(const Description& level);

    Grid<Tile> ground;
    std::map<Point, Treasure> treasures;
    std::vector<BlockKind> toolKinds; ///< By tool.
    Amount targetOre;
    Tick stepTime;
    int jumpLength, minRepeats, maxRepeats, starFactor;
};

/// The step or jump under way.
struct Stride {
    enum class Ending : uint8_t { Lands, MeetsEdge, MeetsRock };

    int block = 0; ///< Its index in the running program.
    Point to;
    Ending ending = Ending::Lands;
    Tick startedAt = 0;

    auto fields() const { return std::tie(block, to, ending, startedAt); }
};

struct State {
    State(const Description& level, const Plan& plan, const Start& start);

    Point diver;
    int deepest = 1; ///< A row, from 1.
    Amount ore = 0;
    Amount oreFactor = 1; ///< What starfish have made of the ore that is left.
    int stars = 0;
    std::vector<int64_t> stock; ///< By tool.
    std::set<Point> collected;
    std::deque<Program> waiting;
    Program running;
    Cursor cursor;
    std::optional<Stride> stride;

    bool isIdle() const { return !stride && waiting.empty(); }
    auto fields() const {
        return std::tie(diver, deepest, ore, oreFactor, stars, stock, collected, waiting, running, cursor, stride);
    }
};

/// `factor` after one more starfish. It stops growing where any ore would meet any target.
constexpr Amount boosted(Amount factor, int starFactor) {
    return std::min<Amount>(factor * starFactor, 1'000'000'000);
}

} // namespace tw::sim::dig
