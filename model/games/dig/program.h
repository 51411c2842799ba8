#pragma once

#include "model/sim/units.h"

#include <optional>
#include <string>
#include <vector>

// The diver's programs, and their spelling as text.
namespace tw::sim::dig {

/// What the stock is kept in. The first four are in the order of Direction.
enum class BlockKind : uint8_t { Up, Right, Down, Left, Jump, Loop };
inline constexpr std::array<std::string_view, 6> BlockNames{"up", "right", "down", "left", "jump", "loop"};
using BlockCounts = std::array<int64_t, BlockNames.size()>;

struct Block {
    enum class Role : uint8_t { Step, Jump, LoopStart, LoopEnd };

    Role role = Role::Step;
    Direction direction = Direction::Down;
    int repeats = 0; ///< Of a LoopStart.

    /// The end of a loop is part of its start, and of the same kind.
    BlockKind kind() const;
    bool operator==(const Block&) const = default;
    auto fields() const { return std::tie(role, direction, repeats); }
};

/// One run. A loop's body lies between its start and its end, and is never empty in a program that was parsed.
using Program = std::vector<Block>;

struct Parsed {
    static constexpr size_t LongestText = 100'000;

    std::vector<Program> runs;
    std::optional<size_t> faultAt; ///< Where the text stops making sense.
};

/// Reads text such as `3(D L) JR; U`, in either case.
Parsed parse(std::string_view text);
std::string textOf(const Program& program);
BlockCounts costOf(const Program& program);

/// Goes through a program's steps and jumps without unrolling its loops.
class Cursor {
public:
    /// The index of the next step or jump; none at the end.
    std::optional<int> next(const Program& program);
    auto fields() const { return std::tie(m_index, m_loops); }

private:
    struct Loop {
        int body = 0;
        int left = 0;
        auto fields() const { return std::tie(body, left); }
    };

    int m_index = 0;
    std::vector<Loop> m_loops;
};

} // namespace tw::sim::dig
