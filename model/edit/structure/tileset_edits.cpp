#include "model/edit/structure/tileset_edits.h"

#include "model/edit/structure/step_references.h"
#include "model/formats/tiled/plain_map.h"
#include "model/level/file_error.h"
#include "model/level/game_definition.h"
#include "model/level/grid_ops.h"
#include "model/level/images/image_file.h"

#include <QImageReader>

namespace tw {
namespace {

/// Changes the id in every cell, tile object and generator step. An object whose tile becomes empty goes.
void renumberTiles(Level& level, const Level& before, const std::function<uint32_t(uint32_t)>& newGid) {
    renameStepTiles(level, before, newGid);
    const auto renumbered = [&newGid](Cell cell) {
        const uint32_t gid = newGid(cell.gid());
        return gid == 0 ? Cell{} : Cell{gid | cell.flips()};
    };
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.cells = mapped(layer.cells, renumbered);
        QSet<ObjectId> bare;
        layer.objects.changeEach([&](Object& object) {
            if (object.tile.isEmpty())
                return;
            object.tile = renumbered(object.tile);
            if (object.tile.isEmpty())
                bare.insert(object.id);
        });
        layer.objects.remove(bare);
    });
}

/// The id that keeps a tile's row and column when its sheet gets other columns; -1 when it falls off. One that the
/// earlier cut did not have can only have been picked from the sheet as it is now, and stays.
int idAfterRecut(int id, const Tileset& before, const Tileset& after) {
    if (id < 0 || id >= before.tileCount || before.columns <= 0 || after.columns <= 0 ||
        before.columns == after.columns)
        return id;
    const int column = id % before.columns;
    const int moved = id / before.columns * after.columns + column;
    return column < after.columns && moved < after.tileCount ? moved : -1;
}

/// Gives all that a tileset says about its tiles their new ids. A tile that is moved to -1 goes.
void moveTiles(Tileset& tileset, const std::function<int(int)>& moved) {
    const auto rekey = [&moved](auto& byId) {
        std::remove_reference_t<decltype(byId)> kept;
        for (auto& [id, entry] : byId)
            if (moved(id) >= 0)
                kept.emplace(moved(id), std::move(entry));
        byId = std::move(kept);
    };
    rekey(tileset.tiles);
    for (auto& [id, tile] : tileset.tiles)
        for (Frame& frame : tile.animation)
            frame.tile = std::max(0, moved(frame.tile));
    for (WangSet& set : tileset.wangSets) {
        rekey(set.tiles);
        set.tile = moved(set.tile);
        for (WangColor& color : set.colors)
            color.tile = moved(color.tile);
    }
    std::ranges::transform(tileset.tileOrder, tileset.tileOrder.begin(), moved);
}

/// Whether two embedded tilesets give each id the same picture, though one may have been marked up since.
bool showSameTiles(const Tileset& a, const Tileset& b) {
    const auto cutOf = [](const Tileset& s) {
        return std::tie(s.origin, s.name, s.image, s.tileSize, s.margin, s.spacing, s.columns, s.tileCount);
    };
    const auto pictureOf = [](const auto& entry) {
        return std::tie(entry.first, entry.second.image, entry.second.part);
    };
    return cutOf(a) == cutOf(b) &&
           (!a.isCollection() || std::ranges::equal(a.tiles, b.tiles, {}, pictureOf, pictureOf));
}

bool isRecut(const Tileset& before, const Tileset& after) {
    return !before.isCollection() && !after.isCollection() && before.columns != after.columns;
}

/// The cell for a tile of another version of the tileset.
Cell cellIn(const TilesetRef& used, TileRef tile, uint32_t flips) {
    const bool recut = isRecut(*tile.tileset, *used.tileset);
    const int id = recut ? idAfterRecut(tile.id, *tile.tileset, *used.tileset) : tile.id;
    return id < 0 ? Cell{} : Cell{used.cellOf(id).bits | flips};
}

/// The level's version of a tileset, which may have been renamed since, or cut for a sheet of another size.
const TilesetRef* versionIn(const Level& level, const Tileset& set) {
    const auto isSame = [&set](const Tileset& own) {
        return set.source.isEmpty() ? &own == &set || showSameTiles(own, set) : own.source == set.source;
    };
    const auto sheetOf = [](const Tileset& s) {
        return std::tie(s.source, s.image.path, s.image.transparent, s.tileSize, s.margin, s.spacing);
    };
    const TilesetRef* alike = nullptr;
    for (const TilesetRef& used : level.tilesets) {
        if (isSame(*used.tileset))
            return &used;
        if (!alike && !set.image.path.isEmpty() && sheetOf(*used.tileset) == sheetOf(set))
            alike = &used;
    }
    return alike;
}

/// Moves the later tilesets out of the way of one that was `old` in `before`, and keeps everything on its tile.
void refit(Level& level, const Level& before, uint32_t firstGid, const Tileset& old) {
    const auto used = std::ranges::find(level.tilesets, firstGid, &TilesetRef::firstGid);
    if (used == level.tilesets.end())
        return;
    const uint32_t end = std::next(used) == level.tilesets.end() ? Cell::GidMask + 1 : std::next(used)->firstGid;
    const uint32_t growth = std::max(end, firstGid + uint32_t(used->tileset->idSpan())) - end;
    for (auto later = std::next(used); later != level.tilesets.end(); ++later)
        later->firstGid += growth;
    if (growth == 0 && !isRecut(old, *used->tileset))
        return renameStepTiles(level, before, std::identity());
    renumberTiles(level, before, [&](uint32_t gid) {
        if (gid < firstGid || gid >= end)
            return gid < firstGid ? gid : gid + growth;
        return cellIn(*used, {&old, int(gid - firstGid)}, 0).bits;
    });
}

} // namespace

uint32_t addTileset(Level& level, const std::shared_ptr<const Tileset>& tileset) {
    for (const TilesetRef& used : level.tilesets)
        if (used.tileset == tileset || (tileset->source.isEmpty() ? showSameTiles(*used.tileset, *tileset)
                                                                  : used.tileset->source == tileset->source))
            return used.firstGid;
    level.tilesets.push_back({formats::nextFirstGid(level), tileset});
    return level.tilesets.back().firstGid;
}

bool usesTileset(const Level& level, uint32_t firstGid) {
    const Tileset* set = level.tileOf(Cell{firstGid}).tileset;
    bool used = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        layer.cells.forEachCell([&](QPoint, Cell cell) { used = used || level.tileOf(cell).tileset == set; });
        used = used || std::ranges::any_of(layer.objects, [&](const Object& object) {
                   return level.tileOf(object.tile).tileset == set;
               });
    });
    return used;
}

void removeTileset(Level& level, uint32_t firstGid) {
    const auto used = std::ranges::find(level.tilesets, firstGid, &TilesetRef::firstGid);
    if (used == level.tilesets.end())
        return;
    const Level before = level;
    const uint32_t end = std::next(used) == level.tilesets.end() ? Cell::GidMask + 1 : std::next(used)->firstGid;
    for (auto later = level.tilesets.erase(used); later != level.tilesets.end(); ++later)
        later->firstGid -= end - firstGid;
    renumberTiles(level, before, [=](uint32_t gid) {
        if (gid >= end)
            return gid - (end - firstGid);
        return gid < firstGid ? gid : 0;
    });
}

void eraseTiles(Level& level, uint32_t firstGid, const QSet<int>& ids) {
    renumberTiles(level, Level(level), [&](uint32_t gid) { return ids.contains(int(gid - firstGid)) ? 0 : gid; });
}

void replaceTileset(Level& level, uint32_t firstGid, const std::shared_ptr<const Tileset>& tileset) {
    const auto used = std::ranges::find(level.tilesets, firstGid, &TilesetRef::firstGid);
    if (used == level.tilesets.end())
        return;
    const Level before = level;
    const std::shared_ptr<const Tileset> old = used->tileset;
    used->tileset = tileset;
    if (isRecut(*old, *tileset) || tileset->idSpan() > old->idSpan())
        refit(level, before, firstGid, *old);
    else if (tileset->name != old->name)
        renameStepTiles(level, before, std::identity());
}

void makeRoomForTiles(Level& level, uint32_t firstGid) {
    const Level before = level;
    if (const TileRef first = before.tileOf(Cell{firstGid}))
        refit(level, before, firstGid, *first.tileset);
}

Cell followedCell(const Level& before, const Level& after, Cell cell) {
    const TileRef tile = before.tileOf(cell);
    if (!tile)
        return {};
    const TilesetRef* used = versionIn(after, *tile.tileset);
    if (!used && before.tilesets.size() == after.tilesets.size()) // It was edited where it stands.
        for (size_t at = 0; at < before.tilesets.size(); ++at)
            if (before.tilesets[at].tileset.get() == tile.tileset)
                used = &after.tilesets[at];
    return used ? cellIn(*used, tile, cell.flips()) : Cell{};
}

Cell adoptCell(Level& level, const Level& source, Cell cell) {
    const TileRef tile = source.tileOf(cell);
    if (!tile)
        return {};
    if (tile.tileset->origin == Tileset::Origin::Game) {
        // Another game has no use for this one's tiles, unless it knows them by name.
        const Tile* entry = tile.tileset->findTile(tile.id);
        const Cell own = level.game && entry ? level.game->cellOf(entry->type) : Cell{};
        return own.isEmpty() ? own : Cell{own.bits | cell.flips()};
    }
    if (const TilesetRef* own = versionIn(level, *tile.tileset))
        return cellIn(*own, tile, cell.flips());
    const auto used =
        std::ranges::find(source.tilesets, tile.tileset, [](const TilesetRef& ref) { return ref.tileset.get(); });
    return {(addTileset(level, used->tileset) + uint32_t(tile.id)) | cell.flips()};
}

Tileset withImages(Tileset collection, const QStringList& paths) {
    for (const QString& path : paths) {
        const QSize size = imageSizeOf(path);
        if (size.isEmpty()) {
            QImageReader reader(path);
            reader.read(); // Only to learn why.
            throw FileError(path, reader.errorString());
        }
        collection.tiles.emplace(collection.idSpan(), Tile{.image = {.path = path, .size = size}});
        collection.tileCount = int(collection.tiles.size());
        collection.tileSize = collection.tileSize.expandedTo(size);
    }
    collection.tileOrder.clear();
    return collection;
}

Tileset withSheetSize(const Tileset& tileset, QSize size) {
    Tileset result = tileset;
    const QSize tiles = tileset.tilesIn(size);
    result.image.size = size;
    result.columns = tiles.width();
    result.tileCount = tiles.width() * tiles.height();
    result.tileOrder.clear();
    moveTiles(result, [&](int id) { return idAfterRecut(id, tileset, result); });
    return result;
}

} // namespace tw
