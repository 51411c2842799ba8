#include "model/level/property_owners.h"

namespace tw {
namespace {

void forEachOwner(Object& object, const VisitOwner& visit) {
    const bool inheritsClass = object.source && !object.overrides.testFlag(Object::Override::Type) &&
                               object.type == object.source->object.type;
    visit(inheritsClass ? nullptr : &object.type, object.properties);
}

void forEachOwner(Layer& layer, const VisitOwner& visit, const MayChange& mayChange = {}) {
    visit(&layer.className, layer.properties);
    if (mayChange && std::ranges::none_of(layer.objects, mayChange))
        return;
    layer.objects.changeEach([&visit](Object& object) { forEachOwner(object, visit); });
}

void forEachOwner(TilesetRef& used, const VisitOwner& visit) {
    if (!used.tileset || used.tileset->origin != Tileset::Origin::Embedded)
        return;
    Tileset changed = *used.tileset;
    forEachOwner(changed, visit);
    if (changed != *used.tileset)
        used.tileset = std::make_shared<const Tileset>(std::move(changed));
}

} // namespace

void forEachOwner(Level& level, const VisitOwner& visit, const MayChange& mayChange) {
    visit(&level.className, level.properties);
    for (TilesetRef& used : level.tilesets)
        forEachOwner(used, visit);
    forEachLayer(level.layers, [&](Layer& layer) { forEachOwner(layer, visit, mayChange); });
}

void forEachOwner(Tileset& tileset, const VisitOwner& visit) {
    visit(&tileset.className, tileset.properties);
    for (auto& [id, tile] : tileset.tiles) {
        visit(&tile.type, tile.properties);
        if (tile.collision)
            forEachOwner(*tile.collision, visit);
    }
    for (WangSet& set : tileset.wangSets) {
        visit(&set.className, set.properties);
        for (WangColor& color : set.colors)
            visit(&color.className, color.properties);
    }
}

void forEachOwner(ObjectTemplate& source, const VisitOwner& visit) {
    forEachOwner(source.tileset, visit);
    forEachOwner(source.object, visit);
}

} // namespace tw
