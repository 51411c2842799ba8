#include "model/edit/objects/templates.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/tileset_edits.h"

namespace tw {

ObjectTemplate templateOf(const Level& level, ObjectId id) {
    Level detached = level;
    detachTemplates(detached, {id});
    ObjectTemplate made{.object = *findObjects(detached, {id}).front().object};
    made.object.id = {};
    made.object.position = {};
    if (const TileRef tile = detached.tileOf(made.object.tile)) {
        made.tileset = *std::ranges::find(detached.tilesets, tile.tileset,
                                          [](const TilesetRef& used) { return used.tileset.get(); });
        made.tileset.firstGid = 1;
        made.object.tile = {made.tileset.cellOf(tile.id).bits | made.object.tile.flips()};
    }
    return made;
}

void attachTemplate(Level& level, ObjectId id, const std::shared_ptr<const ObjectTemplate>& source) {
    forEachLayer(level.layers, [&](Layer& layer) {
        if (const Object* object = layer.objects.find(id)) {
            Object instance = instanceOf(source);
            instance.id = id;
            instance.position = object->position;
            layer.objects.replace(instance);
        }
    });
}

Object instanceOf(const std::shared_ptr<const ObjectTemplate>& source) {
    Object instance = source->object;
    instance.tile = {};
    instance.properties = {};
    instance.overrides = {};
    instance.source = source;
    return instance;
}

void detachTemplates(Level& level, const QSet<ObjectId>& ids) {
    changeObjects(level, ids, [&level](Object& object) {
        const auto source = std::exchange(object.source, nullptr);
        if (!source || source->missing) {
            object.source = source;
            return;
        }
        if (object.tile.isEmpty() && source->tileset.tileset)
            object.tile = adoptCell(level, {.tilesets = {source->tileset}}, source->object.tile);
        for (const Property& property : source->object.properties)
            if (!object.properties.contains(property.name))
                object.properties.append(property.name, property.value);
        object.overrides = {};
    });
}

} // namespace tw
