#include "model/generate/wave_plan.h"

#include "model/generate/random_at.h"

#include <algorithm>

namespace tw::generate {
namespace {

constexpr int64_t Thousand = 1000;

/// How far up the curve a wave is, in thousandths.
int64_t heightOf(int wave, int waves, Curve curve) {
    const int64_t t = waves == 1 ? 0 : Thousand * wave / (waves - 1);
    switch (curve) {
    case Curve::Steady: break;
    case Curve::Late: return t * t / Thousand;
    case Curve::Early: return Thousand - (Thousand - t) * (Thousand - t) / Thousand;
    case Curve::Surges: return (waves - 1 - wave) % 3 == 0 ? t : t / 3;
    }
    return t;
}

} // namespace

std::vector<WaveGroup> planWaves(const WavePlan& plan) {
    const int waves = std::max(1, std::min(plan.waves, plan.enemies));
    std::vector<int64_t> weights;
    int64_t total = 0;
    for (int wave = 0; wave < waves; ++wave) {
        const int64_t growth = (plan.growthPercent - 100) * heightOf(wave, waves, plan.curve) / 100;
        weights.push_back(std::max<int64_t>(1, Thousand + growth));
        total += weights.back();
    }

    Dice dice(plan.seed);
    std::vector<WaveGroup> groups;
    int64_t weightSoFar = 0;
    int sent = 0;
    for (int wave = 0; wave < waves && plan.kinds > 0; ++wave) {
        weightSoFar += weights[wave];
        const int count = std::clamp(int((plan.enemies * weightSoFar + total / 2) / total) - sent, 1,
                                     std::max(1, plan.enemies - sent - (waves - 1 - wave)));
        sent += count;
        // Each enemy climbs from kind to kind while its luck holds, which it does more in later waves.
        const int64_t height = heightOf(wave, waves, plan.curve);
        const int toughest = int(((plan.kinds - 1) * height + Thousand / 2) / Thousand);
        std::vector<int> counts(plan.kinds);
        for (int enemy = 0; enemy < count; ++enemy) {
            int kind = 0;
            while (kind < toughest && dice.below(Thousand) < 200 + height / 4)
                ++kind;
            ++counts[kind];
        }
        const int interval = int(std::max<int64_t>(1, plan.intervalTenths * weights.front() / weights[wave]));
        const int delay = wave == 0 ? plan.firstDelayTenths : std::min(plan.firstDelayTenths, 30 + dice.below(3) * 10);
        for (int kind = 0; kind < plan.kinds; ++kind)
            if (counts[kind] > 0)
                groups.push_back({wave + 1, kind, counts[kind], delay + kind * interval,
                                  std::min(36'000, int(int64_t(interval) * count / counts[kind]))});
    }
    return groups;
}

} // namespace tw::generate
