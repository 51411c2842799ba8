#pragma once

#include "model/level/cell.h"

#include <QHash>
#include <QList>
#include <QRect>
#include <QSharedData>

#include <array>
#include <span>

namespace tw {

/// An edgeless plane of cells, empty until written. Copies share chunks until one side writes, so a copy costs
/// nothing, may go to another thread, and two versions can be compared in the time of what differs.
class TileGrid {
public:
    static constexpr int ChunkShift = 5;
    static constexpr int ChunkSide = 1 << ChunkShift;
    /// Positions stay within plus and minus this, so that sizes and pixel positions cannot overflow.
    static constexpr int Reach = 1 << 22;

    Cell at(QPoint position) const;
    void set(QPoint position, Cell cell);
    /// The fast way in and out: a run of cells that starts at `start` and goes right.
    void readRow(QPoint start, std::span<Cell> cells) const;
    void writeRow(QPoint start, std::span<const Cell> cells);
    void fill(const QRect& area, Cell cell);

    /// The smallest rectangle around all cells that are not empty.
    QRect bounds() const;
    bool isEmpty() const { return bounds().isEmpty(); }
    /// The squares outside which all cells are empty, by row and then by column.
    QList<QRect> chunkAreas() const;
    /// Rectangles, at most one a chunk, that cover every cell in which the two grids differ.
    QList<QRect> differences(const TileGrid& other) const;
    bool operator==(const TileGrid& other) const;

    /// Of the chunks that were written since it was a copy of `earlier`, lets those that are alike share their memory.
    void shareAlikeChunks(const TileGrid& earlier);
    /// The memory that it holds beyond what it has in common with `other`.
    qsizetype bytesBeyond(const TileGrid& other) const;

    /// Calls `visit(QPoint, Cell)` for each cell that is not empty, chunk by chunk.
    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (const QRect& area : chunkAreas()) {
            const Cell* cell = findChunk(area.topLeft())->cells.data();
            for (int y = area.top(); y <= area.bottom(); ++y)
                for (int x = area.left(); x <= area.right(); ++x, ++cell)
                    if (cell->bits != 0)
                        visit(QPoint(x, y), *cell);
        }
    }

private:
    // Chunks are grouped in pages, so that an undo step copies a short table however large the map is.
    static constexpr int PageShift = 3;
    static constexpr int PageSide = 1 << PageShift;

    struct Chunk : QSharedData {
        std::array<Cell, ChunkSide * ChunkSide> cells;
    };
    struct Page : QSharedData {
        std::array<QSharedDataPointer<Chunk>, PageSide * PageSide> chunks;
    };

    static QPoint pageOf(QPoint position);
    static int slotOf(QPoint position);
    static QPoint originOf(QPoint page, int slot);
    static QRect differingCells(const Chunk* a, const Chunk* b);
    const Chunk* findChunk(QPoint position) const;
    /// The corners of the chunks that `other` does not share.
    QList<QPoint> chunksBeyond(const TileGrid& other) const;
    QSharedDataPointer<Chunk>& chunkSlot(QPoint position);
    Cell* writableCells(QPoint position);

    QHash<QPoint, QSharedDataPointer<Page>> m_pages;
};

} // namespace tw
