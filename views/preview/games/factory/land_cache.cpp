#include "views/preview/games/factory/land_cache.h"

#include "model/play/description_of.h"

namespace tw {
namespace {

QRgb flatColorOf(std::string_view tile) {
    constexpr std::array<std::pair<std::string_view, QRgb>, 7> colors{{{"circle", 0xff93a5c2},
                                                                       {"square", 0xffb5a488},
                                                                       {"star", 0xffd4bf5a},
                                                                       {"windmill", 0xffa792d1},
                                                                       {"red", 0xfff0756f},
                                                                       {"green", 0xff76cc6b},
                                                                       {"blue", 0xff66adf5}}};
    const auto* found = std::ranges::find(colors, tile, &std::pair<std::string_view, QRgb>::first);
    return found == colors.end() ? 0xffe6eaf1 : found->second;
}

} // namespace

void LandCache::clear() {
    m_tiles.clear();
    m_pages.clear();
}

const sim::Chunk<sim::TileNumber>& LandCache::tilesOf(const sim::Terrain& terrain, sim::Point chunk) {
    if (!m_tiles.contains(toQPoint(chunk)))
        m_tiles.insert(toQPoint(chunk), new sim::Chunk<sim::TileNumber>(terrain.chunkAt(chunk)));
    return *m_tiles.object(toQPoint(chunk));
}

QImage LandCache::pageAt(const sim::Terrain& terrain, const sim::factory::Site& site, sim::Point page) {
    if (!m_pages.contains(toQPoint(page)))
        m_pages.insert(toQPoint(page), new Page);
    Page& cached = *m_pages.object(toQPoint(page));
    for (int slot = 0; slot < int(cached.signatures.size()); ++slot) {
        const sim::Point chunk{page.x * PageChunks + slot % PageChunks, page.y * PageChunks + slot / PageChunks};
        const sim::Chunk<int>* occupants = site.occupants.findChunk(chunk);
        const size_t signature = occupants ? qHashBits(occupants->data(), sizeof(*occupants)) : 0;
        if (std::exchange(cached.signatures[slot], signature) != signature)
            paintChunk(cached, slot, terrain, site, chunk);
    }
    return cached.image;
}

void LandCache::paintChunk(Page& page, int slot, const sim::Terrain& terrain, const sim::factory::Site& site,
                           sim::Point chunk) {
    constexpr QRgb beltColor = 0xff5a6580;
    constexpr QRgb machineColor = 0xfff7923a;
    std::vector<QRgb> colors;
    for (size_t tile = 0; tile <= terrain.tileNames.size(); ++tile)
        colors.push_back(flatColorOf(terrain.nameOf(tile)));
    const sim::Chunk<sim::TileNumber>& tiles = tilesOf(terrain, chunk);
    const sim::Chunk<int>* occupants = site.occupants.findChunk(chunk);
    auto* pixels = reinterpret_cast<QRgb*>(page.image.bits());
    for (int place = 0; place < int(tiles.size()); ++place) {
        const sim::Point at = sim::cellInChunk({slot % PageChunks, slot / PageChunks}, place);
        const int building = occupants ? (*occupants)[place] : sim::factory::NoIndex;
        QRgb& pixel = pixels[at.y * PageCells + at.x];
        if (building == sim::factory::NoIndex)
            pixel = colors[tiles[place] < colors.size() ? tiles[place] : 0];
        else
            pixel = site.buildings[building].carries() ? beltColor : machineColor;
    }
    ++m_chunksPainted;
}

} // namespace tw
