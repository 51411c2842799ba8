#pragma once

#include "model/games/factory/site.h"

#include <QCache>
#include <QImage>

namespace tw {

/// Factory's edgeless map as far as it has been looked at: chunks of terrain, and flat pictures for when a cell is
/// only a pixel or two. A chunk is painted again only when what is built on it changes.
class LandCache {
public:
    /// A page is a picture of this many chunks a side, at one pixel a cell.
    static constexpr int PageChunks = 8;
    static constexpr int PageCells = PageChunks * sim::ChunkSide;

    /// Forgets everything.
    void clear();
    /// The reference holds until the next call.
    const sim::Chunk<sim::TileNumber>& tilesOf(const sim::Terrain& terrain, sim::Point chunk);
    QImage pageAt(const sim::Terrain& terrain, const sim::factory::Site& site, sim::Point page);
    /// How many chunks have been painted into pages.
    qint64 chunksPainted() const { return m_chunksPainted; }

private:
    struct Page {
        QImage image{PageCells, PageCells, QImage::Format_RGB32};
        /// Of each chunk's buildings when it was painted.
        std::array<std::optional<size_t>, PageChunks * PageChunks> signatures;
    };

    void paintChunk(Page& page, int slot, const sim::Terrain& terrain, const sim::factory::Site& site,
                    sim::Point chunk);

    QCache<QPoint, sim::Chunk<sim::TileNumber>> m_tiles{16'384};
    QCache<QPoint, Page> m_pages{512};
    qint64 m_chunksPainted = 0;
};

} // namespace tw
