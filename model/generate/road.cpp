#include "model/generate/random_at.h"
#include "model/generate/steps.h"

namespace tw::generate {
namespace {

/// The columns or rows that a road may run along: those of its ends, and others at least `spacing` from every one.
std::vector<int> roadLines(int from, int to, int low, int high, int spacing, int block, Dice& dice) {
    std::vector<int> lines{from};
    if (to != from)
        lines.push_back(to);
    // Off the very edge, and on the blocks of the map, unless an end lies there.
    const int rim = high - low > 4 * spacing ? block : 0;
    for (int line = low + rim; line <= high - rim; line += block) {
        if (std::abs(line - from) < spacing || std::abs(line - to) < spacing)
            continue;
        lines.push_back(line);
        line += (spacing + block - 1) / block * block - block + dice.below(2) * block;
    }
    std::ranges::sort(lines);
    return lines;
}

/// The corners of a walk that backs out of dead ends, so what is left of it never crosses itself.
std::vector<Spot> roadCorners(const Road& road, Spot start, Spot end, const Setting& setting, Dice& dice) {
    const int spacing = road.spacing + road.width - 1;
    const std::vector<int> xs =
        roadLines(start.x, end.x, setting.map.left, setting.map.right - road.width, spacing, setting.block, dice);
    const std::vector<int> ys =
        roadLines(start.y, end.y, setting.map.top, setting.map.bottom - road.width, spacing, setting.block, dice);
    const Area lattice{0, 0, int(xs.size()), int(ys.size())};
    const auto nodeOf = [&](Spot spot) {
        return Spot{int(std::ranges::find(xs, spot.x) - xs.begin()), int(std::ranges::find(ys, spot.y) - ys.begin())};
    };
    const Spot goal = nodeOf(end);
    const auto distance = [goal](Spot node) {
        return int64_t(node.x - goal.x) * (node.x - goal.x) + int64_t(node.y - goal.y) * (node.y - goal.y);
    };
    std::vector<bool> seen(xs.size() * ys.size());
    std::vector<Spot> path{nodeOf(start)};
    std::vector<Spot> ways;
    while (path.back() != goal) {
        const Spot at = path.back();
        seen[at.y * xs.size() + at.x] = true;
        ways.clear();
        for (const Spot next : {Spot{at.x + 1, at.y}, Spot{at.x, at.y + 1}, Spot{at.x - 1, at.y}, Spot{at.x, at.y - 1}})
            if (lattice.contains(next) && !seen[next.y * xs.size() + next.x])
                ways.push_back(next);
        if (ways.empty())
            path.pop_back();
        else
            path.push_back(dice.below(Whole) < road.winding ? ways[dice.below(std::ssize(ways))]
                                                            : *std::ranges::min_element(ways, {}, distance));
    }
    for (Spot& node : path)
        node = {xs[node.x], ys[node.y]};
    return path;
}

} // namespace

void apply(const Road& road, const Step& step, const Setting& setting, Sheet& sheet) {
    const Area& map = setting.map;
    if (sheet.area.within(map) != map || map.width() == 0 || map.height() == 0)
        return;
    const auto onMap = [&](Spot spot) {
        return Spot{std::max(map.left, std::min(spot.x, map.right - road.width)),
                    std::max(map.top, std::min(spot.y, map.bottom - road.width))};
    };
    const auto pave = [&](Spot a, Spot b) {
        const Area stretch = Area{std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + road.width,
                                  std::max(a.y, b.y) + road.width}
                                 .within(map);
        for (int y = stretch.top; y < stretch.bottom; ++y) {
            for (int x = stretch.left; x < stretch.right; ++x) {
                step.put(sheet.at({x, y}), road.tile);
                if (road.mirrored)
                    step.put(sheet.at({map.left + map.right - 1 - x, y}), road.tile);
            }
        }
    };
    Dice dice(step.seed);
    for (const Spot start : road.starts) {
        const std::vector<Spot> corners = roadCorners(road, onMap(start), onMap(road.end), setting, dice);
        for (size_t at = 0; at < corners.size() && !setting.isCancelled(); ++at)
            pave(corners[at], corners[std::min(at + 1, corners.size() - 1)]);
    }
}

} // namespace tw::generate
