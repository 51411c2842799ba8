#pragma once

#include "model/sim/simulation.h"

namespace tw::net {

enum class Seat : uint8_t { Host, Guest };

constexpr int playerOf(Seat seat) {
    return int(seat) + 1;
}

/// One player's inputs, and the promise that no more will come for any tick before `through`.
struct Batch {
    sim::Tick through = 0;
    std::vector<sim::Input> inputs; ///< In the order of their ticks.
};

/// Both players' inputs to one run. A tick can be played once both have sealed it.
class Lockstep {
public:
    /// The most inputs that a player may give in a run.
    static constexpr size_t MostInputs = 2'000'000;

    Lockstep() = default;
    /// A run whose first `tick` ticks are already decided by `inputs`.
    Lockstep(std::span<const sim::Input> inputs, sim::Tick tick);

    const Batch& of(Seat seat) const { return m_sealed[int(seat)]; }
    /// Adds to what a seat has sealed, as that seat's player. False, with nothing changed, if it breaks a promise.
    bool add(Seat seat, Batch batch);

    bool isReady(sim::Tick tick) const { return tick < of(Seat::Host).through && tick < of(Seat::Guest).through; }
    /// For the ticks from `first` up to `end`, in the order in which they apply.
    std::vector<sim::Input> between(sim::Tick first, sim::Tick end) const;
    /// The game as it will be when the seat's next input applies, if the other player does nothing unforeseen.
    std::unique_ptr<sim::Simulation> forecast(const sim::Simulation& game, Seat seat) const;

private:
    std::array<Batch, 2> m_sealed;
};

} // namespace tw::net
