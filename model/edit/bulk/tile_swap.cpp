#include "model/edit/bulk/tile_swap.h"

#include "model/edit/bulk/edit_refused.h"
#include "model/edit/cells/painting.h"
#include "model/edit/structure/tileset_edits.h"

#include <QCoreApplication>

namespace tw {
namespace {

struct TileSwaps {
    Q_DECLARE_TR_FUNCTIONS(TileSwaps)
};

bool hasTile(const Tileset& tileset, int id) {
    return tileset.isCollection() ? tileset.findTile(id) != nullptr : id < tileset.tileCount;
}

std::shared_ptr<const Tileset> targetOf(const NamedTile& tile, const std::vector<TilesetRef>& own,
                                        const KnownTilesets& known) {
    const auto isNamed = [&tile](const TilesetRef& used) { return used.tileset->name == tile.tileset; };
    if (std::ranges::count_if(own, isNamed) > 1)
        throw EditRefused(TileSwaps::tr("it has several tilesets named “%1”").arg(tile.tileset));
    const auto used = std::ranges::find_if(own, isNamed);
    std::shared_ptr<const Tileset> tileset = used == own.end() ? known(tile.tileset) : used->tileset;
    if (!tileset)
        throw EditRefused(
            TileSwaps::tr("it has no tileset “%1”; name that tileset's file as an input too, and it is added")
                .arg(tile.tileset));
    if (!hasTile(*tileset, tile.id))
        throw EditRefused(TileSwaps::tr("the tileset “%1” has no tile %2").arg(tile.tileset, QString::number(tile.id)));
    return tileset;
}

qint64 countUsesOf(const Level& level, Cell tile) {
    qint64 count = 0;
    forEachLayer(level.layers, [&](const Layer& layer) {
        layer.cells.forEachCell([&](QPoint, Cell cell) { count += cell.gid() == tile.gid() ? 1 : 0; });
        count += std::ranges::count(layer.objects, tile.gid(), [](const Object& object) { return object.tile.gid(); });
    });
    return count;
}

void replaceEverywhere(Level& level, Cell from, Cell to) {
    QSet<LayerId> all;
    forEachLayer(level.layers, [&](Layer& layer) {
        all.insert(layer.id);
        layer.objects.changeEach([from, to](Object& object) {
            if (object.tile.gid() == from.gid())
                object.tile = {to.bits | object.tile.flips()};
        });
    });
    replaceTile(level, all, std::nullopt, from, to, LockedLayers::Change);
}

} // namespace

qint64 swapTile(Level& level, const TileSwap& swap, const KnownTilesets& known) {
    qint64 total = 0;
    for (const TilesetRef& used : std::vector(level.tilesets)) {
        const Cell from = used.cellOf(swap.from.id);
        if (used.tileset->name != swap.from.tileset || level.tileOf(from).tileset != used.tileset.get())
            continue;
        const qint64 count = countUsesOf(level, from);
        if (count == 0)
            continue;
        const Cell to{addTileset(level, targetOf(swap.to, level.tilesets, known)) + uint32_t(swap.to.id)};
        if (to == from)
            continue;
        replaceEverywhere(level, from, to);
        total += count;
    }
    return total;
}

qint64 swapTile(ObjectTemplate& source, const TileSwap& swap, const KnownTilesets& known) {
    TilesetRef& used = source.tileset;
    Cell& tile = source.object.tile;
    if (!used.tileset || used.tileset->name != swap.from.tileset || tile.gid() != used.cellOf(swap.from.id).gid())
        return 0;
    used.tileset = targetOf(swap.to, {used}, known);
    tile = {used.cellOf(swap.to.id).bits | tile.flips()};
    return 1;
}

} // namespace tw
