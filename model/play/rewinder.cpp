#include "model/play/rewinder.h"

#include "model/sim/run_loop.h"

namespace tw {

Rewinder::Rewinder(std::unique_ptr<sim::Simulation> first, Record record)
    : m_timeline(std::move(first), std::move(record.inputs), record.end), m_wantedTick(record.wantedTick),
      m_firstAnswers(std::move(record.firstAnswers)) {}

Rewinder::Record Rewinder::record() const {
    Record record{m_timeline.inputs(), m_timeline.end(), m_wantedTick.value_or(m_timeline.tick()), m_firstAnswers};
    for (size_t at = m_firstAnswers.size(); at < m_timeline.answers().size(); ++at)
        record.firstAnswers.push_back(m_timeline.answers()[at]);
    return record;
}

void Rewinder::seek(sim::Tick tick) {
    m_wantedTick = std::clamp<sim::Tick>(tick, 0, m_timeline.end());
    m_timeline.jumpToward(*m_wantedTick);
}

bool Rewinder::catchUp(const std::function<bool()>& isOutOfTime) {
    const sim::Tick wanted = m_wantedTick.value_or(0);
    sim::Players nobody;
    sim::runUntil(m_timeline, nobody, wanted, isOutOfTime);
    return m_timeline.tick() >= wanted || !m_timeline.canStep();
}

sim::Refusal Rewinder::give(const sim::Input& input) {
    // The new input takes the place of all later ones.
    const sim::Refusal refusal = m_timeline.give(input);
    const size_t earlier = std::max<size_t>(m_timeline.answers().size(), 1) - 1;
    m_firstAnswers.resize(std::min(m_firstAnswers.size(), earlier));
    return refusal;
}

std::vector<sim::Tick> Rewinder::newlyRefused() const {
    std::vector<sim::Tick> ticks;
    for (size_t at = 0; at < std::min(m_firstAnswers.size(), m_timeline.answers().size()); ++at)
        if (m_firstAnswers[at] == sim::Refusal::None && m_timeline.answers()[at] != sim::Refusal::None)
            ticks.push_back(m_timeline.inputs()[at].tick);
    return ticks;
}

} // namespace tw
