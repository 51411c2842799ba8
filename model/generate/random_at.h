#pragma once

#include <cstdint>

namespace tw::generate {

/// Stirs all bits of `value` into all others. Stored seeds depend on this function, so it must never change.
constexpr uint32_t stirred(uint32_t value) {
    value = (value ^ (value >> 16)) * 0x7feb352dU;
    value = (value ^ (value >> 15)) * 0x846ca68bU;
    return value ^ (value >> 16);
}

/// A random number that follows from a seed and a place alone, so that places can be visited in any order.
constexpr uint32_t randomAt(uint32_t seed, int x, int y) {
    return stirred(stirred(stirred(seed) + uint32_t(y) * 0x9e3779b9U) + uint32_t(x) * 0x85ebca6bU);
}

} // namespace tw::generate
