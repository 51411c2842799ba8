#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/object_tool.h"

#include <QKeyEvent>

namespace tw {
namespace {

class InsertPolygonTool : public ObjectTool {
    Q_DECLARE_TR_FUNCTIONS(InsertPolygonTool)

public:
    using ObjectTool::ObjectTool;

    void press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton)
            finish(Shape::Polyline);
        else if (closes(pointer))
            finish(Shape::Polygon);
        else if (mayEdit() && (m_points.isEmpty() || m_points.last() != pointAt(pointer)))
            m_points.append(pointAt(pointer));
    }

    void move(const Pointer& /*pointer*/) override { m_view.setToolCursor(Qt::CrossCursor); }
    void release(const Pointer& /*pointer*/) override {}

    bool key(const QKeyEvent& event) override {
        if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)
            return false;
        finish(Shape::Polyline);
        return true;
    }

    bool isUnderWay() const override { return !m_points.isEmpty(); }
    void cancel() override { m_points.clear(); }

    void paint(QPainter& painter) override {
        QPolygonF points = m_points;
        if (m_view.pointer())
            points.append(closes(*m_view.pointer()) ? points.first() : pointAt(*m_view.pointer()));
        points = m_view.projection().objectToScene().map(points);
        painter.setPen(m_view.accentPen(2));
        painter.drawPolyline(points);
        for (const QPointF& point : points)
            paintHandle(painter, point, true);
    }

private:
    QPointF pointAt(const Pointer& pointer) const { return snapped(toObjects(pointer.scene), snaps(pointer)); }

    bool closes(const Pointer& pointer) const {
        return m_points.size() >= 3 &&
               (pointAt(pointer) == m_points.first() ||
                QLineF(m_view.projection().objectToScene().map(m_points.first()), pointer.scene).length() < 7 * unit());
    }

    void finish(Shape shape) {
        const QPolygonF points = m_points;
        m_points.clear();
        if (points.size() >= 2)
            insert(tr("Insert Object"),
                   {.position = points.first(), .shape = shape, .points = points.translated(-points.first())});
    }

    QPolygonF m_points;
};

} // namespace

ToolInfo insertPolygonTool() {
    return {.layerKind = LayerKind::Objects,
            .icon = "polygon",
            .label = InsertPolygonTool::tr("Insert Polygon"),
            .key = Qt::Key_P,
            .hint = InsertPolygonTool::tr(
                "Click each point. Click the first one to close the polygon; Enter or a right-click "
                "leaves it an open line."),
            .make = makerOf<InsertPolygonTool>()};
}

} // namespace tw
