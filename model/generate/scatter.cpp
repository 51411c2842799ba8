#include "model/generate/random_at.h"
#include "model/generate/steps.h"

namespace tw::generate {

void apply(const Scatter& scatter, const Step& step, const Setting& setting, Sheet& sheet) {
    std::vector<int64_t> sums;
    for (const Scatter::Entry& entry : scatter.entries)
        sums.push_back((sums.empty() ? 0 : sums.back()) + std::max(0, entry.weight));
    if (sums.empty() || sums.back() == 0)
        return;
    const int block = setting.block;
    std::vector<std::vector<Spawned>> thingsByRow(sheet.area.height());
    forEachBand(sheet.area.top, sheet.area.bottom, setting, [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            const uint32_t row = rowSeed(step.seed, floorDivide(y, block));
            for (int x = sheet.area.left; x < sheet.area.right; ++x) {
                const uint32_t random = randomInRow(row, block == 1 ? x : floorDivide(x, block));
                const Scatter::Entry& entry =
                    scatter.entries[std::ranges::upper_bound(sums, pick(random, sums.back())) - sums.begin()];
                TileCode& cell = sheet.at({x, y});
                if (entry.thing && x % block == 0 && y % block == 0 && step.mayReplace(cell))
                    thingsByRow[y - sheet.area.top].push_back({{x, y}, *entry.thing, stirred(random)});
                if (entry.tile != 0)
                    step.put(cell, entry.tile);
            }
        }
    });
    for (const std::vector<Spawned>& things : thingsByRow)
        sheet.things.insert(sheet.things.end(), things.begin(), things.end());
}

} // namespace tw::generate
