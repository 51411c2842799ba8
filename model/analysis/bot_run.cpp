#include "model/analysis/bot_run.h"

#include "model/play/timeline.h"

namespace tw {

BotRun::BotRun(const Playable& level, std::unique_ptr<sim::Simulation> game, sim::Bots bots,
               std::vector<sim::Input> inputs)
    : m_referee(*level.rules().referee), m_game(std::move(game)), m_bots(std::move(bots)), m_inputs(std::move(inputs)),
      m_standing(m_referee.standing(*m_game)), m_progressAt(m_game->tick()) {}

bool BotRun::playSlice(sim::Budget& budget) {
    // A tick of a large game counts for more, so that a budget means about the same time on any level.
    constexpr int64_t weighEvery = 64, bytesOfATick = 8192;
    if (m_slices++ % weighEvery == 0)
        m_sliceCost = Slice + Slice * int64_t(m_game->bytes()) / bytesOfATick / 4;
    if (m_game->isOver() || m_game->tick() - m_progressAt >= Patience || m_game->tick() + Slice > LongestRun ||
        std::ranges::all_of(m_bots, &sim::Bot::hasGivenUp) || !budget.spend(m_sliceCost))
        return false;
    for (sim::Tick tick = 0; tick < Slice && !m_game->isOver(); ++tick)
        sim::stepWith(m_bots, *m_game, &m_inputs);
    const int64_t leftBefore = m_standing.left;
    m_standing = m_referee.standing(*m_game);
    if (m_standing.left < leftBefore)
        m_progressAt = m_game->tick();
    return true;
}

Replay botReplay(const Playable& level, const sim::Start& start, uint32_t seed, const std::function<bool()>& stops) {
    sim::Budget budget(4'000'000, stops);
    BotRun run(level, level.start(start), level.bots(sim::Skill::Expert, seed));
    while (run.playSlice(budget)) {
    }
    return Replay::of(level, start, run.inputs(), run.game());
}

} // namespace tw
