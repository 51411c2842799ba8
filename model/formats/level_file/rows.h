#pragma once

#include "model/formats/syntax/emitter.h"
#include "model/formats/tiled/game_tiles.h"
#include "model/formats/tiled/tiled_reader.h"

// The level file's cells: "rows" from the origin, or "chunks" of rows elsewhere, each row text or a list of numbers.
namespace tw::formats {

/// What the characters of text rows stand for.
struct Symbols {
    QHash<char32_t, Cell> cells;
    QHash<char32_t, QString> unknownNames; ///< Of tiles that the game does not have: a fault only where they are used.
};

class RowReader {
    Q_DECLARE_TR_FUNCTIONS(RowReader)

public:
    /// Rows must fill `size`, unless it is invalid.
    RowReader(TiledReader& limits, QSize size, const Renumbering& renumbering)
        : m_limits(limits), m_size(size), m_renumbering(renumbering) {}

    TileGrid read(Node owner, const Symbols& symbols);
    /// From the member "handMade".
    TileGrid readHandMade(Node owner);
    /// The size of the first rows in `layers`, or an invalid one.
    static QSize sizeOfRows(Node layers);

private:
    void readBlock(Node rows, QPoint origin, QSize size, const Symbols& symbols, TileGrid& grid);
    void readText(Node row, const Symbols& symbols);
    void readNumbers(Node row);

    TiledReader& m_limits;
    QSize m_size;
    const Renumbering& m_renumbering;
    std::vector<Cell> m_row;
};

/// Into the open record. With `symbols`, cell n is written as `symbols[n]`; with none, as its number.
void writeRowsOfCells(BraceEmitter& out, const TileGrid& grid, const Geometry& geometry, QStringView symbols);

/// Why spelling out every cell of every layer would give a file that cannot be read again, or nothing.
QString faultOfWholeRows(const Level& level);

/// Writes the member "handMade", unless there are no marks.
void writeHandMade(BraceEmitter& out, const TileGrid& marks, const Geometry& geometry);

} // namespace tw::formats
