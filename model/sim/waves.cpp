#include "model/sim/waves.h"

namespace tw::sim {

Waves::Waves(const Description& level, const std::vector<int>& lanes, const Start& start)
    : m_plan(std::make_shared<const Plan>(planOf(level, lanes, start.stage))), m_random(start.seedFor(level), "lanes") {
    for (const Wave& wave : m_plan->waves) {
        int64_t count = 0;
        for (const Group& group : wave.groups)
            count += group.count;
        m_leftOfWave.push_back(count);
        m_left += count;
    }
    beginDueWaves(0);
}

Waves::Plan Waves::planOf(const Description& level, const std::vector<int>& lanes, int firstStage) {
    std::map<std::string_view, int> enemies;
    for (int row = 0; const Row& enemy : level.table("enemies"))
        enemies.emplace(enemy.name, row++);
    std::map<int64_t, int> places;
    for (int place = 0; const int lane : lanes)
        places.emplace(lane, place++);

    std::map<int, Wave> byNumber;
    for (const Row& row : level.table("waves")) {
        const Record& values = row.values;
        const int number = int(values.whole("wave"));
        Wave& wave = byNumber[number];
        wave.number = number;
        if (values.has("start"))
            wave.latestStart = std::min(wave.latestStart, values.ticks("start"));
        const auto place = places.find(values.whole("lane"));
        wave.groups.push_back({enemies[values.text("enemy")], int(values.whole("count")), values.ticks("delay"),
                               values.ticks("interval"),
                               place == places.end() ? std::nullopt : std::optional(place->second)});
    }

    Plan plan{.laneCount = int(lanes.size())};
    for (auto& [number, wave] : byNumber)
        if (number >= firstStage || number == byNumber.rbegin()->first)
            plan.waves.push_back(std::move(wave));
    // A run that skips waves sets the clock to where its first wave would have come.
    const bool skips = plan.waves.size() < byNumber.size();
    const Tick skipped = skips && plan.waves.front().latestStart != Never ? plan.waves.front().latestStart : 0;
    // Waves keep their order, so a `start` also brings on any earlier wave that has not come yet.
    Tick latest = Never;
    for (auto wave = plan.waves.rbegin(); wave != plan.waves.rend(); ++wave) {
        latest = std::min(latest, wave->latestStart - skipped);
        wave->latestStart = latest;
    }
    return plan;
}

void Waves::beginDueWaves(Tick now) {
    for (; m_begun < int(m_plan->waves.size()); ++m_begun) {
        const Wave& wave = m_plan->waves[m_begun];
        if (m_begun > 0 && m_leftOfWave[m_begun - 1] > 0 && now < wave.latestStart)
            return;
        for (int index = 0; const Group& group : wave.groups)
            m_due.insert({now + group.delay, m_begun, index++, group.count});
    }
}

Waves::Arrival Waves::firstArrival() {
    const Due& due = *m_due.begin();
    const Group& group = m_plan->waves[due.wave].groups[due.group];
    return {group.enemy, group.lane ? *group.lane : m_random.below(m_plan->laneCount), due.wave};
}

void Waves::settleFirst(Tick now, bool admitted) {
    auto node = m_due.extract(m_due.begin());
    Due& due = node.value();
    due.tick = now + (admitted ? m_plan->waves[due.wave].groups[due.group].interval : RetryAfter);
    due.count -= admitted;
    m_alive += admitted;
    if (due.count > 0)
        m_due.insert(std::move(node));
}

bool Waves::isWaiting(Tick now) const {
    // One that is due sooner may be one that finds its spawn blocked again and again.
    if (!m_due.empty() && m_due.rbegin()->tick > now + RetryAfter)
        return true;
    // A run that skips waves moves `Never` a little too.
    return m_begun < int(m_plan->waves.size()) && m_plan->waves[m_begun].latestStart < Never / 2;
}

void Waves::leave(int wave) {
    --m_leftOfWave[wave];
    --m_left;
    --m_alive;
}

std::vector<int> spawnLanes(const Description& level) {
    std::vector<int> lanes;
    for (const Thing* spawn : level.thingsOf("spawn"))
        lanes.push_back(int(spawn->values.whole("lane")));
    return lanes;
}

} // namespace tw::sim
