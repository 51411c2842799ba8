#include "model/edit/objects/object_edits.h"

#include "model/edit/structure/layer_edits.h"
#include "model/level/game_level.h"

#include <QTransform>

#include <cmath>

namespace tw {
namespace {

/// Up to this many objects are looked up one by one; more are found in one pass.
constexpr int FewObjects = 64;

void visitReferences(Value& value, const std::function<void(ObjectId&)>& visit) {
    if (auto* id = std::get_if<ObjectId>(&value.data)) {
        visit(*id);
    } else if (auto* items = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *items)
            visitReferences(item, visit);
    } else if (auto* members = std::get_if<Properties>(&value.data)) {
        for (Property member : Properties(*members)) {
            visitReferences(member.value, visit);
            members->set(member.name, member.value);
        }
    }
}

/// Keeps generator steps from putting a thing back where the designer took or changed one.
void claim(const Level& level, Layer& layer, const Object& object) {
    if (object.generated)
        layer.handMade.set(anchorCell(level, object), HandMadeMark);
}

void noteOverrides(Object& object, const Object& before) {
    using enum Object::Override;
    const std::pair<Object::Override, bool> changes[] = {
        {Name, object.name != before.name},
        {Type, object.type != before.type},
        {Size, object.size != before.size},
        {Rotation, object.rotation != before.rotation},
        {Opacity, object.opacity != before.opacity},
        {Visible, object.visible != before.visible},
        {Tile, object.tile != before.tile},
        {Shape, object.shape != before.shape || object.points != before.points || object.text != before.text}};
    for (const auto& [what, changed] : changes)
        if (changed && object.source)
            object.overrides |= what;
}

} // namespace

std::vector<FoundObject> findObjects(const Level& level, const QSet<ObjectId>& ids) {
    std::vector<FoundObject> found;
    if (ids.isEmpty())
        return found;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (ids.size() == 1) {
            if (const Object* object = layer.objects.find(*ids.begin()))
                found.push_back({&layer, object});
            return;
        }
        for (const Object& object : layer.objects)
            if (ids.contains(object.id))
                found.push_back({&layer, &object});
    });
    return found;
}

ObjectId addObject(Level& level, LayerId layer, Object object) {
    Layer* target = level.findLayer(layer);
    if (!target || target->kind != LayerKind::Objects || isLocked(level, layer))
        return {};
    const ObjectId id = level.takeObjectId();
    object.id = id;
    object.generated = false;
    target->objects.append(std::move(object));
    return id;
}

QSet<ObjectId> thingsIn(const Level& level, const Layer& layer, const QRect& cells) {
    const QSize side = level.geometry.cellSize;
    const QRect around = cells.adjusted(-16, -16, 16, 16); // A turned thing reaches past its stored size.
    QSet<ObjectId> found;
    for (const Object* object :
         layer.objects.near(QTransform::fromScale(side.width(), side.height()).mapRect(QRectF(around))))
        if (const ThingType* type = thingTypeOf(level, object->type);
            type && footprintOf(level, *object, *type).intersects(cells))
            found.insert(object->id);
    return found;
}

ObjectId placeThing(Level& level, LayerId layer, const QString& type, QPoint cell, const Properties& fields) {
    const ThingType* kind = thingTypeOf(level, type);
    const Layer* target = level.findLayer(layer);
    if (!kind || !target || isLocked(level, layer))
        return {};
    const QRect cells = footprintOf(level, makeThing(level, type, cell, fields), *kind);
    if (!level.geometry.paintable().contains(cells))
        return {};
    removeObjects(level, thingsIn(level, *target, cells));
    if (kind->limit > 0) {
        QList<ObjectId> others;
        for (const Object& object : target->objects)
            if (object.type == type)
                others.append(object.id);
        others.resize(std::max<qsizetype>(0, others.size() + 1 - kind->limit));
        removeObjects(level, {others.begin(), others.end()});
    }
    return addObject(level, layer, makeThing(level, type, cell, fields));
}

QSet<ObjectId> addCopies(Level& level, LayerId layer, std::vector<Object> originals, QPointF shift) {
    QHash<ObjectId, ObjectId> newIds;
    ObjectId next = level.nextObjectId;
    for (const Object& object : originals)
        newIds.insert(object.id, {next.value++});
    QSet<ObjectId> added;
    for (Object& object : originals) {
        renumber(object, newIds);
        object.position += shift;
        if (const ThingType* type = thingTypeOf(level, object.type))
            for (const Field& field : type->fields)
                if (field.counts)
                    object.properties.set(field.id, makeThing(level, object.type, {}).properties[field.id]);
        if (const ObjectId id = addObject(level, layer, std::move(object)))
            added.insert(id);
    }
    return added;
}

void changeObjects(Level& level, const QSet<ObjectId>& ids, const std::function<void(Object&)>& change) {
    forEachLayer(level.layers, [&](Layer& layer) {
        if (layer.objects.isEmpty() || isLocked(level, layer.id))
            return;
        const auto changeOne = [&](Object& object) {
            const Object before = object;
            change(object);
            if (object == before)
                return;
            claim(level, layer, before);
            object.generated = false;
            noteOverrides(object, before);
        };
        if (ids.size() > FewObjects)
            return layer.objects.changeEach([&](Object& object) {
                if (ids.contains(object.id))
                    changeOne(object);
            });
        for (const ObjectId id : ids) {
            if (const Object* found = layer.objects.find(id)) {
                Object object = *found;
                changeOne(object);
                layer.objects.replace(object);
            }
        }
    });
}

void roundMeasures(Object& object, const Object& before) {
    const auto round = [](double& now, double was) {
        constexpr double steps = 1000;
        if (now != was)
            now = std::round(now * steps) / steps + 0.0; // The sum turns a negative zero into zero.
    };
    round(object.position.rx(), before.position.x());
    round(object.position.ry(), before.position.y());
    round(object.size.rwidth(), before.size.width());
    round(object.size.rheight(), before.size.height());
    round(object.rotation, before.rotation);
    for (qsizetype at = 0; at < object.points.size(); ++at) {
        if (object.points.at(at) == before.points.value(at) || before.points.value(at - 1) == object.points.at(at) ||
            before.points.value(at + 1) == object.points.at(at))
            continue; // It was not moved, though a point before it may have come or gone.
        round(object.points[at].rx(), 0);
        round(object.points[at].ry(), 0);
    }
}

void shapeObjects(Level& level, const QSet<ObjectId>& ids, const std::function<void(Object&)>& change) {
    changeObjects(level, ids, [&change](Object& object) {
        const Object before = object;
        change(object);
        roundMeasures(object, before);
    });
}

void removeObjects(Level& level, const QSet<ObjectId>& ids) {
    if (ids.isEmpty())
        return;
    for (const auto& [layer, object] : findObjects(level, ids))
        if (!isLocked(level, layer->id))
            claim(level, *level.findLayer(layer->id), *object);
    forEachLayer(level.layers, [&](Layer& layer) {
        if (!isLocked(level, layer.id))
            layer.objects.remove(ids);
    });
}

void restack(Level& level, const QSet<ObjectId>& ids, bool toFront) {
    forEachLayer(level.layers, [&](Layer& layer) {
        ObjectList list;
        for (const bool picked : {!toFront, toFront})
            for (const Object& object : layer.objects)
                if (ids.contains(object.id) == picked)
                    list.append(object);
        if (list != layer.objects && !isLocked(level, layer.id))
            layer.objects = list;
    });
}

void stepStack(Level& level, const QSet<ObjectId>& ids, bool upward) {
    forEachLayer(level.layers, [&](Layer& layer) {
        std::vector<const Object*> order;
        for (const Object& object : layer.objects)
            order.push_back(&object);
        if (upward)
            std::ranges::reverse(order);
        for (size_t at = 1; at < order.size(); ++at)
            if (ids.contains(order[at]->id) && !ids.contains(order[at - 1]->id))
                std::swap(order[at], order[at - 1]);
        if (upward)
            std::ranges::reverse(order);
        ObjectList list;
        for (const Object* object : order)
            list.append(*object);
        if (list != layer.objects && !isLocked(level, layer.id))
            layer.objects = list;
    });
}

void moveToLayer(Level& level, const QSet<ObjectId>& ids, LayerId layer) {
    const Level before = level;
    Layer* target = level.findLayer(layer);
    if (!target || target->kind != LayerKind::Objects || isLocked(level, layer))
        return;
    removeObjects(level, ids);
    for (const auto& [from, object] : findObjects(before, ids)) {
        Object moved = *object;
        moved.generated = false;
        if (!isLocked(level, from->id))
            target->objects.append(std::move(moved));
    }
}

void renumber(Object& object, const QHash<ObjectId, ObjectId>& newIds) {
    object.id = newIds.value(object.id, object.id);
    Value all(object.properties);
    visitReferences(all, [&newIds](ObjectId& id) { id = newIds.value(id, id); });
    object.properties = all.members();
}

QList<ObjectId> referencesIn(const Properties& properties) {
    QList<ObjectId> ids;
    for (const Property& property : properties) {
        if (!property.value.as<ObjectId>() && !property.value.as<Properties>() && !property.value.as<Value::List>())
            continue;
        Value value = property.value;
        visitReferences(value, [&ids](ObjectId& id) {
            if (id)
                ids.append(id);
        });
    }
    return ids;
}

} // namespace tw
