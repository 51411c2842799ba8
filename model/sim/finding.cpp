#include "model/sim/finding.h"

#include "model/sim/waves.h"

namespace tw::sim {

Findings checkBounds(const Description& level, int side) {
    const Terrain& terrain = level.terrain;
    if (terrain.size.x > LongestSide || terrain.size.y > LongestSide || terrain.size.x < side || terrain.size.y < side)
        return {{.fault = Fault::MapSize, .number = side}};
    Findings findings;
    for (const Thing& thing : level.things)
        if (!terrain.contains(thing.cell) || !terrain.contains(thing.cell + Point{side - 1, side - 1}))
            findings.push_back(findingAt(thing, Gravity::Fatal, Fault::ThingOutside));
    return findings;
}

void checkOverlaps(const Description& level, Findings& findings) {
    std::set<Point> taken;
    for (const Thing& thing : level.things)
        if (!taken.insert(thing.cell).second)
            findings.push_back(findingAt(thing, Gravity::Error, Fault::ThingsOverlap));
}

void checkLanes(const Description& level, const std::vector<int>& lanes, Findings& findings) {
    const std::set<int64_t> known(lanes.begin(), lanes.end());
    for (int row = 0; const Row& wave : level.table("waves")) {
        if (const int64_t lane = wave.values.whole("lane"); lane != 0 && !known.contains(lane))
            findings.push_back(
                {.fault = Fault::NoSuchLane, .number = lane, .table = "waves", .row = row, .column = "lane"});
        ++row;
    }
}

void checkSpawns(const Description& level, Findings& findings) {
    const std::vector<int> lanes = spawnLanes(level);
    if (lanes.empty() && !level.table("waves").empty())
        findings.push_back({.fault = Fault::ThingMissing, .subject = "spawn"});
    else
        checkLanes(level, lanes, findings);
    checkNumbers(level, "spawn", "lane", Gravity::Warning, findings);
}

void checkNumbers(const Description& level, std::string_view type, std::string_view field, Gravity gravity,
                  Findings& findings) {
    std::set<int64_t> seen;
    for (const Thing* thing : level.thingsOf(type)) {
        if (const int64_t number = thing->values.whole(field); !seen.insert(number).second) {
            findings.push_back(findingAt(*thing, gravity, Fault::NumberRepeated));
            findings.back().number = number;
        }
    }
}

} // namespace tw::sim
