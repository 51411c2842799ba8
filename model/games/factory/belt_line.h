#pragma once

#include "model/games/factory/building.h"
#include "model/games/factory/item.h"

namespace tw::sim::factory {

/// A run of belts that nothing joins along the way. It stores the gaps between its items, not their places, so a tick
/// changes one or two numbers however many items there are.
class BeltLine {
public:
    struct Rider {
        Item item = Item::None;
        Direction cameIn = Direction::Up; ///< The way it travelled onto the first belt.
        int32_t gap = 0;                  ///< To the rider ahead; 0 for the first.

        auto fields() const { return std::tie(item, cameIn, gap); }
    };

    /// Keeps the cost of rewiring small, and gaps within 32 bits.
    static constexpr size_t MostPieces = 64;

    std::vector<int> pieces; ///< Buildings, from the start. A tunnel's entrance is a line of its own.
    Length length = 0;
    Length speed = 0;
    Link output;
    int64_t ticket = 0; ///< Its place among the outputs that wait; 0 while it does not.

    /// Front first.
    const std::vector<Rider>& riders() const { return m_riders; }
    bool isEmpty() const { return m_riders.empty(); }
    /// The free length at its start.
    Length room() const { return length - m_used; }
    /// How far its first item has to go.
    Length wayOfFirst() const { return m_wayOfFirst; }
    /// Whether that rider moved in the last tick.
    bool isMoving(size_t rider) const { return rider >= m_firstMoving; }

    /// Moves all that can move, but the first no nearer the end than `keepBack`. For a line that is not empty.
    void advance(Length spacing, Length keepBack);
    /// Adds an item behind the others, at most `position` from the start.
    void add(Item item, Direction cameIn, Length position = 0);
    /// For a first item that has reached the end.
    void dropFirst();

    auto fields() const { return std::tie(pieces, length, speed, output, ticket, m_riders, m_wayOfFirst); }

private:
    std::vector<Rider> m_riders;
    int32_t m_wayOfFirst = 0;   ///< Kept here, so that a line that runs freely never looks at its riders.
    int32_t m_used = 0;         ///< That way and all the gaps.
    uint32_t m_firstLoose = 1;  ///< Riders between the first and this one have closed up.
    uint32_t m_firstMoving = 0; ///< Only for drawing.
};

// Here, since it runs for every line in every tick.
inline void BeltLine::advance(Length spacing, Length keepBack) {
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

} // namespace tw::sim::factory
