#include "model/present/clock.h"

#include <cmath>

namespace tw::sim {

void Clock::enter(Phase phase, Outcome outcome) {
    constexpr int countdownFrom = 3;
    const bool isOver = (phase == Phase::Running || phase == Phase::Paused) && outcome != Outcome::Running;
    m_lingering = isOver && phase == Phase::Running && m_phase == Phase::Running;
    m_phase = phase;
    if (isOver)
        m_phase = outcome == Outcome::Won ? Phase::Won : Phase::Lost;
    if (m_phase == Phase::Countdown)
        m_countdown = countdownFrom;
    if (m_phase != Phase::Running)
        m_fraction = 1;
}

Tick Clock::pass(double seconds, double speed) {
    // After a stall the game carries on from where it was, and does not leap ahead.
    constexpr double longestFrame = 0.1;
    constexpr double secondsACount = 0.5;
    constexpr double lingerTicks = 50;
    seconds = std::min(seconds, longestFrame);
    if (m_phase == Phase::Running) {
        m_fraction += seconds * TicksPerSecond * speed;
        return Tick(std::max(0.0, std::ceil(m_fraction) - 1));
    }
    if (m_phase == Phase::Countdown) {
        m_countdown -= seconds / secondsACount;
        if (m_countdown <= 0)
            m_phase = Phase::Running;
    } else if (m_lingering) {
        m_fraction += seconds * TicksPerSecond;
        m_lingering = m_fraction < lingerTicks;
    }
    return 0;
}

} // namespace tw::sim
