#pragma once

#include <cstdint>

namespace tw {

/// What a map position holds, laid out as in Tiled's files: a global tile id under four flip bits.
struct Cell {
    static constexpr uint32_t FlipHorizontal = 0x8000'0000;
    static constexpr uint32_t FlipVertical = 0x4000'0000;
    static constexpr uint32_t FlipDiagonal = 0x2000'0000; ///< A turn of 60 degrees on hexagonal maps.
    static constexpr uint32_t Turn120 = 0x1000'0000;      ///< Hexagonal maps only.
    static constexpr uint32_t GidMask = 0x0fff'ffff;

    uint32_t bits = 0;

    constexpr uint32_t gid() const { return bits & GidMask; }
    constexpr uint32_t flips() const { return bits & ~GidMask; }
    constexpr bool isEmpty() const { return gid() == 0; }
    constexpr bool operator==(const Cell&) const = default;
};

} // namespace tw
