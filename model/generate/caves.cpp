#include "model/generate/random_at.h"
#include "model/generate/steps.h"

namespace tw::generate {

void apply(const Caves& caves, const Step& step, const Setting& setting, Sheet& sheet) {
    const int block = setting.block;
    const auto inBlocks = [block](const Area& area) {
        return Area{floorDivide(area.left, block), floorDivide(area.top, block), floorDivide(area.right - 1, block) + 1,
                    floorDivide(area.bottom - 1, block) + 1};
    };
    // Each pass looks one square further, so this margin makes the result the same as in any larger sheet.
    const Area area = inBlocks(sheet.area).grown(caves.passes);
    const Area inside = inBlocks(setting.map).grown(-1);
    const size_t width = area.width();
    const auto indexOf = [&](int x, int y) { return size_t(y - area.top) * width + size_t(x - area.left); };
    const auto isRim = [&](int x, int y) { return !setting.edgeless && !inside.contains({x, y}); };

    std::vector<uint8_t> walls(width * area.height());
    std::vector<uint8_t> next(walls.size());
    forEachBand(area.top, area.bottom, setting, [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y)
            for (int x = area.left; x < area.right; ++x)
                walls[indexOf(x, y)] = isRim(x, y) || pick(randomAt(step.seed, x, y), Whole) < caves.fill ? 1 : 0;
    });
    for (int pass = 0; pass < caves.passes; ++pass) {
        forEachBand(area.top + 1, area.bottom - 1, setting, [&](int top, int bottom) {
            const auto three = [&walls](size_t at) { return walls[at - 1] + walls[at] + walls[at + 1]; };
            const auto nine = [&](int x, int y) {
                return three(indexOf(x, y - 1)) + three(indexOf(x, y)) + three(indexOf(x, y + 1));
            };
            for (int y = top; y < bottom; ++y)
                for (int x = area.left + 1; x < area.right - 1; ++x)
                    next[indexOf(x, y)] = isRim(x, y) || nine(x, y) >= 5 ? 1 : 0;
        });
        walls.swap(next);
    }
    forEachBand(sheet.area.top, sheet.area.bottom, setting, [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            for (int x = sheet.area.left; x < sheet.area.right; ++x) {
                const bool isWall = walls[indexOf(floorDivide(x, block), floorDivide(y, block))] != 0;
                const TileCode tile = isWall ? caves.wall : caves.floor;
                if (tile != 0)
                    step.put(sheet.at({x, y}), tile);
            }
        }
    });
}

} // namespace tw::generate
