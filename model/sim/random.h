#pragma once

#include "model/sim/digest.h"

#include <pcg_random.hpp>

#include <string_view>

namespace tw::sim {

/// One stream of chance. Each purpose has its own, so that drawing for one never shifts another.
class Random {
public:
    Random(uint64_t seed, std::string_view purpose) : m_engine(seed, Digest().add(purpose).hash()) {}

    /// From 0 up to, but not including, `bound`, which is at least 1.
    int below(int bound) { return int(m_engine(uint32_t(bound))); }
    bool oneIn(int odds) { return below(odds) == 0; }
    template <typename List>
    const auto& pick(const List& list) {
        return list[below(int(list.size()))];
    }

    /// The engine hides its state, but its next numbers tell it.
    auto fields() const {
        pcg32 copy = m_engine;
        return std::array{copy(), copy()};
    }

private:
    pcg32 m_engine;
};

} // namespace tw::sim
