#include "model/games/factory/view/land_cache.h"

namespace tw::sim::factory {
namespace {

// A cache that grows past its limit starts afresh. Both hold several screens.
constexpr size_t MostChunks = 16'384;
constexpr size_t MostPages = 512;

uint32_t flatColorOf(std::string_view tile) {
    using Entry = std::pair<std::string_view, uint32_t>;
    constexpr std::array<Entry, 7> colors{{{"circle", 0xff93a5c2},
                                           {"square", 0xffb5a488},
                                           {"star", 0xffd4bf5a},
                                           {"windmill", 0xffa792d1},
                                           {"red", 0xfff0756f},
                                           {"green", 0xff76cc6b},
                                           {"blue", 0xff66adf5}}};
    const auto* found = std::ranges::find(colors, tile, &Entry::first);
    return found == colors.end() ? 0xffe6eaf1 : found->second;
}

size_t signatureOf(const Chunk<int>* occupants) {
    return occupants ? std::hash<std::string_view>()({reinterpret_cast<const char*>(occupants), sizeof(*occupants)})
                     : 0;
}

} // namespace

const Chunk<TileNumber>& LandCache::tilesOf(const Terrain& terrain, Point chunk) {
    if (m_tiles.size() > MostChunks)
        m_tiles.clear();
    const auto [entry, isNew] = m_tiles.try_emplace(chunk);
    if (isNew)
        entry->second = terrain.chunkAt(chunk);
    return entry->second;
}

std::shared_ptr<const LandCache::Pixels> LandCache::pageAt(const Terrain& terrain, const Site& site, Point page) {
    if (m_pages.size() > MostPages)
        m_pages.clear();
    Page& cached = m_pages[page];
    Pixels changed;
    for (int slot = 0; slot < int(cached.signatures.size()); ++slot) {
        const Point inPage{slot % PageChunks, slot / PageChunks};
        const Point chunk = Point{page.x * PageChunks, page.y * PageChunks} + inPage;
        const size_t signature = signatureOf(site.occupants.findChunk(chunk));
        if (cached.signatures[slot] == signature)
            continue;
        cached.signatures[slot] = signature;
        if (changed.empty())
            changed = cached.pixels ? *cached.pixels : Pixels(PageCells * PageCells);
        paintChunk(changed, inPage, terrain, site, chunk);
    }
    if (!changed.empty())
        cached.pixels = std::make_shared<const Pixels>(std::move(changed));
    return cached.pixels;
}

void LandCache::paintChunk(Pixels& pixels, Point inPage, const Terrain& terrain, const Site& site, Point chunk) {
    constexpr uint32_t beltColor = 0xff5a6580;
    constexpr uint32_t machineColor = 0xfff7923a;
    std::vector<uint32_t> colors;
    for (size_t tile = 0; tile <= terrain.tileNames.size(); ++tile)
        colors.push_back(flatColorOf(terrain.nameOf(tile)));
    const Chunk<TileNumber>& tiles = tilesOf(terrain, chunk);
    const Chunk<int>* occupants = site.occupants.findChunk(chunk);
    for (int place = 0; place < int(tiles.size()); ++place) {
        const Point at = cellInChunk(inPage, place);
        const int building = occupants ? (*occupants)[place] : NoIndex;
        uint32_t& pixel = pixels[at.y * PageCells + at.x];
        if (building == NoIndex)
            pixel = colors[tiles[place] < colors.size() ? tiles[place] : 0];
        else
            pixel = site.buildings[building].carries() ? beltColor : machineColor;
    }
}

} // namespace tw::sim::factory
