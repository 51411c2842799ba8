#include "model/games/factory/belt_line.h"

namespace tw::sim::factory {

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
