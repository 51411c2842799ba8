#include "model/sim/timeline.h"

namespace tw::sim {

Timeline::Timeline(std::unique_ptr<Simulation> first, std::vector<Input> inputs, Tick end, size_t budget)
    : m_now(std::move(first)), m_inputs(std::move(inputs)), m_end(end), m_budget(budget) {
    m_snapshots[0].game = m_now->snapshot();
    applyDueInputs();
}

template <typename Unwanted>
void Timeline::dropSnapshots(Unwanted unwanted) {
    std::erase_if(m_snapshots, [&](const auto& entry) {
        const bool drops = unwanted(entry.first);
        m_snapshotBytes -= drops ? entry.second.bytes : 0;
        return drops;
    });
}

Refusal Timeline::give(Input input) {
    if (m_now->isOver())
        return Refusal::None;
    if (m_end > tick())
        dropSnapshots([this](Tick at) { return at > tick(); });
    m_end = input.tick = tick();
    m_inputs.resize(m_applied);
    m_answers.resize(m_applied);
    m_inputs.push_back(std::move(input));
    applyDueInputs();
    return m_answers.back();
}

void Timeline::step() {
    if (!canStep())
        return;
    m_now->step();
    m_end = std::max(m_end, tick());
    if (tick() % m_interval == 0 && !m_snapshots.contains(tick()))
        keepSnapshot();
    applyDueInputs();
}

void Timeline::jumpToward(Tick target) {
    const auto& [at, snapshot] = *std::prev(m_snapshots.upper_bound(std::max<Tick>(target, 0)));
    if (at <= tick() && tick() <= target)
        return;
    m_now = snapshot.game->snapshot();
    m_applied = std::ranges::lower_bound(m_inputs, at, {}, &Input::tick) - m_inputs.begin();
    applyDueInputs();
}

void Timeline::seek(Tick target) {
    jumpToward(target);
    while (tick() < target && canStep())
        step();
}

void Timeline::applyDueInputs() {
    for (; m_applied < m_inputs.size() && m_inputs[m_applied].tick <= tick(); ++m_applied) {
        const Refusal answer = m_now->apply(m_inputs[m_applied]);
        if (m_applied == m_answers.size())
            m_answers.push_back(answer);
    }
}

void Timeline::keepSnapshot() {
    const size_t bytes = m_now->bytes();
    while (m_snapshotBytes + bytes > m_budget && tick() % m_interval == 0) {
        m_interval *= 2;
        dropSnapshots([this](Tick at) { return at % m_interval != 0; });
    }
    if (tick() % m_interval == 0) {
        m_snapshots[tick()] = {m_now->snapshot(), bytes};
        m_snapshotBytes += bytes;
    }
}

} // namespace tw::sim
