#include "model/edit/tilesets/tile_edits.h"

#include "model/edit/structure/tileset_edits.h"

#include <QCoreApplication>

namespace tw {
namespace {

void dropUnmarkedTiles(WangSet& set) {
    std::erase_if(set.tiles, [](const auto& entry) { return entry.second == WangSet::Id{}; });
}

} // namespace

const TilesetRef* findTileset(const Level& level, uint32_t firstGid) {
    const auto used = std::ranges::find(level.tilesets, firstGid, &TilesetRef::firstGid);
    return used == level.tilesets.end() ? nullptr : &*used;
}

void changeTileset(Level& level, uint32_t firstGid, const std::function<void(Tileset&)>& change) {
    const TilesetRef* used = findTileset(level, firstGid);
    if (!used)
        return;
    Tileset changed = *used->tileset;
    change(changed);
    if (changed != *used->tileset)
        replaceTileset(level, firstGid, std::make_shared<const Tileset>(std::move(changed)));
}

void changeTile(Tileset& tileset, int id, const std::function<void(Tile&)>& change) {
    change(tileset.tiles[id]);
    if (!tileset.isCollection() && tileset.tiles[id] == Tile())
        tileset.tiles.erase(id);
}

void removeImages(Tileset& collection, const QSet<int>& ids) {
    const auto goes = [&ids](const auto& entry) { return ids.contains(entry.first); };
    std::erase_if(collection.tiles, goes);
    std::erase_if(collection.tileOrder, [&ids](int id) { return ids.contains(id); });
    collection.tileCount = int(collection.tiles.size());
    for (auto& [id, tile] : collection.tiles)
        std::erase_if(tile.animation, [&ids](const Frame& frame) { return ids.contains(frame.tile); });
    for (WangSet& set : collection.wangSets) {
        std::erase_if(set.tiles, goes);
        set.tile = ids.contains(set.tile) ? -1 : set.tile;
        for (WangColor& color : set.colors)
            color.tile = ids.contains(color.tile) ? -1 : color.tile;
    }
}

bool hasPlace(WangSet::Type type, int place) {
    return type == WangSet::Type::Mixed || (type == WangSet::Type::Corner) == (place % 2 == 1);
}

void markPlace(WangSet& set, int tile, int place, int color) {
    set.tiles[tile][place] = uint8_t(color);
    dropUnmarkedTiles(set);
}

void addWangColor(WangSet& set) {
    constexpr int mostColors = 254;
    constexpr int goldenAngle = 137;
    const int count = int(set.colors.size());
    if (count < mostColors)
        set.colors.push_back({.name = QCoreApplication::translate("Terrains", "Terrain %1").arg(count + 1),
                              .color = QColor::fromHsv(count * goldenAngle % 360, 220, 255).rgb()});
}

void removeWangColor(WangSet& set, int color) {
    if (color < 1 || color > std::ssize(set.colors))
        return;
    set.colors.erase(set.colors.begin() + color - 1);
    for (auto& [id, colors] : set.tiles)
        for (uint8_t& own : colors)
            if (own >= color)
                own = own == color ? 0 : own - 1;
    dropUnmarkedTiles(set);
}

} // namespace tw
