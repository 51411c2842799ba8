#include "model/formats/syntax/cell_numbers.h"

#include <charconv>
#include <set>

namespace tw::formats {
namespace {

constexpr qint64 LargestCell = std::numeric_limits<uint32_t>::max();

struct Spelling {
    std::array<char, 7> digits{};
    uint8_t length = 0;
};

constexpr auto SmallNumbers = [] {
    std::array<Spelling, 4096> table;
    for (size_t number = 0; number < table.size(); ++number) {
        Spelling& spelling = table[number];
        spelling.length = 1 + (number > 9) + (number > 99) + (number > 999);
        for (size_t at = spelling.length, rest = number; at > 0; rest /= 10)
            spelling.digits[--at] = char('0' + rest % 10);
    }
    return table;
}();

int floorTo(int value, int step) {
    return value - ((value % step) + step) % step;
}

template <size_t Length>
void writeSeparated(Output& out, std::span<const Cell> cells, std::array<char, Length> separator) {
    constexpr size_t widest = 10 + Length, batch = Output::MostRoom / widest - 1;
    while (!cells.empty()) {
        const std::span<const Cell> piece = cells.first(std::min(cells.size(), batch));
        cells = cells.subspan(piece.size());
        char* at = out.room((piece.size() + 1) * widest);
        for (const Cell cell : piece) {
            if (cell.bits < SmallNumbers.size()) [[likely]] {
                const Spelling spelling = SmallNumbers[cell.bits];
                std::memcpy(at, &spelling, sizeof(Spelling));
                at += spelling.length;
            } else {
                at = std::to_chars(at, at + widest, cell.bits).ptr;
            }
            std::memcpy(at, separator.data(), Length);
            at += Length;
        }
        out.advanceTo(cells.empty() ? at - Length : at);
    }
}

} // namespace

CellScanner::CellScanner(Node node) : m_node(node) {
    if (node.kind() == Node::Kind::Numbers || node.isXml()) {
        m_at = node.raw().data();
        m_end = m_at + node.raw().size();
    } else {
        m_items = node.items();
    }
}

size_t CellScanner::read(std::span<Cell> cells) {
    if (m_at != m_end)
        return readText(cells);
    size_t count = 0;
    for (; count < cells.size() && !m_items.empty(); ++m_items.first) {
        const Node item = *m_items.first;
        if (!item)
            item.failToBe(Node::tr("a number"));
        cells[count++] = {uint32_t(item.whole(0, 0, LargestCell))};
    }
    return count;
}

/// The text ends in a character that is no digit or comma, so only the slow path has to look out for the end.
size_t CellScanner::readText(std::span<Cell> cells) {
    const char* at = m_at;
    Cell* cell = cells.data();
    for (Cell* const last = cell + cells.size(); cell != last; ++cell) {
        const char* const start = at;
        at += *at == ' ';
        uint32_t number = uchar(*at - '0');
        if (number <= 9) [[likely]] {
            for (uint32_t digit = 0; (digit = uchar(*++at - '0')) <= 9;)
                number = number * 10 + digit;
            if (*at == ',' && at - start <= 9) [[likely]] {
                ++at;
                cell->bits = number;
                continue;
            }
        }
        for (m_at = start; m_at != m_end && uchar(*m_at) <= ' ';)
            ++m_at;
        at = m_at;
        if (at == m_end)
            break;
        *cell = readUnusual();
        at = m_at;
    }
    m_at = at;
    return size_t(cell - cells.data());
}

Cell CellScanner::readUnusual() {
    const char* const start = m_at;
    Cell cell;
    if (*m_at == ',' && m_node.isXml()) { // Tiled takes nothing between two commas for an empty cell.
        ++m_at;
        return cell;
    }
    const auto [end, error] = std::from_chars(start, m_end, cell.bits);
    bool endsLine = false;
    for (m_at = end; m_at != m_end && uchar(*m_at) <= ' '; ++m_at)
        endsLine |= *m_at == '\n';
    if (error != std::errc() || (m_at != m_end && *m_at != ',' && !endsLine)) {
        const QString found = QString::fromUtf8(start, std::min<ptrdiff_t>(m_end - start, 20));
        m_node.failAt(start, tr("a cell must be a whole number from 0 to %1, not “%2”")
                                 .arg(LargestCell)
                                 .arg(found.section(',', 0, 0).section('\n', 0, 0)));
    }
    m_at += m_at != m_end && *m_at == ',';
    return cell;
}

void CellScanner::readAll(TileGrid& grid, const QRect& area) {
    std::vector<Cell> row(size_t(std::max(1, area.width())));
    qint64 count = 0;
    for (int y = area.top();; ++y) {
        const size_t length = read(row);
        if (length == 0)
            break;
        count += qint64(length);
        if (y <= area.bottom())
            grid.writeRow({area.left(), y}, row);
    }
    if (count != qint64(area.width()) * area.height())
        m_node.fail(tr("there are %1 cells here, but %2 x %3 makes %4")
                        .arg(count)
                        .arg(area.width())
                        .arg(area.height())
                        .arg(qint64(area.width()) * area.height()));
}

void writeCellNumbers(Output& out, std::span<const Cell> cells, char separator) {
    writeSeparated(out, cells, std::array{separator});
}

void writeSpacedCellNumbers(Output& out, std::span<const Cell> cells) {
    writeSeparated(out, cells, std::array{',', ' '});
}

uint32_t highestIn(const TileGrid& grid) {
    uint32_t highest = 0;
    grid.forEachCell([&highest](QPoint, Cell cell) { highest = std::max(highest, cell.bits); });
    return highest;
}

QList<QRect> occupiedChunks(const TileGrid& grid, QSize chunk) {
    std::set<std::pair<int, int>> corners; // y, then x
    for (const QRect& area : grid.chunkAreas()) {
        std::pair last(INT_MIN, INT_MIN);
        forEachRow(grid, area, [&](std::span<const Cell> row, int y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (row[x - area.left()].bits == 0)
                    continue;
                const std::pair corner(floorTo(y, chunk.height()), floorTo(x, chunk.width()));
                if (corner != last)
                    corners.insert(corner);
                last = corner;
                x = corner.second + chunk.width() - 1;
            }
        });
    }
    QList<QRect> chunks;
    for (const auto& [y, x] : corners)
        chunks.append(QRect(QPoint(x, y), chunk));
    return chunks;
}

} // namespace tw::formats
