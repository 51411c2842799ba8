#pragma once

#include <cstdint>

namespace tw::sim {

/// Counts what a game or a bot has done, so that a search can bound its time without a clock. The rules never read it.
class Effort {
public:
    /// A step is about what it takes to test one distance. So many make a unit of a Budget, which is a quiet tick.
    static constexpr int64_t StepsPerUnit = 100;

    /// `each` steps for each of `count` things.
    template <typename Count>
    void add(Count count, int64_t each = 1) {
        m_steps += int64_t(count) * each;
    }
    int64_t steps() const { return m_steps; }

private:
    int64_t m_steps = 0;
};

} // namespace tw::sim
