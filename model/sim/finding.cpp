#include "model/sim/finding.h"

#include "model/sim/waves.h"

namespace tw::sim {

Finding thingMissing(std::string type, Gravity gravity) {
    return {gravity, phrase("The level has no %1: place one from the palette", Name{std::move(type), true})};
}

Finding thingOnBadGround(const Thing& thing) {
    return {Gravity::Warning, phrase("%1 stands on terrain that is in its way", Name{thing.type}), &thing};
}

Finding thingOverlaps(const Thing& thing, Gravity gravity) {
    return {gravity, phrase("%1 overlaps another thing", Name{thing.type}), &thing};
}

Findings checkBounds(const Description& level, int side) {
    const Terrain& terrain = level.terrain;
    if (terrain.size.x > LongestSide || terrain.size.y > LongestSide || terrain.size.x < side || terrain.size.y < side)
        return {{.reason = phrase("To be played, the map must be from %1 to %2 cells a side", side, LongestSide)}};
    Findings findings;
    for (const Thing& thing : level.things)
        if (!terrain.contains(thing.cell) || !terrain.contains(thing.cell + Point{side - 1, side - 1}))
            findings.push_back({Gravity::Fatal, phrase("%1 lies outside the map", Name{thing.type}), &thing});
    return findings;
}

void checkOverlaps(const Description& level, Findings& findings) {
    std::set<Point> taken;
    for (const Thing& thing : level.things)
        if (!taken.insert(thing.cell).second)
            findings.push_back(thingOverlaps(thing));
}

void checkLanes(const Description& level, const std::vector<int>& lanes, Findings& findings) {
    const std::set<int64_t> known(lanes.begin(), lanes.end());
    for (int row = 0; const Row& wave : level.table("waves")) {
        if (const int64_t lane = wave.values.whole("lane"); lane != 0 && !known.contains(lane))
            findings.push_back(
                {.reason = phrase("There is no lane %1", lane), .table = "waves", .row = row, .column = "lane"});
        ++row;
    }
}

void checkSpawns(const Description& level, Findings& findings) {
    const std::vector<int> lanes = spawnLanes(level);
    if (lanes.empty() && !level.table("waves").empty())
        findings.push_back(thingMissing("spawn"));
    else
        checkLanes(level, lanes, findings);
    checkNumbers(level, "spawn", "lane", Gravity::Warning, findings);
}

void checkNumbers(const Description& level, std::string_view type, std::string_view field, Gravity gravity,
                  Findings& findings) {
    std::set<int64_t> seen;
    for (const Thing* thing : level.thingsOf(type)) {
        if (const int64_t number = thing->values.whole(field); !seen.insert(number).second)
            findings.push_back(
                {gravity, phrase("%1 has the number %2, as an earlier one does", Name{thing->type}, number), thing});
    }
}

} // namespace tw::sim
