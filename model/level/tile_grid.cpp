#include "model/level/tile_grid.h"

#include <QSet>

#include <algorithm>
#include <cstring>

namespace tw {
namespace {

constexpr int InChunk = TileGrid::ChunkSide - 1;

int offsetInChunk(QPoint position) {
    return (position.y() & InChunk) * TileGrid::ChunkSide + (position.x() & InChunk);
}

/// Cuts a row at the chunks' edges, and calls `visit(start, cells)` for each piece.
template <typename T, typename Visit>
void forEachPiece(QPoint start, std::span<T> cells, Visit visit) {
    while (!cells.empty()) {
        const size_t length = std::min<size_t>(cells.size(), TileGrid::ChunkSide - (start.x() & InChunk));
        visit(start, cells.first(length));
        cells = cells.subspan(length);
        start.rx() += int(length);
    }
}

} // namespace

QPoint TileGrid::pageOf(QPoint position) {
    return {position.x() >> (ChunkShift + PageShift), position.y() >> (ChunkShift + PageShift)};
}

int TileGrid::slotOf(QPoint position) {
    return ((position.y() >> ChunkShift) & (PageSide - 1)) * PageSide + ((position.x() >> ChunkShift) & (PageSide - 1));
}

QPoint TileGrid::originOf(QPoint page, int slot) {
    return (page * PageSide + QPoint(slot % PageSide, slot / PageSide)) * ChunkSide;
}

const TileGrid::Chunk* TileGrid::findChunk(QPoint position) const {
    const auto page = m_pages.constFind(pageOf(position));
    return page == m_pages.cend() ? nullptr : page->constData()->chunks[slotOf(position)].constData();
}

QSharedDataPointer<TileGrid::Chunk>& TileGrid::chunkSlot(QPoint position) {
    QSharedDataPointer<Page>& page = m_pages[pageOf(position)];
    if (!page.constData())
        page.reset(new Page);
    return page->chunks[slotOf(position)];
}

Cell* TileGrid::writableCells(QPoint position) {
    QSharedDataPointer<Chunk>& chunk = chunkSlot(position);
    if (!chunk.constData())
        chunk.reset(new Chunk);
    return chunk->cells.data() + offsetInChunk(position);
}

Cell TileGrid::at(QPoint position) const {
    const Chunk* chunk = findChunk(position);
    return chunk ? chunk->cells[offsetInChunk(position)] : Cell{};
}

void TileGrid::set(QPoint position, Cell cell) {
    if (at(position) != cell)
        *writableCells(position) = cell;
}

void TileGrid::readRow(QPoint start, std::span<Cell> cells) const {
    forEachPiece(start, cells, [this](QPoint from, std::span<Cell> piece) {
        if (const Chunk* chunk = findChunk(from))
            std::copy_n(chunk->cells.data() + offsetInChunk(from), piece.size(), piece.data());
        else
            std::ranges::fill(piece, Cell{});
    });
}

void TileGrid::writeRow(QPoint start, std::span<const Cell> cells) {
    forEachPiece(start, cells, [this](QPoint from, std::span<const Cell> piece) {
        static constexpr std::array<Cell, ChunkSide> empty{};
        const Chunk* chunk = findChunk(from);
        const Cell* present = chunk ? chunk->cells.data() + offsetInChunk(from) : empty.data();
        if (std::memcmp(present, piece.data(), piece.size_bytes()) != 0)
            std::ranges::copy(piece, writableCells(from));
    });
}

void TileGrid::fill(const QRect& area, Cell cell) {
    std::array<Cell, ChunkSide> row;
    row.fill(cell);
    QSharedDataPointer<Chunk> solid; // One chunk serves every square that is covered whole.
    if (cell.bits != 0) {
        solid.reset(new Chunk);
        solid->cells.fill(cell);
    }
    for (int top = area.top() & ~InChunk; top <= area.bottom(); top += ChunkSide) {
        for (int left = area.left() & ~InChunk; left <= area.right(); left += ChunkSide) {
            const QRect square(left, top, ChunkSide, ChunkSide);
            const QRect part = square & area;
            if (cell.bits == 0 && !findChunk(square.topLeft()))
                continue;
            if (part == square)
                chunkSlot(square.topLeft()) = solid;
            else
                for (int y = part.top(); y <= part.bottom(); ++y)
                    writeRow({part.left(), y}, std::span(row).first(part.width()));
        }
    }
}

QRect TileGrid::bounds() const {
    QRect bounds;
    for (const QRect& area : chunkAreas())
        if (!bounds.contains(area))
            bounds |= differingCells(findChunk(area.topLeft()), nullptr).translated(area.topLeft());
    return bounds.isEmpty() ? QRect() : bounds;
}

QList<QRect> TileGrid::chunkAreas() const {
    QList<QRect> areas;
    for (auto page = m_pages.cbegin(); page != m_pages.cend(); ++page)
        for (int slot = 0; slot < PageSide * PageSide; ++slot)
            if (page->constData()->chunks[slot].constData())
                areas.append(QRect(originOf(page.key(), slot), QSize(ChunkSide, ChunkSide)));
    std::ranges::sort(areas, {}, [](const QRect& area) { return std::pair(area.y(), area.x()); });
    return areas;
}

QRect TileGrid::differingCells(const Chunk* a, const Chunk* b) {
    static const Chunk empty;
    if (a == b)
        return {};
    const Cell* first = (a ? a : &empty)->cells.data();
    const Cell* second = (b ? b : &empty)->cells.data();
    int left = ChunkSide, right = -1, top = ChunkSide, bottom = -1;
    for (int y = 0; y < ChunkSide; ++y, first += ChunkSide, second += ChunkSide) {
        if (std::memcmp(first, second, ChunkSide * sizeof(Cell)) == 0)
            continue;
        top = std::min(top, y);
        bottom = y;
        for (int x = 0; x < left; ++x)
            if (first[x] != second[x])
                left = x;
        for (int x = ChunkSide - 1; x > right; --x)
            if (first[x] != second[x])
                right = x;
    }
    return bottom < 0 ? QRect() : QRect(QPoint(left, top), QPoint(right, bottom));
}

QList<QRect> TileGrid::differences(const TileGrid& other) const {
    QList<QRect> found;
    if (m_pages.isSharedWith(other.m_pages))
        return found;
    const auto compare = [&found](QPoint page, const Page* a, const Page* b) {
        for (int slot = 0; a != b && slot < PageSide * PageSide; ++slot) {
            const QRect cells = differingCells(a->chunks[slot].constData(), b ? b->chunks[slot].constData() : nullptr);
            if (!cells.isEmpty())
                found.append(cells.translated(originOf(page, slot)));
        }
    };
    for (auto page = m_pages.cbegin(); page != m_pages.cend(); ++page)
        compare(page.key(), page->constData(), other.m_pages.value(page.key()).constData());
    for (auto page = other.m_pages.cbegin(); page != other.m_pages.cend(); ++page)
        if (!m_pages.contains(page.key()))
            compare(page.key(), page->constData(), nullptr);
    return found;
}

QList<QPoint> TileGrid::chunksBeyond(const TileGrid& other) const {
    QList<QPoint> corners;
    if (m_pages.isSharedWith(other.m_pages))
        return corners;
    for (auto page = m_pages.cbegin(); page != m_pages.cend(); ++page) {
        const Page* own = page->constData();
        const Page* theirs = other.m_pages.value(page.key()).constData();
        for (int slot = 0; own != theirs && slot < PageSide * PageSide; ++slot) {
            const Chunk* chunk = own->chunks[slot].constData();
            if (chunk && (!theirs || chunk != theirs->chunks[slot].constData()))
                corners.append(originOf(page.key(), slot));
        }
    }
    return corners;
}

bool TileGrid::operator==(const TileGrid& other) const {
    const auto differs = [&](QPoint corner) {
        return !differingCells(findChunk(corner), other.findChunk(corner)).isEmpty();
    };
    return std::ranges::none_of(chunksBeyond(other), differs) &&
           std::ranges::none_of(other.chunksBeyond(*this), differs);
}

void TileGrid::shareAlikeChunks(const TileGrid& earlier) {
    QHash<QByteArrayView, QSharedDataPointer<Chunk>> firsts; // Each key looks at the cells of its value.
    for (const QPoint corner : chunksBeyond(earlier)) {
        QSharedDataPointer<Chunk>& chunk = chunkSlot(corner);
        const auto& cells = chunk.constData()->cells;
        QSharedDataPointer<Chunk>& first = firsts[{reinterpret_cast<const char*>(cells.data()), sizeof(cells)}];
        if (first.constData())
            chunk = first;
        else
            first = chunk;
    }
}

qsizetype TileGrid::bytesBeyond(const TileGrid& other) const {
    QSet<const Chunk*> chunks;
    QSet<QPoint> pages;
    for (const QPoint corner : chunksBeyond(other)) {
        chunks.insert(findChunk(corner));
        pages.insert(pageOf(corner));
    }
    constexpr qsizetype bytesAnEntry = 32;
    const qsizetype table = m_pages.isSharedWith(other.m_pages) ? 0 : m_pages.size() * bytesAnEntry;
    return chunks.size() * qsizetype(sizeof(Chunk)) + pages.size() * qsizetype(sizeof(Page)) + table;
}

} // namespace tw
