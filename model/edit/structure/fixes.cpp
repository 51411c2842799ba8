#include "model/edit/structure/fixes.h"

#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/formats/io/folder.h"
#include "model/play/file_problems.h"

namespace tw {
namespace {

Properties anchored(const Properties& properties, const formats::Folder& folder);

Value anchored(Value value, const formats::Folder& folder) {
    if (auto* file = std::get_if<FilePath>(&value.data))
        file->path = folder.resolved(file->path);
    if (auto* members = std::get_if<Properties>(&value.data))
        *members = anchored(*members, folder);
    if (auto* items = std::get_if<Value::List>(&value.data))
        for (Value& item : *items)
            item = anchored(item, folder);
    return value;
}

Properties anchored(const Properties& properties, const formats::Folder& folder) {
    Properties result;
    for (const Property& property : properties)
        result.append(property.name, anchored(property.value, folder));
    return result;
}

void anchorTileset(Tileset& set, const formats::Folder& folder) {
    set.image.path = folder.resolved(set.image.path);
    set.properties = anchored(set.properties, folder);
    for (auto& [id, tile] : set.tiles) {
        tile.image.path = folder.resolved(tile.image.path);
        tile.properties = anchored(tile.properties, folder);
    }
    for (WangSet& terrains : set.wangSets) {
        terrains.properties = anchored(terrains.properties, folder);
        for (WangColor& color : terrains.colors)
            color.properties = anchored(color.properties, folder);
    }
}

void recutSheet(Tileset& set) {
    if (const QSize size = sheetSizeOf(set); !size.isEmpty())
        set = withSheetSize(set, size);
}

} // namespace

void applyFix(Level& level, const Fix& fix) {
    switch (fix.kind) {
    case Fix::Kind::None: break;
    case Fix::Kind::RecutSheet: changeTileset(level, uint32_t(fix.subject), recutSheet); break;
    case Fix::Kind::MakeRoomForTiles: makeRoomForTiles(level, uint32_t(fix.subject)); break;
    case Fix::Kind::NewLayerId: level.repeatedIds.layers.remove({fix.subject}); break;
    case Fix::Kind::NewObjectId: level.repeatedIds.objects.remove({fix.subject}); break;
    }
}

void anchorPaths(Level& level, const QString& folder) {
    const formats::Folder home(folder);
    level.properties = anchored(level.properties, home);
    forEachLayer(level.layers, [&home](Layer& layer) {
        layer.image.path = home.resolved(layer.image.path);
        layer.properties = anchored(layer.properties, home);
        layer.objects.changeEach([&home](Object& object) { object.properties = anchored(object.properties, home); });
    });
    for (const TilesetRef& used : level.tilesets)
        if (used.tileset->origin == Tileset::Origin::Embedded)
            changeTileset(level, used.firstGid, [&home](Tileset& set) { anchorTileset(set, home); });
}

} // namespace tw
