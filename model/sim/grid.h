#pragma once

#include "model/sim/units.h"

#include <map>
#include <vector>

namespace tw::sim {

/// A value for each cell of a map with edges.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Point size, T value = {}) : m_size(size), m_cells(size_t(size.x) * size.y, value) {}

    Point size() const { return m_size; }
    bool contains(Point cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < m_size.x && cell.y < m_size.y; }
    T& operator[](Point cell) { return m_cells[size_t(cell.y) * m_size.x + cell.x]; }
    const T& operator[](Point cell) const { return m_cells[size_t(cell.y) * m_size.x + cell.x]; }
    T valueOr(Point cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }
    const std::vector<T>& cells() const { return m_cells; }

    auto fields() const { return std::tie(m_size, m_cells); }

private:
    Point m_size;
    std::vector<T> m_cells;
};

/// Marks a cell, and is true if it had no mark yet.
inline bool markNew(Grid<uint8_t>& marks, Point cell) {
    const bool isNew = marks[cell] == 0;
    marks[cell] = 1;
    return isNew;
}

constexpr int ChunkShift = 4;
constexpr int ChunkSide = 1 << ChunkShift;
/// Row by row.
template <typename T>
using Chunk = std::array<T, ChunkSide * ChunkSide>;

constexpr Point chunkOf(Point cell) {
    return {cell.x >> ChunkShift, cell.y >> ChunkShift};
}
constexpr int placeInChunk(Point cell) {
    return (cell.y & (ChunkSide - 1)) * ChunkSide + (cell.x & (ChunkSide - 1));
}
constexpr Point cellInChunk(Point chunk, int place) {
    return {chunk.x * ChunkSide + place % ChunkSide, chunk.y * ChunkSide + place / ChunkSide};
}

/// A value for each cell of a plane without edges. It is `Blank` until written.
template <typename T, T Blank>
class Plane {
public:
    T at(Point cell) const {
        const Chunk<T>* chunk = findChunk(chunkOf(cell));
        return chunk ? (*chunk)[placeInChunk(cell)] : Blank;
    }
    void set(Point cell, T value) {
        const auto [entry, isNew] = m_chunks.try_emplace(chunkOf(cell));
        if (isNew)
            entry->second.fill(Blank);
        entry->second[placeInChunk(cell)] = value;
    }
    const Chunk<T>* findChunk(Point chunk) const {
        const auto found = m_chunks.find(chunk);
        return found == m_chunks.end() ? nullptr : &found->second;
    }
    const std::map<Point, Chunk<T>>& chunks() const { return m_chunks; }

    auto fields() const { return std::tie(m_chunks); }
    void serialize(auto& archive) { archive(m_chunks); }

private:
    std::map<Point, Chunk<T>> m_chunks;
};

} // namespace tw::sim
