#pragma once

#include "model/formats/io/output.h"
#include "model/formats/syntax/tree.h"
#include "model/level/tile_grid.h"

// Cells as decimal numbers between commas, which is most of the bytes of most large maps.
namespace tw::formats {

/// Reads the numbers of a JSON list, or of an XML element's text, a row at a time.
class CellScanner {
    Q_DECLARE_TR_FUNCTIONS(CellScanner)

public:
    explicit CellScanner(Node node);

    /// Fills as much of `cells` as there are numbers for, and says how much that is.
    size_t read(std::span<Cell> cells);
    /// Reads `area` row by row, which must take all the numbers.
    void readAll(TileGrid& grid, const QRect& area);

private:
    size_t readText(std::span<Cell> cells);
    Cell readUnusual();

    Node m_node;
    Node::Range m_items;
    const char* m_at = nullptr;
    const char* m_end = nullptr;
};

/// With `separator` between them, and none at the end.
void writeCellNumbers(Output& out, std::span<const Cell> cells, char separator = ',');
/// With a comma and a space between them.
void writeSpacedCellNumbers(Output& out, std::span<const Cell> cells);

/// Calls `visit(std::span<Cell>, int y)` for each row of `area`.
template <typename Visit>
void forEachRow(const TileGrid& grid, const QRect& area, Visit visit) {
    std::vector<Cell> row(size_t(std::max(0, area.width())));
    for (int y = area.top(); y <= area.bottom() && !row.empty(); ++y) {
        grid.readRow({area.left(), y}, row);
        visit(std::span(row), y);
    }
}

/// The highest number among the cells, flip bits included.
uint32_t highestIn(const TileGrid& grid);
/// The squares of that size, on a grid through the origin, that hold tiles. By row and then by column.
QList<QRect> occupiedChunks(const TileGrid& grid, QSize chunk);

} // namespace tw::formats
