#include "model/analysis/bot_run.h"

#include "model/sim/timeline.h"

namespace tw {

BotRun::BotRun(const Playable& level, std::unique_ptr<sim::Simulation> game, sim::Bots bots,
               std::vector<sim::Input> inputs)
    : m_referee(*level.rules().referee), m_game(std::move(game)), m_bots(std::move(bots)), m_inputs(std::move(inputs)),
      m_standing(m_referee.standing(*m_game)), m_progressAt(m_game->tick()), m_stepsPaid(m_game->effort().steps()) {}

int64_t BotRun::stepsTaken() const {
    int64_t steps = m_game->effort().steps();
    for (const auto& bot : m_bots)
        steps += bot->effort().steps();
    return steps;
}

bool BotRun::playSlice(sim::Budget& budget) {
    const bool isStuck = m_game->tick() - m_progressAt >= Patience + m_standing.longestWay;
    if (m_game->isOver() || haveGivenUp() || isStuck || m_game->tick() + Slice > sim::LongestRun || budget.isOver())
        return false;
    for (sim::Tick tick = 0; tick < Slice && !m_game->isOver(); ++tick)
        sim::stepWith(m_bots, *m_game, &m_inputs);
    const int64_t units = (stepsTaken() - m_stepsPaid) / sim::Effort::StepsPerUnit;
    m_stepsPaid += units * sim::Effort::StepsPerUnit;
    // The effort leaves out what every tick takes, however quiet.
    budget.spend(Slice / 2 + units);

    const int64_t leftBefore = m_standing.left;
    m_standing = m_referee.standing(*m_game);
    if (m_standing.left < leftBefore || m_standing.isUnderWay)
        m_progressAt = m_game->tick();
    return true;
}

Replay botReplay(const Playable& level, const sim::Start& start, uint32_t seed, const std::function<bool()>& stops) {
    sim::Budget budget(20'000'000, stops);
    BotRun run(level, level.start(start), level.bots(sim::Skill::Expert, seed));
    while (run.playSlice(budget)) {
    }
    return Replay::of(level, start, run.inputs(), run.game());
}

} // namespace tw
