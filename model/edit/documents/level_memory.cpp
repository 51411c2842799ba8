#include "model/edit/documents/level_memory.h"

namespace tw {
namespace {

/// With what it holds on the heap, such as names and properties.
constexpr qsizetype BytesAnObject = 2 * sizeof(Object);
constexpr qsizetype BytesATile = 2 * sizeof(Tile);
constexpr qsizetype BytesAnEntry = 64;

const Layer& twinOf(const Layer& layer, const Level& other) {
    static const Layer none;
    const Layer* twin = other.findLayer(layer.id);
    return twin ? *twin : none;
}

/// Objects lie in shared pages, so one that is shared has the same address in both lists.
qsizetype objectsBeyond(const ObjectList& objects, const ObjectList& other) {
    if (objects.begin() == other.begin())
        return 0;
    const auto addressesIn = [](const ObjectList& list) {
        std::vector<const Object*> addresses;
        for (const Object& object : list)
            addresses.push_back(&object);
        return addresses;
    };
    const std::vector<const Object*> own = addressesIn(objects);
    const std::vector<const Object*> theirs = addressesIn(other);
    const auto first = std::ranges::mismatch(own, theirs).in1;
    const auto last = std::mismatch(own.rbegin(), own.rend(), theirs.rbegin(), theirs.rend()).first.base();
    return std::max<qsizetype>(0, last - first);
}

qsizetype bytesOf(const Tileset& tileset) {
    qsizetype bytes = qsizetype(sizeof(Tileset)) + std::ssize(tileset.tiles) * BytesATile;
    for (const WangSet& set : tileset.wangSets)
        bytes += std::ssize(set.tiles) * BytesAnEntry;
    return bytes;
}

} // namespace

void shareAlikeCells(Level& level, const Level& earlier) {
    forEachLayer(level.layers, [&earlier](Layer& layer) {
        const Layer& twin = twinOf(layer, earlier);
        layer.cells.shareAlikeChunks(twin.cells);
        layer.handMade.shareAlikeChunks(twin.handMade);
    });
}

qsizetype bytesBeyond(const Level& level, const Level& other) {
    qsizetype bytes = 2 * sizeof(Level);
    forEachLayer(level.layers, [&](const Layer& layer) {
        const Layer& twin = twinOf(layer, other);
        bytes += 2 * qsizetype(sizeof(Layer));
        bytes += layer.cells.bytesBeyond(twin.cells) + layer.handMade.bytesBeyond(twin.handMade);
        bytes += objectsBeyond(layer.objects, twin.objects) * BytesAnObject;
    });
    for (const TilesetRef& used : level.tilesets)
        if (std::ranges::find(other.tilesets, used.tileset, &TilesetRef::tileset) == other.tilesets.end())
            bytes += bytesOf(*used.tileset);
    for (const Table& table : level.tables)
        if (const Table* twin = other.findTable(table.id); !twin || !twin->rows.isSharedWith(table.rows))
            bytes += table.rows.size() * BytesAnEntry;
    return bytes;
}

} // namespace tw
