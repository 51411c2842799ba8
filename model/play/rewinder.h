#pragma once

#include "model/sim/timeline.h"

namespace tw {

/// A run that is taken back and forth, and played again on each edit of its level.
class Rewinder {
public:
    /// What it takes to play a run again, on the same level or a changed one.
    struct Record {
        std::vector<sim::Input> inputs;
        sim::Tick end = 0;
        /// Where edits bring the run back to, even after one of them has made it end sooner.
        std::optional<sim::Tick> wantedTick;
        std::vector<sim::Refusal> firstAnswers; ///< To the inputs that were played before the level was edited.
    };

    Rewinder(std::unique_ptr<sim::Simulation> first, Record record);
    Record record() const;

    sim::Timeline& timeline() { return m_timeline; }
    const sim::Timeline& timeline() const { return m_timeline; }

    /// Jumps as near as it can to a tick that the run has reached. `catchUp` goes the rest of the way.
    void seek(sim::Tick tick);
    /// False if it has not arrived yet.
    bool catchUp(const std::function<bool()>& isOutOfTime);
    /// Gives up the wanted tick.
    void playOn() { m_wantedTick.reset(); }
    sim::Refusal give(const sim::Input& input);

    /// The ticks of the inputs that were taken at first, and are refused since the level was edited.
    std::vector<sim::Tick> newlyRefused() const;

private:
    sim::Timeline m_timeline;
    std::optional<sim::Tick> m_wantedTick;
    std::vector<sim::Refusal> m_firstAnswers;
};

} // namespace tw
