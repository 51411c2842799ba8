#include "model/games/factory/belt_line.h"

namespace tw::sim::factory {

void BeltLine::advance(Length spacing, Length keepBack) {
    // Shortening one gap moves every rider behind it.
    Length left = speed;
    const auto shorten = [&](size_t rider, Length least) {
        const Length step = std::clamp<Length>(m_riders[rider].gap - least, 0, left);
        m_riders[rider].gap -= int32_t(step);
        m_used -= step;
        left -= step;
        return left == 0;
    };
    m_firstMoving = 0;
    if (shorten(0, keepBack))
        return;
    while (m_firstLoose < m_riders.size() && !shorten(m_firstLoose, spacing))
        ++m_firstLoose;
    m_firstMoving = m_firstLoose;
}

void BeltLine::add(Item item, Direction cameIn, Length position) {
    const Length gap = std::max<Length>(0, room() - position);
    m_riders.push_back({item, cameIn, int32_t(gap)});
    m_used += gap;
}

void BeltLine::dropFirst() {
    m_riders.erase(m_riders.begin());
    m_firstLoose -= m_firstLoose > 1;
    m_firstMoving -= m_firstMoving > 0;
}

} // namespace tw::sim::factory
