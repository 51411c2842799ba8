#include "model/generate/steps.h"

#include <thread>

namespace tw::generate {

Sheet run(std::span<const Step> steps, const Area& area, const Setting& setting) {
    Sheet sheet(area);
    for (const Step& step : steps)
        if (!setting.isCancelled() && !sheet.cells.empty())
            std::visit([&](const auto& kind) { apply(kind, step, setting, sheet); }, step.kind);
    return sheet;
}

void forEachBand(int top, int bottom, const Setting& setting, const std::function<void(int, int)>& work) {
    constexpr int rows = 32;
    std::atomic<int> next = top;
    const auto take = [&] {
        for (int first = next.fetch_add(rows); first < bottom && !setting.isCancelled(); first = next.fetch_add(rows))
            work(first, std::min(first + rows, bottom));
    };
    std::vector<std::thread> others;
    while (std::ssize(others) + 1 < std::min(setting.threads, (bottom - top) / rows))
        others.emplace_back(take);
    take();
    for (std::thread& other : others)
        other.join();
}

} // namespace tw::generate
