#include "model/generate/random_at.h"
#include "model/generate/steps.h"

#include <array>

namespace tw::generate {
namespace {

// Inside one lattice square everything is counted in 4096ths, which keeps all products within 32 bits.
constexpr int Bits = 12;
constexpr int One = 1 << Bits;

constexpr std::array<Spot, 16> Gradients{{{4017, 799},
                                          {3406, 2276},
                                          {2276, 3406},
                                          {799, 4017},
                                          {-799, 4017},
                                          {-2276, 3406},
                                          {-3406, 2276},
                                          {-4017, 799},
                                          {-4017, -799},
                                          {-3406, -2276},
                                          {-2276, -3406},
                                          {-799, -4017},
                                          {799, -4017},
                                          {2276, -3406},
                                          {3406, -2276},
                                          {4017, -799}}};

/// 6t^5 - 15t^4 + 10t^3, for t and the result in 65536ths.
constexpr int64_t eased(int64_t t) {
    return ((t * t * t >> 20) * ((t * (6 * t - 15 * Whole) >> 16) + 10 * Whole)) >> 28;
}

constexpr auto Easing = [] {
    std::array<int16_t, One> table{};
    for (int t = 0; t < One; ++t)
        table[t] = int16_t(eased(t << (16 - Bits)) >> (16 - Bits));
    return table;
}();

/// One octave along a row, at one lattice line: its height there, and its slope along the row.
struct Edge {
    int height = 0;
    int slope = 0;
};

void addOctave(uint32_t seed, uint64_t x, uint64_t y, uint64_t step, int weight, std::span<int32_t> sums) {
    const int line = int(y >> 32);
    const int down = int(y >> (32 - Bits)) & (One - 1);
    const int blend = Easing[down];
    const uint32_t above = rowSeed(seed, line);
    const uint32_t below = rowSeed(seed, int(uint32_t(line) + 1));
    const auto edgeAt = [&](uint32_t column) {
        const Spot a = Gradients[randomInRow(above, int(column)) >> 28];
        const Spot b = Gradients[randomInRow(below, int(column)) >> 28];
        const int first = a.y * down >> Bits;
        const int second = b.y * (down - One) >> Bits;
        return Edge{first + ((second - first) * blend >> Bits), a.x + ((b.x - a.x) * blend >> Bits)};
    };
    auto column = uint32_t(x >> 32);
    Edge left = edgeAt(column);
    Edge right = edgeAt(column + 1);
    for (int32_t& sum : sums) {
        if (const auto now = uint32_t(x >> 32); now != column) {
            left = now == column + 1 ? right : edgeAt(now);
            right = edgeAt(now + 1);
            column = now;
        }
        const int across = int(x >> (32 - Bits)) & (One - 1);
        const int first = left.height + (left.slope * across >> Bits);
        const int second = right.height + (right.slope * (across - One) >> Bits);
        sum += (first + ((second - first) * Easing[across] >> Bits)) * weight;
        x += step;
    }
}

int64_t squareRoot(int64_t square) {
    int64_t root = 0;
    for (int64_t bit = int64_t(1) << 20; bit > 0; bit >>= 1)
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    return root;
}

} // namespace

void Noise::row(uint32_t seed, int x, int y, int stride, std::span<int32_t> values) const {
    std::ranges::fill(values, 0);
    constexpr uint64_t highestFrequency = uint64_t(1) << 38;
    uint64_t frequency = (uint64_t(1) << 48) / uint64_t(std::max<int64_t>(scale, Whole / 4));
    int weight = One;
    int64_t squares = 0;
    for (int octave = 0; octave < std::max(1, octaves); ++octave) {
        // Each octave is shifted at random, or all would be zero at the same places.
        const uint32_t own = randomAt(seed, octave, 0);
        addOctave(own, uint64_t(int64_t(x) + offsetX) * frequency + stirred(own),
                  uint64_t(int64_t(y) + offsetY) * frequency + stirred(~own), frequency * uint64_t(stride), weight,
                  values);
        squares += int64_t(weight) * weight;
        weight = weight * std::clamp(persistence, 0, Whole) >> 16;
        frequency = std::min(highestFrequency, frequency * uint64_t(std::clamp(lacunarity, Whole, 8 * Whole)) >> 16);
    }
    // The sum is bell-shaped, with a deviation of 0.215 for one octave. The easing curve is close to its distribution
    // when 2.65 deviations reach each end, and so evens it out.
    const int64_t reach = squareRoot(squares) * One * 57 / 100;
    const int64_t perUnit = (int64_t(Whole / 2) << 24) / reach;
    for (int32_t& value : values)
        value = int32_t(
            std::min<int64_t>(Whole - 1, eased(std::clamp<int64_t>(Whole / 2 + (value * perUnit >> 24), 0, Whole))));
}

void apply(const NoiseBands& bands, const Step& step, const Setting& setting, Sheet& sheet) {
    const int block = setting.block;
    const int first = floorDivide(sheet.area.left, block);
    const int lead = sheet.area.left - first * block;
    forEachBand(sheet.area.top, sheet.area.bottom, setting, [&](int top, int bottom) {
        std::vector<int32_t> values((sheet.area.width() + lead + block - 1) / block);
        for (int y = top; y < bottom; ++y) {
            bands.noise.row(step.seed, first * block, floorDivide(y, block) * block, block, values);
            const std::span<TileCode> row = sheet.row(y);
            for (int x = 0; x < std::ssize(row); ++x) {
                const int value = values[block == 1 ? x : (x + lead) / block];
                const auto band =
                    std::ranges::find_if(bands.bands, [value](const NoiseBands::Band& b) { return value < b.upTo; });
                if (band != bands.bands.end() && band->tile != 0)
                    step.put(row[x], band->tile);
            }
        }
    });
}

} // namespace tw::generate
