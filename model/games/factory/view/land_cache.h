#pragma once

#include "model/games/factory/site.h"
#include "model/present/draw_list.h"

namespace tw::sim::factory {

/// The edgeless map as far as it has been looked at: chunks of terrain, and flat pictures for when a cell is only a
/// pixel or two. A chunk is painted again only when what is built on it changes.
class LandCache {
public:
    /// A page is a picture of this many chunks a side, at one pixel a cell.
    static constexpr int PageChunks = 8;
    static constexpr int PageCells = PageChunks * ChunkSide;
    using Pixels = std::vector<uint32_t>;

    /// The reference holds until the next call.
    const Chunk<TileNumber>& tilesOf(const Terrain& terrain, Point chunk);
    /// The same pixels as last time, unless something on the page has changed.
    std::shared_ptr<const Pixels> pageAt(const Terrain& terrain, const Site& site, Point page);

private:
    struct Page {
        std::shared_ptr<const Pixels> pixels;
        /// Of each chunk's buildings when it was painted.
        std::array<std::optional<size_t>, PageChunks * PageChunks> signatures;
    };

    void paintChunk(Pixels& pixels, Point inPage, const Terrain& terrain, const Site& site, Point chunk);

    std::map<Point, Chunk<TileNumber>> m_tiles;
    std::map<Point, Page> m_pages;
};

} // namespace tw::sim::factory
