#include "model/games/factory/belt_line.h"

namespace tw::sim::factory {

void BeltLine::advance(Length spacing, Length keepBack) {
    // Shortening one gap moves every rider behind it.
    Length left = speed;
    const auto shorten = [&](int32_t& gap, Length least) {
        const auto step = int32_t(std::clamp<Length>(gap - least, 0, left));
        gap -= step;
        m_used -= step;
        left -= step;
        return left == 0;
    };
    m_firstMoving = 0;
    if (shorten(m_wayOfFirst, keepBack))
        return;
    while (m_firstLoose < m_riders.size() && !shorten(m_riders[m_firstLoose].gap, spacing))
        ++m_firstLoose;
    m_firstMoving = m_firstLoose;
}

void BeltLine::add(Item item, Direction cameIn, Length position) {
    const auto gap = int32_t(std::max<Length>(0, room() - position));
    m_riders.push_back({item, cameIn});
    (m_riders.size() == 1 ? m_wayOfFirst : m_riders.back().gap) = gap;
    m_used += gap;
}

void BeltLine::dropFirst() {
    m_riders.erase(m_riders.begin());
    if (!isEmpty())
        m_wayOfFirst = std::exchange(m_riders.front().gap, 0);
    m_firstLoose -= m_firstLoose > 1;
    m_firstMoving -= m_firstMoving > 0;
}

} // namespace tw::sim::factory
