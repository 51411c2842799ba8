#pragma once

#include "model/play/replay.h"
#include "model/sim/referee.h"

namespace tw {

/// Bots play one game, a slice at a time, until it is over or they get nowhere.
class BotRun {
public:
    static constexpr sim::Tick Slice = sim::TicksPerSecond / 2;
    /// How long they may go without progress, beyond what the longest way takes.
    static constexpr sim::Tick Patience = 600 * sim::TicksPerSecond;

    /// `inputs` are those that brought `game` to where it is.
    BotRun(const Playable& level, std::unique_ptr<sim::Simulation> game, sim::Bots bots,
           std::vector<sim::Input> inputs = {});

    /// False when the run had already ended.
    bool playSlice(sim::Budget& budget);

    const sim::Simulation& game() const { return *m_game; }
    const sim::Standing& standing() const { return m_standing; }
    const std::vector<sim::Input>& inputs() const { return m_inputs; }
    bool isWon() const { return m_game->outcome() == sim::Outcome::Won; }
    /// Of a run that has ended: it was neither won nor lost, since the work or the patience ran out.
    bool isCutOff() const { return !m_game->isOver() && !haveGivenUp(); }

private:
    bool haveGivenUp() const { return std::ranges::all_of(m_bots, &sim::Bot::hasGivenUp); }
    int64_t stepsTaken() const;

    const sim::Referee& m_referee;
    std::unique_ptr<sim::Simulation> m_game;
    sim::Bots m_bots;
    std::vector<sim::Input> m_inputs;
    sim::Standing m_standing;
    sim::Tick m_progressAt;
    int64_t m_stepsPaid;
};

/// One game by expert bots, won or not. For a level that can start.
Replay botReplay(const Playable& level, const sim::Start& start, uint32_t seed,
                 const std::function<bool()>& stops = {});

} // namespace tw
