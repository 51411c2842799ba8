#pragma once

#include <cstdint>
#include <span>

namespace tw::generate {

/// Fractal gradient noise. Fractions are counted in 65536ths.
struct Noise {
    int64_t scale = 16 << 16; ///< The cells from one hill to the next, in the first octave.
    int octaves = 4;
    int persistence = 1 << 15; ///< Each octave's height, against the one before.
    int lacunarity = 2 << 16;  ///< Each octave's frequency, likewise.
    int offsetX = 0;
    int offsetY = 0;

    /// The values of every `stride`th cell from (x, y) on. They are spread about evenly from 0 to 65535, so a band
    /// takes as large a share of the map as it is wide.
    void row(uint32_t seed, int x, int y, int stride, std::span<int32_t> values) const;

    void serialize(auto& archive) { archive(scale, octaves, persistence, lacunarity, offsetX, offsetY); }
};

} // namespace tw::generate
