#include "model/edit/objects/templates.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/tileset_edits.h"

namespace tw {
namespace {

void takeAfter(Object& instance, const std::shared_ptr<const ObjectTemplate>& source) {
    using enum Object::Override;
    const auto inherit = [&](Object::Override part, auto member) {
        if (!instance.overrides.testFlag(part))
            instance.*member = source->object.*member;
    };
    inherit(Name, &Object::name);
    inherit(Type, &Object::type);
    inherit(Size, &Object::size);
    inherit(Rotation, &Object::rotation);
    inherit(Opacity, &Object::opacity);
    inherit(Visible, &Object::visible);
    inherit(Shape, &Object::shape);
    inherit(Shape, &Object::points);
    inherit(Shape, &Object::text);
    instance.source = source;
}

} // namespace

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

std::vector<std::shared_ptr<const ObjectTemplate>> templatesOf(const Level& level) {
    std::vector<std::shared_ptr<const ObjectTemplate>> sources;
    QSet<const ObjectTemplate*> seen;
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects) {
            if (!object.source || seen.contains(object.source.get()))
                continue;
            seen.insert(object.source.get());
            sources.push_back(object.source);
        }
    });
    return sources;
}

void replaceTemplates(Level& level, const Retemplating& newer) {
    forEachLayer(level.layers, [&newer](Layer& layer) {
        layer.objects.changeEach([&newer](Object& object) {
            if (const auto source = newer.value(object.source.get()))
                takeAfter(object, source);
        });
    });
}

void detachTemplates(Level& level, const QSet<ObjectId>& ids) {
    changeObjects(level, ids, [&level](Object& object) {
        const auto source = object.source;
        if (!source || source->missing)
            return;
        object.source = nullptr;
        if (object.tile.isEmpty() && source->tileset.tileset)
            object.tile = adoptCell(level, {.tilesets = {source->tileset}}, source->object.tile);
        for (const Property& property : source->object.properties)
            if (!object.properties.contains(property.name))
                object.properties.append(property.name, property.value);
        object.overrides = {};
    });
}

} // namespace tw
