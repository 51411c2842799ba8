#include "model/edit/structure/map_edits.h"

#include "model/edit/structure/layer_edits.h"
#include "model/level/grid_ops.h"
#include "model/render/projection.h"

#include <cmath>

namespace tw {
namespace {

/// How far objects go when cells go by `offset`. Isometric objects count in tile heights on both axes.
QPointF objectShift(const Geometry& geometry, QPoint offset) {
    const Projection projection(geometry);
    const QTransform toObjects = projection.objectToScene().inverted();
    const QPointF shift = toObjects.map(projection.anchorOf(offset)) - toObjects.map(projection.anchorOf({}));
    const auto exact = [](double length) { return std::round(length * 1024) / 1024; };
    return {exact(shift.x()), exact(shift.y())};
}

void shiftContent(Layer& layer, const Geometry& geometry, QPoint offset) {
    layer.cells = translated(layer.cells, offset);
    layer.handMade = translated(layer.handMade, offset);
    const QPointF shift = objectShift(geometry, offset);
    layer.objects.changeEach([shift](Object& object) { object.position += shift; });
    if (layer.kind == LayerKind::Image) {
        const Projection projection(geometry);
        layer.offset += projection.anchorOf(offset) - projection.anchorOf({});
    }
}

TileGrid wrappedAround(const TileGrid& grid, QSize size) {
    TileGrid result;
    for (const int x : {0, size.width()})
        for (const int y : {0, size.height()})
            overlay(result, clipped(translated(grid, {-x, -y}), {{0, 0}, size}));
    return result;
}

} // namespace

Level newMap(const Geometry& geometry) {
    Level level{.geometry = geometry};
    addLayer(level, LayerKind::Tiles, QCoreApplication::translate("Layers", "Tiles"), {});
    return level;
}

void resizeMap(Level& level, QSize size, QPoint offset, bool dropObjects) {
    Geometry& geometry = level.geometry;
    forEachLayer(level.layers, [&](Layer& layer) { shiftContent(layer, geometry, offset); });
    // An odd shift would otherwise change which lines stick out, and tear the picture.
    if (geometry.isStaggered() && (geometry.staggerAxis == StaggerAxis::X ? offset.x() : offset.y()) % 2 != 0) {
        const QPointF was = Projection(geometry).anchorOf(offset) - Projection(geometry).anchorOf({});
        const QPointF origin = Projection(geometry).anchorOf({});
        geometry.staggerIndex = geometry.staggerIndex == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
        const QPointF correction = Projection(geometry).anchorOf(offset) - origin - was;
        forEachLayer(level.layers, [&](Layer& layer) {
            layer.objects.changeEach([&](Object& object) { object.position += correction; });
        });
    }
    geometry.size = size;
    const Projection projection(geometry);
    const QRect keptPositions = geometry.paintable().adjusted(0, 0, 1, 1); // A tile object stands on its bottom edge.
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.cells = clipped(layer.cells, geometry.paintable());
        layer.handMade = clipped(layer.handMade, geometry.paintable());
        QSet<ObjectId> outside;
        for (const Object& object : layer.objects) {
            const QPoint cell = projection.cellAt(projection.objectToScene().map(object.position));
            if (dropObjects && !(object.tile.isEmpty() ? geometry.paintable() : keptPositions).contains(cell))
                outside.insert(object.id);
        }
        layer.objects.remove(outside);
    });
}

void cropMap(Level& level, const QRect& kept) {
    const bool infinite = level.geometry.infinite;
    level.geometry.infinite = false;
    resizeMap(level, kept.size(), -kept.topLeft(), true);
    level.geometry.infinite = infinite;
}

void offsetLayers(Level& level, const QSet<LayerId>& layers, QPoint offset, bool wrap) {
    const Geometry& geometry = level.geometry;
    const QSize size = geometry.size;
    wrap = wrap && !geometry.infinite && !size.isEmpty();
    if (wrap)
        offset = {(offset.x() % size.width() + size.width()) % size.width(),
                  (offset.y() % size.height() + size.height()) % size.height()};
    const QPointF span = objectShift(geometry, {size.width(), size.height()});
    forEachLayer(level.layers, [&](Layer& layer) {
        if (!layers.contains(layer.id) || isLocked(level, layer.id))
            return;
        shiftContent(layer, geometry, offset);
        for (TileGrid* grid : {&layer.cells, &layer.handMade})
            *grid = wrap ? wrappedAround(*grid, size) : clipped(*grid, geometry.paintable());
        if (wrap)
            layer.objects.changeEach([span](Object& object) {
                object.position -= QPointF(object.position.x() >= span.x() ? span.x() : 0,
                                           object.position.y() >= span.y() ? span.y() : 0);
            });
    });
}

void setInfinite(Level& level, bool infinite) {
    if (level.geometry.infinite && !infinite) {
        const QRect kept = level.usedCells() | QRect({0, 0}, level.geometry.size);
        resizeMap(level, kept.size(), -kept.topLeft(), false);
    }
    level.geometry.infinite = infinite;
}

} // namespace tw
