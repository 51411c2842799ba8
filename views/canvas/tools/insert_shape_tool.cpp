#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/object_tool.h"

namespace tw {
namespace {

/// Makes the objects that are a point or fill a box.
class InsertShapeTool : public ObjectTool {
    Q_DECLARE_TR_FUNCTIONS(InsertShapeTool)

public:
    InsertShapeTool(CanvasView& view, Shape shape) : ObjectTool(view), m_shape(shape) {}

    void press(const Pointer& pointer) override {
        if (pointer.button == Qt::LeftButton && mayEdit())
            m_from = pointer.scene;
    }

    void move(const Pointer& /*pointer*/) override { m_view.setToolCursor(Qt::CrossCursor); }

    void release(const Pointer& pointer) override {
        if (m_from)
            insert(tr("Insert Object"), objectTo(pointer));
        m_from.reset();
    }

    bool isUnderWay() const override { return m_from.has_value(); }
    void cancel() override { m_from.reset(); }

    void paint(QPainter& painter) override {
        if (m_view.pointer())
            paintGhost(painter, objectTo(*m_view.pointer()));
    }

private:
    Object objectTo(const Pointer& pointer) const {
        const QPointF end = snapped(toObjects(pointer.scene), snaps(pointer));
        Object object{.position = end, .shape = m_shape};
        if (m_shape == Shape::Point)
            return object;
        const QPointF start = m_from ? snapped(toObjects(*m_from), snaps(pointer)) : end;
        QRectF box = QRectF(start, end).normalized();
        if (pointer.shift())
            box.setSize(box.size().expandedTo(box.size().transposed()));
        // A click, or a drag along one line of the grid, still gives something that can be seen.
        const QSizeF least = m_shape == Shape::Text ? QSizeF(96, 24) : QSizeF(level().geometry.cellSize);
        object.position = box.topLeft();
        object.size = {box.width() > 0 ? box.width() : least.width(), box.height() > 0 ? box.height() : least.height()};
        if (m_shape == Shape::Text)
            object.text = std::make_shared<const ObjectText>(ObjectText{.text = tr("Text"), .wrap = true});
        return object;
    }

    Shape m_shape;
    std::optional<QPointF> m_from;
};

ToolInfo insertionInfo(Shape shape, const char* icon, const QString& label, QKeyCombination key) {
    const QString hint =
        shape == Shape::Point
            ? InsertShapeTool::tr("Click to insert a point. Ctrl switches snapping.")
            : InsertShapeTool::tr("Drag to insert. Shift keeps the sides equal; Ctrl switches snapping.");
    return {LayerKind::Objects, icon, label, key, hint, makerOf<InsertShapeTool>(shape)};
}

} // namespace

ToolInfo insertRectangleTool() {
    return insertionInfo(Shape::Rectangle, "rectangle", InsertShapeTool::tr("Insert Rectangle"), Qt::Key_R);
}

ToolInfo insertEllipseTool() {
    return insertionInfo(Shape::Ellipse, "ellipse", InsertShapeTool::tr("Insert Ellipse"), Qt::Key_C);
}

ToolInfo insertCapsuleTool() {
    return insertionInfo(Shape::Capsule, "capsule", InsertShapeTool::tr("Insert Capsule"), Qt::SHIFT | Qt::Key_C);
}

ToolInfo insertPointTool() {
    return insertionInfo(Shape::Point, "point", InsertShapeTool::tr("Insert Point"), Qt::Key_I);
}

ToolInfo insertTextTool() {
    return insertionInfo(Shape::Text, "text", InsertShapeTool::tr("Insert Text"), Qt::Key_E);
}

} // namespace tw
