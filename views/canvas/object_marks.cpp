#include "views/canvas/object_marks.h"

#include "model/edit/objects/object_edits.h"
#include "model/render/level_painter.h"
#include "model/render/outline_painter.h"

#include <QPainter>

namespace tw {
namespace {

void paintArrow(QPainter& painter, const QLineF& line, double unit) {
    if (line.length() < 12 * unit)
        return;
    const QPointF along = (line.p2() - line.p1()) / line.length() * 10 * unit;
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    painter.drawLine(line.p1(), line.p2() - along);
    painter.drawConvexPolygon(QPolygonF({line.p2(), line.p2() - along + across, line.p2() - along - across}));
}

} // namespace

ObjectMarks::ObjectMarks(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        using enum Change::Aspect;
        const auto refers = [](const Object* object) { return !referencesIn(object->properties).isEmpty(); };
        const auto addsArrow = [&refers](const Change::Content& content) {
            return std::ranges::any_of(content.objectsAfter, refers);
        };
        const bool mayMove = m_arrows && !m_arrows->isEmpty() && change.touches(Objects);
        if (mayMove || change.touches(Geometry, LayerTree, LayerAttributes) ||
            std::ranges::any_of(change.contents, addsArrow))
            m_arrows.reset();
    });
}

void ObjectMarks::findArrows(const ObjectPainter& objects) {
    const std::vector<PlacedLayer> layers = placedLayers(m_document.level());
    const auto centreOf = [&objects](const Object& object, const PlacedLayer& placed) {
        return objects.outlineOf(object).boundingRect().center() + placed.offset;
    };
    m_arrows.emplace();
    for (const PlacedLayer& from : layers)
        for (const Object& object : from.layer->objects)
            if (from.visible && object.visible)
                for (const ObjectId id : referencesIn(object.properties))
                    for (const PlacedLayer& to : layers)
                        if (const Object* target = to.layer->objects.find(id))
                            m_arrows->append({centreOf(object, from), centreOf(*target, to)});
}

void ObjectMarks::paintNames(QPainter& painter, const ObjectPainter& objects, const QRectF& area) const {
    constexpr int mostToSearch = 2000;
    constexpr int mostToRead = 40;
    QList<std::pair<QString, QRectF>> names;
    for (const PlacedLayer& placed : placedLayers(m_document.level())) {
        if (!placed.visible || placed.layer->objects.size() > mostToSearch)
            continue;
        for (const Object* object : objects.objectsIn(*placed.layer, area.translated(-placed.offset)))
            if (!object->name.isEmpty() && names.size() <= mostToRead &&
                !m_document.selectedObjects().contains(object->id))
                names.append({object->name, objects.outlineOf(*object).boundingRect().translated(placed.offset)});
    }
    if (names.size() > mostToRead)
        return;
    for (const auto& [name, box] : names)
        paintTag(painter, name, {box.center().x(), box.top()});
}

void ObjectMarks::paint(QPainter& painter, const ObjectPainter& objects, const QRectF& area, const QPen& accent) {
    const double unit = 1 / painter.transform().m11();
    if (!m_arrows)
        findArrows(objects);
    QPen pen = accent;
    pen.setColor(QColor(242, 193, 78));
    painter.setPen(pen);
    painter.setBrush(pen.color());
    for (const QLineF& arrow : *m_arrows)
        if (QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(area))
            paintArrow(painter, arrow, unit);

    paintNames(painter, objects, area);

    const QSet<ObjectId>& selected = m_document.selectedObjects();
    if (selected.isEmpty())
        return;
    const bool areMany = selected.size() > 200;
    painter.save();
    pen = accent;
    pen.setWidthF(areMany ? 0 : accent.widthF() * 1.4);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, !areMany);
    for (const PlacedLayer& placed : placedLayers(m_document.level())) {
        if (!areMany) {
            for (const ObjectId id : selected)
                if (const Object* object = placed.layer->objects.find(id))
                    paintOutline(painter, objects.outlineOf(*object).translated(placed.offset));
            continue;
        }
        // Only those in view, and as plain boxes where their shapes are too small to see.
        QList<QRectF> specks;
        for (const Object* object : objects.objectsIn(*placed.layer, area.translated(-placed.offset))) {
            if (!selected.contains(object->id))
                continue;
            const QPainterPath outline = objects.outlineOf(*object).translated(placed.offset);
            if (const QRectF box = outline.controlPointRect(); std::max(box.width(), box.height()) < 4 * unit)
                specks.append(box);
            else
                paintOutline(painter, outline);
        }
        painter.drawRects(specks);
    }
    painter.restore();
}

void ObjectMarks::paintTag(QPainter& painter, const QString& text, QPointF above) {
    const QPointF anchor = painter.transform().map(above);
    const QString line = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 240);
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(line) + 12, painter.fontMetrics().height() + 4);
    tag.moveCenter(anchor - QPointF(0, tag.height() / 2 + 6));
    painter.save();
    painter.resetTransform();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 22, 30, 220));
    painter.drawRoundedRect(tag, 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(tag, Qt::AlignCenter, line);
    painter.restore();
}

} // namespace tw
