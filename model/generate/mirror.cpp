#include "model/generate/steps.h"

namespace tw::generate {

void apply(const Mirror& mirror, const Step& /*step*/, const Setting& setting, Sheet& sheet) {
    const Area& map = setting.map;
    if (sheet.area.within(map) != map)
        return;
    const auto reflect = [&](int Spot::*axis, int low, int high) {
        const auto imageOf = [&](Spot spot, int size) {
            spot.*axis = low + high - size - spot.*axis;
            return spot;
        };
        for (int y = map.top; y < map.bottom; ++y)
            for (int x = map.left; x < map.right; ++x)
                if (const Spot spot{x, y}; imageOf(spot, 1).*axis < spot.*axis)
                    sheet.at(spot) = sheet.at(imageOf(spot, 1));
        std::vector<Spawned> things;
        for (const Spawned& thing : sheet.things) {
            const Spot image = imageOf(thing.spot, setting.block);
            if (image.*axis >= thing.spot.*axis || !map.contains(thing.spot))
                things.push_back(thing);
            if (image.*axis > thing.spot.*axis && map.contains(thing.spot))
                things.push_back({image, thing.kind, thing.chance});
        }
        sheet.things = std::move(things);
    };
    if (mirror.leftToRight)
        reflect(&Spot::x, map.left, map.right);
    if (mirror.topToBottom)
        reflect(&Spot::y, map.top, map.bottom);
}

} // namespace tw::generate
