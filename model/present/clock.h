#pragma once

#include "model/sim/simulation.h"

namespace tw::sim {

enum class Phase {
    Stopped,
    Blocked, ///< The level cannot start.
    Loading, ///< Catching up with a tick that is too far to reach within a frame.
    Countdown,
    Running,
    Paused,
    Won,
    Lost
};

/// Turns the time between frames into ticks, and knows the phase that a run is in.
class Clock {
public:
    /// Running and Paused give way to Won or Lost where the `outcome` says so.
    void enter(Phase phase, Outcome outcome = Outcome::Running);
    /// Lets `seconds` pass, and gives the ticks that are due. It ends the countdown by itself.
    Tick pass(double seconds, double speed);
    /// Those that were due and are not played are dropped, so that a slow machine plays slowly.
    void played(Tick ticks) { m_fraction = std::min(m_fraction - double(ticks), 1.0); }

    Phase phase() const { return m_phase; }
    bool isMoving() const { return m_phase == Phase::Running || m_phase == Phase::Countdown; }
    bool takesInput() const { return isMoving() || m_phase == Phase::Paused; }
    bool needsFrames() const { return isMoving() || m_lingering; }
    /// The game is over, and its last effects have played out.
    bool hasEnded() const { return (m_phase == Phase::Won || m_phase == Phase::Lost) && !m_lingering; }
    /// What is left of the countdown, from 3 down to 0.
    double countdown() const { return m_countdown; }
    /// The moment to draw, in ticks. It lies within the last tick played, and runs on a little after the outcome.
    double timeOf(const Simulation& game) const { return double(game.tick() - 1) + m_fraction; }

private:
    Phase m_phase = Phase::Stopped;
    double m_fraction = 1;
    double m_countdown = 0;
    bool m_lingering = false;
};

} // namespace tw::sim
