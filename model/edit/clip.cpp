#include "model/edit/clip.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

const QString ColumnsKey = QStringLiteral("columns");

/// A clip's bytes only link to a tileset's file, which may be cut another way by the time that they are read.
Level emptyClip(const Level& source) {
    Properties columns;
    for (const TilesetRef& used : source.tilesets)
        if (used.tileset->origin == Tileset::Origin::External)
            columns.append(QString::number(used.firstGid), used.tileset->columns);
    Level clip{.geometry = source.geometry, .tilesets = source.tilesets, .game = source.game};
    if (!columns.isEmpty())
        clip.unknown.set(ColumnsKey, columns);
    return clip;
}

/// The clip in a form from which `target` adopts the tiles that it showed when it was made.
Level withCutsAsCopied(const Level& target, const Level& given) {
    Level clip = given;
    for (size_t at = 0; at < given.tilesets.size(); ++at) {
        const TilesetRef& used = given.tilesets[at];
        const int columns = int(given.unknown[ColumnsKey].members()[QString::number(used.firstGid)].toInt());
        if (columns <= 0 || columns == used.tileset->columns)
            continue;
        Tileset then = *used.tileset;
        then.tileCount = then.tileCount / std::max(1, then.columns) * columns;
        then.columns = columns;
        clip.tilesets[at].tileset = std::make_shared<const Tileset>(then);
        const auto isIt = [&then](const TilesetRef& own) { return own.tileset->source == then.source; };
        if (std::ranges::none_of(target.tilesets, isIt)) // Then the target takes it from here, as its file has it.
            replaceTileset(clip, clip.tilesets[at].firstGid, used.tileset);
    }
    return clip;
}

} // namespace

Level clipOf(const Level& source, const Stamp& stamp) {
    Level clip = emptyClip(source);
    clip.geometry.infinite = true; // So that the cells keep their places at no cost, for pasting in place.
    for (const Stamp::Plane& plane : stamp.planes) {
        Layer& layer = clip.layers.emplace_back();
        layer.name = plane.layerName;
        layer.cells = translated(plane.cells, stamp.origin);
    }
    clip.assignIds();
    return clip;
}

Level clipOf(const Level& source, const QSet<ObjectId>& objects) {
    Level clip = emptyClip(source);
    Layer& layer = clip.layers.emplace_back();
    layer.kind = LayerKind::Objects;
    for (const FoundObject& found : findObjects(source, objects))
        layer.objects.append(*found.object);
    clip.assignIds();
    return clip;
}

Stamp takeStamp(Level& target, const Level& copied) {
    const Level clip = withCutsAsCopied(target, copied);
    QSet<LayerId> layers;
    QRect area;
    for (const Layer& layer : clip.layers) {
        layers.insert(layer.id);
        area |= layer.cells.bounds();
    }
    Stamp stamp = Stamp::captured(clip, layers, maskOf(area));
    QHash<uint32_t, Cell> adopted;
    for (Stamp::Plane& plane : stamp.planes)
        plane.cells = mapped(plane.cells, [&](Cell cell) {
            const auto known = adopted.constFind(cell.bits);
            return known != adopted.cend() ? *known : *adopted.insert(cell.bits, adoptCell(target, clip, cell));
        });
    std::erase_if(stamp.planes, [](const Stamp::Plane& plane) { return plane.cells.isEmpty(); });
    return stamp;
}

std::vector<Object> takeObjects(Level& target, const Level& copied) {
    const Level clip = withCutsAsCopied(target, copied);
    std::vector<Object> objects;
    for (const Layer& layer : clip.layers)
        objects.insert(objects.end(), layer.objects.begin(), layer.objects.end());
    for (Object& object : objects)
        object.tile = adoptCell(target, clip, object.tile);
    return objects;
}

} // namespace tw
