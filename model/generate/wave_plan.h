#pragma once

#include <cstdint>
#include <vector>

namespace tw::generate {

enum class Curve { Steady, Late, Early, Surges };

struct WavePlan {
    int waves = 5;
    int enemies = 30;
    int growthPercent = 300; ///< How many the last wave has, against the first.
    Curve curve = Curve::Steady;
    int firstDelayTenths = 50; ///< Tenths of a second, before the very first enemy.
    int intervalTenths = 30;   ///< Between the first wave's enemies. Larger waves come closer together.
    int kinds = 1;             ///< Kinds of enemy, from weak to tough. The tough ones join in later waves.
    uint32_t seed = 1;
};

struct WaveGroup {
    int wave = 1;
    int kind = 0;
    int count = 1;
    int delayTenths = 0;
    int intervalTenths = 0;
};

/// Exactly the planned number of enemies, with at least one in each wave.
std::vector<WaveGroup> planWaves(const WavePlan& plan);

} // namespace tw::generate
