#pragma once

#include "model/sim/simulation.h"

namespace tw::sim {

/// No run goes on for longer than this: 100 hours.
constexpr Tick LongestRun = 100 * 3600 * TicksPerSecond;
/// Where `play` stops when nothing else says.
constexpr Tick DefaultLastTick = 3600 * TicksPerSecond;

/// A run that can be taken to any tick. It keeps the inputs, and snapshots to replay them from.
class Timeline {
public:
    static constexpr size_t DefaultBudget = size_t(64) << 20;

    /// For a run that is never taken back.
    static constexpr size_t NoSnapshots = 0;

    /// `inputs` are in the order of their ticks, and were played up to `end`. The snapshots after the first stay within
    /// `budget` bytes, by growing further apart.
    explicit Timeline(std::unique_ptr<Simulation> first, std::vector<Input> inputs = {}, Tick end = 0,
                      size_t budget = DefaultBudget);

    /// The game, with the inputs of its present tick applied. The reference holds until the next seek.
    const Simulation& now() const { return *m_now; }
    Tick tick() const { return m_now->tick(); }
    /// The furthest tick that this run has reached.
    Tick end() const { return m_end; }
    bool canStep() const { return !m_now->isOver() && tick() < LongestRun; }
    const std::vector<Input>& inputs() const { return m_inputs; }
    /// What the game answered to each input, as far as the run has come.
    const std::vector<Refusal>& answers() const { return m_answers; }
    size_t snapshotBytes() const { return m_snapshotBytes; }

    /// Applies a new input now. Whatever was recorded after this tick is dropped, since it may no longer follow.
    Refusal give(Input input);
    void step();
    /// Goes to the latest tick, not after `target`, that takes no stepping to reach.
    void jumpToward(Tick target);
    /// Stops short where the game ends.
    void seek(Tick target);

private:
    struct Snapshot {
        std::unique_ptr<const Simulation> game; ///< Before the inputs of its tick.
        size_t bytes = 0;
    };

    void applyDueInputs();
    void keepSnapshot();
    template <typename Unwanted>
    void dropSnapshots(Unwanted unwanted);

    std::unique_ptr<Simulation> m_now;
    std::vector<Input> m_inputs;
    std::vector<Refusal> m_answers;
    size_t m_applied = 0;
    Tick m_end;
    std::map<Tick, Snapshot> m_snapshots;
    Tick m_interval = 5 * TicksPerSecond;
    size_t m_snapshotBytes = 0;
    size_t m_budget;
};

} // namespace tw::sim
