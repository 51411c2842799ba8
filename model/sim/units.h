#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <utility>

// Time and space in whole numbers, so that a run comes out the same on every machine.
namespace tw::sim {

using Tick = int64_t;
constexpr Tick TicksPerSecond = 60;
constexpr Tick LongAgo = -(Tick(1) << 40);
constexpr Tick Never = Tick(1) << 40;

/// A distance, or a distance per tick.
using Length = int64_t;
/// Chosen so that any speed with four decimals is a whole number per tick.
constexpr Length CellLength = 600'000;

/// A count of money, life or the like.
using Amount = int64_t;
/// Sums stop here, where JSON's numbers are still exact.
constexpr Amount MostAmount = 1'000'000'000'000'000;
constexpr Amount capped(Amount amount) {
    return amount < MostAmount ? amount : MostAmount;
}

enum class Direction : uint8_t { Up, Right, Down, Left };
inline constexpr std::array AllDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};
inline constexpr std::array<std::string_view, 4> DirectionNames{"up", "right", "down", "left"};

constexpr Direction turned(Direction direction, int quartersClockwise) {
    return Direction((int(direction) + quartersClockwise) & 3);
}
constexpr Direction opposite(Direction direction) {
    return turned(direction, 2);
}
constexpr bool isHorizontal(Direction direction) {
    return (int(direction) & 1) != 0;
}

template <typename Number>
struct Pair {
    Number x = 0;
    Number y = 0;

    constexpr Pair operator+(Pair other) const { return {x + other.x, y + other.y}; }
    constexpr Pair operator-(Pair other) const { return {x - other.x, y - other.y}; }
    constexpr Pair moved(Direction direction, Number distance = 1) const {
        switch (direction) {
        case Direction::Up: return {x, y - distance};
        case Direction::Right: return {x + distance, y};
        case Direction::Down: return {x, y + distance};
        case Direction::Left: break;
        }
        return {x - distance, y};
    }
    constexpr auto operator<=>(const Pair&) const = default;
    auto fields() const { return std::tie(x, y); }
    void serialize(auto& archive) { archive(x, y); }
};

/// A cell.
using Point = Pair<int>;
/// A place, or the way between two.
using Vec = Pair<Length>;

constexpr Vec cornerOf(Point cell) {
    return {cell.x * CellLength, cell.y * CellLength};
}
constexpr Vec centreOf(Point cell) {
    return cornerOf(cell) + Vec{CellLength / 2, CellLength / 2};
}
constexpr int cellAt(Length position) {
    return int((position < 0 ? position - CellLength + 1 : position) / CellLength);
}
constexpr Point cellAt(Vec position) {
    return {cellAt(position.x), cellAt(position.y)};
}

/// The longest side of a map that has edges, which keeps squared distances within 64 bits.
constexpr int LongestSide = 1024;

constexpr int64_t squaredLength(Vec way) {
    return way.x * way.x + way.y * way.y;
}
constexpr bool isWithin(Vec a, Vec b, Length distance) {
    return squaredLength(a - b) <= distance * distance;
}

} // namespace tw::sim
