#include "model/generate/steps.h"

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
    const int height = std::max(0, bottom - top);
    const size_t bands = (height + rows - 1) / rows;
    const auto workOnBand = [&](size_t band) {
        const int first = top + int(band) * rows;
        if (!setting.isCancelled())
            work(first, std::min(first + rows, bottom));
    };
    if (setting.loop && height >= 2 * rows)
        return setting.loop(bands, workOnBand);
    for (size_t band = 0; band < bands; ++band)
        workOnBand(band);
}

} // namespace tw::generate
