#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tw::sim {

struct Color {
    uint32_t rgb = 0; ///< As 0xRRGGBB.
    double opacity = 0;
    bool operator==(const Color&) const = default;
};

constexpr Color opaque(uint32_t rgb) {
    return {rgb, 1};
}

constexpr Color faded(Color color, double opacity) {
    return {color.rgb, std::clamp(opacity, 0.0, 1.0)};
}

/// Darker below 1. Above 1 it grows lighter, and paler once it can grow no lighter.
inline Color lit(Color color, double factor) {
    const auto channel = [color](int shift) { return double(color.rgb >> shift & 0xff); };
    const double most = std::max({channel(16), channel(8), channel(0), 1.0});
    const double least = std::min({channel(16), channel(8), channel(0)});
    const double value = std::min(most * factor, 255.0);
    const double saturation = std::max(0.0, (most - least) / most - (most * factor - value) / 255);
    Color result{0, color.opacity};
    for (const int shift : {16, 8, 0}) {
        const double depth = most > least ? (most - channel(shift)) / (most - least) : 0;
        result.rgb |= uint32_t(std::lround(value * (1 - saturation * depth))) << shift;
    }
    return result;
}

/// The colours that the games' art is made of.
namespace ink {
constexpr Color Clear, Black = opaque(0), Dark = opaque(0x1d2338), White = opaque(0xffffff), Red = opaque(0xf0564f),
                       Orange = opaque(0xf7923a), Gold = opaque(0xffc93c), Green = opaque(0x62c554),
                       Teal = opaque(0x2cc3b4), Blue = opaque(0x4a9df5), Ice = opaque(0xa8e4ff),
                       Violet = opaque(0x9b6df0), Pink = opaque(0xf777b0), Steel = opaque(0xa3b1c6);
} // namespace ink

} // namespace tw::sim
