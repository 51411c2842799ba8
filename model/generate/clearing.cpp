#include "model/generate/steps.h"

namespace tw::generate {

void apply(const Clearing& clearing, const Step& step, const Setting& /*setting*/, Sheet& sheet) {
    std::vector<bool> cleared(sheet.things.empty() ? 0 : sheet.cells.size());
    const auto indexOf = [&sheet](Spot spot) { return size_t(&sheet.at(spot) - sheet.cells.data()); };
    const auto fill = [&](const Area& place, TileCode tile) {
        const Area area = place.within(sheet.area);
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                step.put(sheet.at({x, y}), tile);
                if (!cleared.empty())
                    cleared[indexOf({x, y})] = true;
            }
        }
    };
    for (const Area& place : clearing.places)
        fill(place.grown(clearing.margin), 0);
    if (clearing.wall != 0) {
        for (const Area& place : clearing.places)
            fill(place.grown(1), clearing.wall);
        for (const Area& place : clearing.places)
            fill(place, 0);
    }
    std::erase_if(sheet.things, [&](const Spawned& thing) { return cleared[indexOf(thing.spot)]; });
}

} // namespace tw::generate
