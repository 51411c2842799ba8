#include "model/formats/level_file/rows.h"

#include "model/formats/syntax/cell_numbers.h"

namespace tw::formats {

QSize RowReader::sizeOfRows(Node layers) {
    for (const Node layer : layers.items()) {
        const Node::Range rows = layer["rows"].items();
        if (const Node first = rows.front())
            return {first.isList() ? first.items().count() : int(first.text().toUcs4().size()), rows.count()};
    }
    return {};
}

TileGrid RowReader::read(Node owner, const Symbols& symbols) {
    TileGrid grid;
    readBlock(owner["rows"], {0, 0}, m_size, symbols, grid);
    for (const Node chunk : owner["chunks"].items())
        readBlock(chunk.required("rows"), {chunk["x"].integer(), chunk["y"].integer()}, {}, symbols, grid);
    return grid;
}

void RowReader::readBlock(Node rows, QPoint origin, QSize size, const Symbols& symbols, TileGrid& grid) {
    const int count = rows.items().count();
    if (count > 0 && size.isValid() && count != size.height())
        rows.fail(tr("there are %1 rows here, but the level's height is %2").arg(count).arg(size.height()));
    for (const Node row : rows.items()) {
        if (row.isList())
            readNumbers(row);
        else if (row.kind() == Node::Kind::Text)
            readText(row, symbols);
        else
            row.failToBe(tr("a row of text or a list of numbers"));
        if (size.isValid() && int(m_row.size()) != size.width())
            row.fail(tr("this row has %1 cells, but the level's width is %2").arg(m_row.size()).arg(size.width()));
        m_limits.spend(row, {origin, QSize(int(m_row.size()), 1)});
        grid.writeRow(origin, m_row);
        ++origin.ry();
    }
}

void RowReader::readText(Node row, const Symbols& symbols) {
    m_row.clear();
    char32_t known = '.';
    Cell cell = symbols.cells.value(known);
    for (const char32_t symbol : row.text().toUcs4()) {
        if (symbol != known) {
            known = symbol;
            cell = symbols.cells.value(symbol);
            if (symbols.unknownNames.contains(symbol))
                row.fail(tr("the legend says “%1” for “%2”, and the game has no such tile")
                             .arg(symbols.unknownNames[symbol], QString::fromUcs4(&symbol, 1)));
            if (cell.isEmpty() && symbol != '.' && !symbols.cells.contains(symbol))
                row.fail(
                    tr("“%1” at x = %2 is not in the legend").arg(QString::fromUcs4(&symbol, 1)).arg(m_row.size()));
        }
        m_row.push_back(cell);
    }
}

void RowReader::readNumbers(Node row) {
    const size_t most = row.kind() == Node::Kind::Numbers ? row.raw().size() / 2 + 1 : size_t(row.items().count());
    m_row.resize(std::min<size_t>(most, limits::Side + 1));
    m_row.resize(CellScanner(row).read(m_row));
    m_renumbering.apply(m_row, row);
}

void writeRowsOfCells(BraceEmitter& out, const TileGrid& grid, const Geometry& geometry, QStringView symbols) {
    QString text;
    const auto writeBlock = [&](const QRect& area) {
        out.openList("rows");
        forEachRow(grid, area, [&](std::span<Cell> row, int) {
            if (symbols.isEmpty()) {
                Output& numbers = out.raw({}) << '[';
                writeCellNumbers(numbers, row);
                numbers << ']';
                return;
            }
            text.resize(qsizetype(row.size()));
            std::ranges::transform(row, text.begin(), [symbols](Cell cell) {
                return symbols[std::min<qsizetype>(cell.bits, symbols.size() - 1)];
            });
            out.text({}, text);
        });
        out.close();
    };
    const QRect map({0, 0}, geometry.size), used = grid.bounds();
    if (used.isEmpty() ? !geometry.infinite : map.contains(used))
        return writeBlock(map);
    out.openList("chunks");
    for (const QRect& area : occupiedChunks(grid, {TileGrid::ChunkSide, TileGrid::ChunkSide})) {
        out.openRecord({}, Emitter::Layout::Inline);
        out.whole("x", area.x());
        out.whole("y", area.y());
        writeBlock(area);
        out.close();
    }
    out.close();
}

TileGrid RowReader::readHandMade(Node owner) {
    const Node marks = owner["handMade"];
    return marks ? read(marks.record(), {{{'x', HandMadeMark}}, {}}) : TileGrid();
}

QString faultOfWholeRows(const Level& level) {
    limits::CellBudget budget;
    QString fault;
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const bool hasRows : {layer.kind == LayerKind::Tiles, !layer.handMade.isEmpty()})
            if (hasRows)
                fault = budget.faultAfter(level.geometry.size);
    });
    return fault;
}

void writeHandMade(BraceEmitter& out, const TileGrid& marks, const Geometry& geometry) {
    if (marks.isEmpty())
        return;
    out.openRecord("handMade", Emitter::Layout::Inline);
    writeRowsOfCells(out, marks, geometry, u".x");
    out.close();
}

} // namespace tw::formats
