#include "model/edit/structure/layer_edits.h"

#include "model/design/steps/parameter.h"
#include "model/edit/objects/object_edits.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"
#include "model/render/projection.h"

namespace tw {
namespace {

std::optional<LayerPlace> placeAmong(const std::vector<Layer>& layers, LayerId parent, LayerId id) {
    for (const Layer& layer : layers) {
        if (layer.id == id)
            return LayerPlace{parent, int(&layer - layers.data())};
        if (const auto place = placeAmong(layer.children, layer.id, id))
            return place;
    }
    return std::nullopt;
}

std::vector<Layer>& siblingsAt(Level& level, LayerPlace place) {
    return place.parent ? level.findLayer(place.parent)->children : level.layers;
}

void insertLayer(Level& level, Layer layer, LayerPlace place) {
    std::vector<Layer>& siblings = siblingsAt(level, place);
    siblings.insert(siblings.begin() + std::clamp(place.index, 0, int(siblings.size())), std::move(layer));
}

QString freeName(const Level& level, const QString& wanted) {
    QSet<QString> taken;
    forEachLayer(level.layers, [&taken](const Layer& layer) { taken.insert(layer.name); });
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

} // namespace

std::optional<LayerPlace> placeOf(const Level& level, LayerId id) {
    return placeAmong(level.layers, {}, id);
}

const std::vector<Layer>& childrenOf(const Level& level, LayerId parent) {
    return parent ? level.findLayer(parent)->children : level.layers;
}

bool isLocked(const Level& level, LayerId id) {
    const auto place = placeOf(level, id);
    return place && (level.findLayer(id)->locked || isLocked(level, place->parent));
}

bool isNeededByGame(const Level& level, LayerId id) {
    const Layer* layer = level.findLayer(id);
    if (!level.game || !layer)
        return false;
    return layer == level.findLayer(TerrainLayer, LayerKind::Tiles) || layer == thingsLayerOf(level) ||
           std::ranges::any_of(layer->children,
                               [&level](const Layer& child) { return isNeededByGame(level, child.id); });
}

LayerId addLayer(Level& level, LayerKind kind, const QString& name, LayerId below) {
    Layer layer;
    layer.id = level.takeLayerId();
    layer.kind = kind;
    layer.name = freeName(level, name);
    const LayerPlace under = placeOf(level, below).value_or(LayerPlace{{}, int(level.layers.size())});
    insertLayer(level, layer, {under.parent, under.index + 1});
    return layer.id;
}

void renameLayer(Level& level, LayerId id, const QString& name) {
    Layer* layer = level.findLayer(id);
    if (!layer || layer->name == name)
        return;
    // In a game level names are how layers are found, so they stay distinct.
    const QString next = level.game ? freeName(level, name) : name;
    if (level.findLayer(layer->name, layer->kind) == layer)
        for (Properties& step : level.generator.steps)
            if (step[step_key::Layer] == Value(layer->name))
                step.set(step_key::Layer, next);
    layer->name = next;
}

void removeLayer(Level& level, LayerId id) {
    if (const auto place = placeOf(level, id)) {
        std::vector<Layer>& siblings = siblingsAt(level, *place);
        siblings.erase(siblings.begin() + place->index);
    }
}

void moveLayer(Level& level, LayerId id, LayerPlace to) {
    const auto from = placeOf(level, id);
    if (!from)
        return;
    const Layer layer = *level.findLayer(id);
    if (to.parent == id || placeAmong(layer.children, id, to.parent))
        return;
    removeLayer(level, id);
    insertLayer(level, layer, {to.parent, to.index - (to.parent == from->parent && to.index > from->index ? 1 : 0)});
}

void stepLayer(Level& level, LayerId id, bool upward) {
    const auto place = placeOf(level, id);
    if (!place)
        return;
    const std::vector<Layer>& siblings = childrenOf(level, place->parent);
    const int next = place->index + (upward ? 1 : -1);
    if (next < 0 || next >= std::ssize(siblings)) {
        if (const auto outer = placeOf(level, place->parent))
            moveLayer(level, id, {outer->parent, outer->index + (upward ? 1 : 0)});
    } else if (siblings[next].kind == LayerKind::Group) {
        moveLayer(level, id, {siblings[next].id, upward ? 0 : int(siblings[next].children.size())});
    } else {
        moveLayer(level, id, {place->parent, next + (upward ? 1 : 0)});
    }
}

LayerId duplicateLayer(Level& level, LayerId id) {
    const auto place = placeOf(level, id);
    if (!place)
        return {};
    std::vector<Layer> copies{*level.findLayer(id)};
    QHash<ObjectId, ObjectId> newIds;
    forEachLayer(copies, [&](Layer& layer) {
        layer.id = level.takeLayerId();
        layer.name = freeName(level, layer.name);
        for (const Object& object : layer.objects)
            newIds.insert(object.id, level.takeObjectId());
    });
    forEachLayer(copies,
                 [&](Layer& layer) { layer.objects.changeEach([&](Object& object) { renumber(object, newIds); }); });
    insertLayer(level, copies.front(), {place->parent, place->index + 1});
    return copies.front().id;
}

LayerId mergeTarget(const Level& level, LayerId id) {
    const auto place = placeOf(level, id);
    if (!place || place->index == 0 || isNeededByGame(level, id))
        return {};
    const Layer& below = childrenOf(level, place->parent)[place->index - 1];
    const bool merges =
        below.kind == level.findLayer(id)->kind && below.kind != LayerKind::Image && !isLocked(level, below.id);
    return merges ? below.id : LayerId();
}

void mergeDown(Level& level, LayerId id) {
    Layer* below = level.findLayer(mergeTarget(level, id));
    if (!below)
        return;
    const Layer above = *level.findLayer(id);
    const QPointF shift = above.offset - below->offset;
    overlay(below->cells, above.cells);
    overlay(below->handMade,
            level.generator.steps.isEmpty() ? TileGrid() : mapped(above.cells, [](Cell) { return HandMadeMark; }));
    const QTransform toObjects = Projection(level.geometry).objectToScene().inverted();
    for (Object object : above.objects) {
        object.position += toObjects.map(shift) - toObjects.map(QPointF());
        below->objects.append(std::move(object));
    }
    for (Layer child : above.children) {
        child.offset += shift;
        below->children.push_back(std::move(child));
    }
    for (const Property& property : above.properties)
        if (!below->properties.contains(property.name))
            below->properties.append(property.name, property.value);
    removeLayer(level, id);
}

} // namespace tw
