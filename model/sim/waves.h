#pragma once

#include "model/sim/random.h"
#include "model/sim/simulation.h"

#include <set>

namespace tw::sim {

/// Brings on the enemies of the table `waves`, and knows when each wave is gone.
class Waves {
public:
    /// Further enemies wait their turn, which bounds the work of a tick.
    static constexpr int MostAlive = 2000;

    struct Arrival {
        int enemy = 0; ///< Its row in the table `enemies`.
        int lane = 0;  ///< Its place in the lanes that the constructor was given.
        int wave = 0;  ///< To hand back to `leave`.
    };

    /// `lanes` holds each lane's number, and has every one that the table names.
    Waves(const Description& level, const std::vector<int>& lanes, const Start& start);

    /// Calls `admit(Arrival)` for each enemy that is due while fewer than `room` are alive. One that is not admitted
    /// tries again shortly.
    template <typename Admit>
    void release(Tick now, Admit admit, int room = MostAlive) {
        beginDueWaves(now);
        while (!m_due.empty() && m_due.begin()->tick <= now && m_alive < room)
            settleFirst(now, admit(firstArrival()));
    }
    /// An enemy of that wave has died or got through.
    void leave(int wave);

    bool isSandbox() const { return m_plan->waves.empty(); }
    bool allGone() const { return !isSandbox() && m_left == 0; }
    /// Whether the clock alone will bring on a further enemy or wave.
    bool isWaiting(Tick now) const;
    /// Enemies alive or still to come.
    int64_t left() const { return m_left; }
    int stage() const { return isSandbox() ? 1 : m_plan->waves[std::max(m_begun, 1) - 1].number; }
    int lastStage() const { return isSandbox() ? 0 : m_plan->waves.back().number; }

    auto fields() const { return std::tie(m_random, m_begun, m_alive, m_leftOfWave, m_due); }

private:
    static constexpr Tick RetryAfter = TicksPerSecond / 6;

    struct Group {
        int enemy = 0;
        int count = 0;
        Tick delay = 0;
        Tick interval = 0;
        std::optional<int> lane;
    };
    struct Wave {
        int number = 1;
        Tick latestStart = Never;
        std::vector<Group> groups;
    };
    struct Plan {
        std::vector<Wave> waves;
        int laneCount = 0;
    };
    /// The next enemy of a group.
    struct Due {
        Tick tick = 0;
        int wave = 0;
        int group = 0;
        int count = 0;

        auto operator<=>(const Due&) const = default;
        auto fields() const { return std::tie(tick, wave, group, count); }
    };

    static Plan planOf(const Description& level, const std::vector<int>& lanes, int firstStage);
    void beginDueWaves(Tick now);
    Arrival firstArrival();
    void settleFirst(Tick now, bool admitted);

    std::shared_ptr<const Plan> m_plan;
    Random m_random;
    int m_begun = 0;
    int m_alive = 0;
    int64_t m_left = 0;
    std::vector<int64_t> m_leftOfWave;
    std::set<Due> m_due;
};

/// What every row of a table `enemies` has. A game's own type adds its columns to it.
struct EnemyBasics {
    std::string name;
    std::string kind;
    Amount life = 1;
    Length speed = 0;

    static EnemyBasics of(const Row& row) {
        return {row.name, row.kind, row.values.whole("life"), row.values.speed("speed")};
    }
};

/// A game whose stages are the `waves` of its state.
template <typename Game, typename Plan, typename State>
class WaveSimulation : public SimulationOf<Game, Plan, State> {
public:
    WaveSimulation(const Description& level, const Start& start) : SimulationOf<Game, Plan, State>(level, start) {}

    int stage() const final { return this->m_state.waves.stage(); }
    int lastStage() const final { return this->m_state.waves.lastStage(); }
};

/// The `lane` of each thing `spawn`, in their order.
std::vector<int> spawnLanes(const Description& level);

} // namespace tw::sim
