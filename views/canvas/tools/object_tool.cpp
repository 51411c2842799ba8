#include "views/canvas/tools/object_tool.h"

#include <cmath>

namespace tw {

QPointF ObjectTool::toObjects(QPointF scene) const {
    return m_view.projection().objectToScene().inverted().map(scene);
}

QPointF ObjectTool::snapped(QPointF position, bool toGrid) const {
    const Geometry& geometry = level().geometry;
    QSizeF step = geometry.cellSize;
    if (geometry.orientation == Orientation::Isometric)
        step.setWidth(step.height());
    if (geometry.isStaggered())
        step = m_view.projection().cellToScene().mapRect(QRectF(0, 0, 0.5, 0.5)).size();
    if (!toGrid)
        step = {1, 1};
    return {std::round(position.x() / step.width()) * step.width(),
            std::round(position.y() / step.height()) * step.height()};
}

QPointF ObjectTool::offsetOf(const Layer& layer) const {
    const std::vector<PlacedLayer> layers = placedLayers(level());
    return std::ranges::find(layers, layer.id, [](const PlacedLayer& placed) { return placed.layer->id; })->offset -
           m_view.currentPlacement().offset;
}

FoundObject ObjectTool::objectAt(QPointF scene) const {
    const ObjectPainter objects = m_view.objectPainter();
    QPainterPathStroker stroker;
    stroker.setWidth(8 * unit());
    FoundObject found;
    for (const PlacedLayer& placed : placedLayers(level())) {
        if (!placed.visible || placed.locked || placed.layer->objects.isEmpty())
            continue;
        const QPointF point = scene - offsetOf(*placed.layer);
        const QRectF around = QRectF(point, point) + QMarginsF(4, 4, 4, 4) * unit();
        const std::vector<const Object*> near = objects.objectsIn(*placed.layer, around);
        const auto hit = std::find_if(near.rbegin(), near.rend(), [&](const Object* object) {
            const QPainterPath outline = objects.outlineOf(*object);
            return (object->shape == Shape::Polyline ? stroker.createStroke(outline) : outline).contains(point);
        });
        if (hit != near.rend())
            found = {placed.layer, *hit};
    }
    return found;
}

QSet<ObjectId> ObjectTool::objectsIn(const QRectF& area) const {
    const ObjectPainter objects = m_view.objectPainter();
    QSet<ObjectId> ids;
    for (const PlacedLayer& placed : placedLayers(level())) {
        if (!placed.visible || placed.locked || placed.layer->objects.isEmpty())
            continue;
        const QRectF part = area.translated(-offsetOf(*placed.layer));
        for (const Object* object : objects.objectsIn(*placed.layer, part))
            if (const QPainterPath outline = objects.outlineOf(*object);
                part.contains(outline.controlPointRect()) || outline.intersects(part))
                ids.insert(object->id);
    }
    return ids;
}

void ObjectTool::insert(const QString& text, const Object& object) {
    Object placed = object;
    if (!placed.source) // An instance has its template's measures.
        roundMeasures(placed);
    ObjectId id;
    m_document.edit(text, [&](Level& target) { id = addObject(target, m_document.currentLayerId(), placed); });
    if (id)
        m_document.selectObjects({id});
}

void ObjectTool::paintGhost(QPainter& painter, const Object& object) const {
    const ObjectPainter objects = m_view.objectPainter();
    painter.save();
    painter.setOpacity(0.7);
    objects.paint(painter, *m_document.currentLayer(), object);
    painter.restore();
    painter.strokePath(objects.outlineOf(object), m_view.accentPen());
}

void ObjectTool::paintHandle(QPainter& painter, QPointF centre, bool round) const {
    const QRectF box = QRectF(centre, centre) + QMarginsF(4, 4, 4, 4) * unit();
    painter.setPen(m_view.accentPen());
    painter.setBrush(Qt::white);
    if (round)
        painter.drawEllipse(box);
    else
        painter.drawRect(box);
}

} // namespace tw
