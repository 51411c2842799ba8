#pragma once

#include "model/sim/grid.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>

// A level as the rules see it: no Qt, no pixels, no fractions.
namespace tw::sim {

/// Named values: the settings, a table row, or a thing's fields. One that was left empty reads as zero or as no text.
/// Asking for a name that the game does not declare throws a std::logic_error.
class Record {
public:
    static constexpr int64_t One = 1'000'000;

    /// `millionths` is the number times `One`.
    void setNumber(std::string name, int64_t millionths) { m_entries.push_back({std::move(name), millionths, {}}); }
    void setText(std::string name, std::string text) { m_entries.push_back({std::move(name), 0, std::move(text)}); }

    void setEmpty(std::string name) { m_emptyNames.push_back(std::move(name)); }

    bool declares(std::string_view name) const;
    bool has(std::string_view name) const { return find(name) != nullptr; }
    std::string_view text(std::string_view name) const;
    int64_t whole(std::string_view name) const { return millionths(name) / One; }
    /// Of a value in seconds.
    Tick ticks(std::string_view name) const { return (millionths(name) * TicksPerSecond + One / 2) / One; }
    /// Of a value in cells.
    Length length(std::string_view name) const { return (millionths(name) * CellLength + One / 2) / One; }
    /// Of a value in cells a second.
    Length speed(std::string_view name) const { return (length(name) + TicksPerSecond / 2) / TicksPerSecond; }

    auto fields() const { return std::tie(m_entries); }
    void serialize(auto& archive) { archive(m_entries, m_emptyNames); }

private:
    struct Entry {
        std::string name;
        int64_t millionths = 0;
        std::string text;
        auto fields() const { return std::tie(name, millionths, text); }
        void serialize(auto& archive) { archive(name, millionths, text); }
    };

    const Entry* find(std::string_view name) const;
    int64_t millionths(std::string_view name) const;

    std::vector<Entry> m_entries;
    std::vector<std::string> m_emptyNames;
};

struct Row {
    std::string name; ///< Its key, in a table that has one.
    std::string kind; ///< The built-in row whose behaviour it takes.
    Record values;
    /// False for a built-in tool that the level's table leaves out. Players cannot use it, but placed ones work.
    bool listed = true;

    auto fields() const { return std::tie(name, kind, values, listed); }
    void serialize(auto& archive) { archive(name, kind, values, listed); }
};

struct Thing {
    int id = 0; ///< The object's, for saying where a problem is.
    std::string type;
    Point cell;
    Record values;

    auto fields() const { return std::tie(type, cell, values); }
    void serialize(auto& archive) { archive(id, type, cell, values); }
};

/// The enum value whose place is that of `name` in `names`; the first for an unknown name.
template <typename Enum>
Enum named(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return Enum(found == names.end() ? 0 : found - names.begin());
}

/// 0 for an empty cell, else one more than the tile's place among the game's tiles.
using TileNumber = uint8_t;

struct Terrain {
    static constexpr TileNumber Unpainted = 0xff;

    Point size; ///< Of the designed area, which starts at (0, 0).
    std::vector<std::string> tileNames;
    Plane<TileNumber, Unpainted> painted;
    /// Of an edgeless map: fills the chunk at a position counted in chunks. The result shows only outside the
    /// designed area, under what is painted. It must depend on nothing else, and may be called from any thread.
    std::function<void(Point chunk, Chunk<TileNumber>& cells)> beyond;
    /// Stands for `beyond` in the level's hash.
    uint64_t beyondHash = 0;

    bool contains(Point cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y; }
    Chunk<TileNumber> chunkAt(Point chunk) const;
    TileNumber at(Point cell) const;
    /// Empty for no tile.
    std::string_view nameOf(TileNumber tile) const;

    /// The designed area, where `names` are those of Tile's values, the empty cell's first.
    template <typename Tile>
    Grid<Tile> grid(std::span<const std::string_view> names) const {
        std::array<Tile, 256> tiles;
        for (int number = 0; number < int(tiles.size()); ++number)
            tiles[number] = named<Tile>(names, nameOf(number));
        Grid<Tile> cells(size);
        for (const auto& [chunk, numbers] : painted.chunks())
            for (int place = 0; place < int(numbers.size()); ++place)
                if (const Point cell = cellInChunk(chunk, place); contains(cell))
                    cells[cell] = tiles[numbers[place]];
        return cells;
    }

    auto fields() const { return std::tie(size, tileNames, painted, beyondHash); }
    void serialize(auto& archive) { archive(size, tileNames, painted); }
};

/// What showing a level takes, beyond its rules. It is no part of the level's hash.
struct Look {
    Point cellSize{1, 1};    ///< Only its proportions matter.
    std::string ground;      ///< The name of the art that repeats under the terrain.
    Point groundCells{1, 1}; ///< The area that one copy of that art covers.

    void serialize(auto& archive) { archive(cellSize, ground, groundCells); }
};

/// Every value in it is within the range that the game's definition states.
struct Description {
    std::string game;
    Terrain terrain;
    std::vector<Thing> things;
    Record settings;
    std::map<std::string, std::vector<Row>, std::less<>> tables;
    Look look;

    /// Throws a std::logic_error for a table that the game does not declare.
    std::span<const Row> table(std::string_view id) const;
    std::vector<const Thing*> thingsOf(std::string_view type) const;
    const Thing* firstThing(std::string_view type) const;
    std::vector<Point> cellsOf(std::string_view type) const;
    std::optional<Point> firstCellOf(std::string_view type) const;

    auto fields() const { return std::tie(game, terrain, things, settings, tables); }
    void serialize(auto& archive) { archive(game, terrain, things, settings, tables, look); }
};

/// What `read` makes of each row of a table.
template <typename Read>
auto readRows(const Description& level, std::string_view table, Read read) {
    std::vector<std::invoke_result_t<Read, const Row&>> rows;
    for (const Row& row : level.table(table))
        rows.push_back(read(row));
    return rows;
}

} // namespace tw::sim
