#include "model/edit/clip.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

Level emptyClip(const Level& source) {
    return {.geometry = source.geometry, .tilesets = source.tilesets, .game = source.game};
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

Stamp takeStamp(Level& target, const Level& clip) {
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

std::vector<Object> takeObjects(Level& target, const Level& clip) {
    std::vector<Object> objects;
    for (const Layer& layer : clip.layers)
        objects.insert(objects.end(), layer.objects.begin(), layer.objects.end());
    for (Object& object : objects)
        object.tile = adoptCell(target, clip, object.tile);
    return objects;
}

} // namespace tw
