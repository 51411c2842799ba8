#pragma once

#include "model/sim/digest.h"
#include "model/sim/effort.h"
#include "model/sim/event.h"
#include "model/sim/unlocks.h"

#include <memory>

namespace tw::sim {

enum class Outcome : uint8_t { Running, Won, Lost };

/// How a run begins, where that differs from what the level says.
struct Start {
    std::optional<uint32_t> seed;
    int stage = 1;
    std::optional<Amount> funds; ///< What the player pays with.

    uint32_t seedFor(const Description& level) const { return seed.value_or(level.settings.whole("seed")); }
    bool operator==(const Start&) const = default;
    void serialize(auto& archive) { archive(seed, stage, funds); }
};

struct Stat {
    std::string name;
    int64_t value = 0;
    bool isLength = false; ///< Reported in cells.
    std::string group;     ///< Stats of one group are reported together under this name.
};

/// One game being played. All that can change is inside it, so a copy is a snapshot, and may go to another thread.
class Simulation {
public:
    /// How long events are kept, at least, unless there are very many.
    static constexpr Tick EventLife = 5 * TicksPerSecond;

    virtual ~Simulation() = default;
    virtual std::unique_ptr<Simulation> snapshot() const = 0;

    /// Applies an input now, whatever its `tick`. A refused one changes nothing but the count of refusals.
    Refusal apply(const Input& input);
    /// Why `apply` would refuse the input now.
    virtual Refusal refusalOf(const Input& input) const = 0;
    /// Plays one tick, unless the game is over.
    void step();

    /// How many ticks have been played.
    Tick tick() const { return m_tick; }
    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Running; }
    virtual int stage() const = 0;
    /// 0 in a sandbox.
    virtual int lastStage() const = 0;
    int64_t refused() const { return m_refused; }
    std::vector<Stat> stats() const;
    const Unlocks& unlocks() const { return *m_unlocks; }
    /// Oldest first.
    const std::vector<Event>& events() const { return m_events; }

    uint64_t hash() const { return digest().hash(); }
    /// About how much memory a snapshot takes.
    size_t bytes() const;
    /// What playing it has taken so far. It is no part of the state.
    const Effort& effort() const { return m_effort; }

protected:
    explicit Simulation(const Description& level) : m_unlocks(std::make_shared<const Unlocks>(level)) {}
    Simulation(const Simulation&) = default;

    /// Carries out an input that `refusalOf` has let through.
    virtual void perform(const Input& input) = 0;
    /// Where the refusal of an input is shown.
    virtual std::optional<Vec> placeOf(const Input& input) const { return centreOf(input.cell); }
    virtual void advance() = 0;
    virtual std::vector<Stat> ownStats() const = 0;
    /// Adds the game's state, and gives the size of the game's object.
    virtual size_t addState(Digest& digest) const = 0;

    /// The first outcome stands.
    void finish(Outcome outcome);
    void note(Event event);
    /// For an input that waited its turn, and cannot be carried out now that it has come.
    void refuse(Refusal refusal, std::optional<Vec> at = {});
    /// The index of the tool that a permitted input names.
    int toolOf(const Input& input) const { return m_unlocks->find(input.tool).value_or(0); }

    Effort m_effort;

private:
    Digest digest() const;

    std::shared_ptr<const Unlocks> m_unlocks;
    Tick m_tick = 0;
    Outcome m_outcome = Outcome::Running;
    int64_t m_refused = 0;
    std::vector<Event> m_events;
};

/// Gives a game its snapshots and its hash. `Plan` is what the level fixes, which snapshots share. `State` is what
/// changes, and has `fields()`.
template <typename Game, typename Plan, typename State>
class SimulationOf : public Simulation {
public:
    std::unique_ptr<Simulation> snapshot() const final {
        return std::make_unique<Game>(static_cast<const Game&>(*this));
    }
    const Plan& plan() const { return *m_plan; }
    const State& state() const { return m_state; }

protected:
    SimulationOf(const Description& level, const Start& start)
        : Simulation(level), m_plan(std::make_shared<const Plan>(level)), m_state(level, *m_plan, start) {}

    size_t addState(Digest& digest) const final {
        digest.add(m_state);
        return sizeof(Game);
    }

    std::shared_ptr<const Plan> m_plan;
    State m_state;
};

/// Plays until the outcome or the tick `until`. `inputs` are in the order of their ticks; past ones are skipped.
void playUntil(Simulation& game, std::span<const Input> inputs, Tick until);

} // namespace tw::sim
