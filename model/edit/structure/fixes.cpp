#include "model/edit/structure/fixes.h"

#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/exports/batch/file_links.h"
#include "model/formats/io/folder.h"
#include "model/play/file_problems.h"

namespace tw {
namespace {

void anchorImages(Tileset& set, const formats::Folder& folder) {
    set.image.path = folder.resolved(set.image.path);
    for (auto& [id, tile] : set.tiles)
        tile.image.path = folder.resolved(tile.image.path);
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
    redirectFileLinks(level, [&home](const QString& path) { return home.resolved(path); });
    forEachLayer(level.layers, [&home](Layer& layer) { layer.image.path = home.resolved(layer.image.path); });
    for (const TilesetRef& used : level.tilesets)
        if (used.tileset->origin == Tileset::Origin::Embedded)
            changeTileset(level, used.firstGid, [&home](Tileset& set) { anchorImages(set, home); });
}

} // namespace tw
