#include "model/sim/simulation.h"

namespace tw::sim {

Refusal Simulation::apply(const Input& input) {
    if (isOver())
        return Refusal::None;
    m_effort.add(1, 100);
    const Refusal refusal = refusalOf(input);
    if (refusal == Refusal::None)
        perform(input);
    else
        refuse(refusal, placeOf(input));
    return refusal;
}

void Simulation::step() {
    if (isOver())
        return;
    const int stageBefore = stage();
    advance();
    if (const int now = stage(); now != stageBefore)
        note({.kind = Event::Kind::StageBegan, .amount = now});
    if (++m_tick % TicksPerSecond == 0)
        std::erase_if(m_events, [this](const Event& event) { return event.tick < m_tick - EventLife; });
}

std::vector<Stat> Simulation::stats() const {
    std::vector<Stat> all = ownStats();
    all.insert(all.begin(), {{"stage", stage()}, {"refused", m_refused}});
    return all;
}

size_t Simulation::bytes() const {
    Digest walked;
    const size_t own = addState(walked);
    return own + walked.heapBytes() + m_events.size() * sizeof(Event);
}

Digest Simulation::digest() const {
    Digest walked;
    addState(walked.add(m_tick).add(m_outcome).add(m_refused));
    return walked;
}

void Simulation::finish(Outcome outcome) {
    if (!isOver())
        m_outcome = outcome;
}

void Simulation::note(Event event) {
    constexpr size_t mostEvents = 1024;
    if (m_events.size() == mostEvents)
        m_events.erase(m_events.begin(), m_events.begin() + mostEvents / 2);
    m_effort.add(1, 12);
    event.tick = m_tick;
    m_events.push_back(event);
}

void Simulation::refuse(Refusal refusal, std::optional<Vec> at) {
    ++m_refused;
    note({.kind = Event::Kind::Refused, .at = at, .refusal = refusal});
}

void playUntil(Simulation& game, std::span<const Input> inputs, Tick until) {
    auto next = std::ranges::lower_bound(inputs, game.tick(), {}, &Input::tick);
    while (game.tick() < until && !game.isOver()) {
        for (; next != inputs.end() && next->tick == game.tick(); ++next)
            game.apply(*next);
        game.step();
    }
}

} // namespace tw::sim
