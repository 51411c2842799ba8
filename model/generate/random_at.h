#pragma once

#include <cstdint>

// Stored seeds depend on everything here, so it must never change.
namespace tw::generate {

/// Stirs all bits of `value` into all others.
constexpr uint32_t stirred(uint32_t value) {
    value = (value ^ (value >> 16)) * 0x7feb352dU;
    value = (value ^ (value >> 15)) * 0x846ca68bU;
    return value ^ (value >> 16);
}

constexpr uint32_t rowSeed(uint32_t seed, int y) {
    return stirred(stirred(seed) + uint32_t(y) * 0x9e3779b9U);
}

constexpr uint32_t randomInRow(uint32_t seedOfRow, int x) {
    return stirred(seedOfRow + uint32_t(x) * 0x85ebca6bU);
}

/// A random number that follows from a seed and a place alone, so that places can be visited in any order.
constexpr uint32_t randomAt(uint32_t seed, int x, int y) {
    return randomInRow(rowSeed(seed, y), x);
}

/// A random number scaled to one of `count` values, from 0.
constexpr int64_t pick(uint32_t random, int64_t count) {
    return int64_t(uint64_t(random) * uint64_t(count) >> 32);
}

/// A run of random numbers, for work that goes in a fixed order.
class Dice {
public:
    explicit Dice(uint32_t seed) : m_seed(stirred(seed)) {}

    int below(int64_t count) { return int(pick(randomInRow(m_seed, ++m_thrown), count)); }

private:
    uint32_t m_seed;
    int m_thrown = 0;
};

} // namespace tw::generate
