#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/object_tool.h"

namespace tw {
namespace {

class EditPointsTool : public ObjectTool {
    Q_DECLARE_TR_FUNCTIONS(EditPointsTool)

public:
    using ObjectTool::ObjectTool;

    void press(const Pointer& pointer) override {
        const std::optional<Grip> grip = gripAt(pointer.scene);
        if (!grip) {
            const auto [layer, object] = objectAt(pointer.scene);
            const QSet<ObjectId> picked = object ? QSet{object->id} : QSet<ObjectId>();
            return m_document.selectObjects(pointer.shift() ? m_document.selectedObjects() + picked : picked);
        }
        if (pointer.button == Qt::LeftButton) {
            m_held = grip;
            m_from = pointer.scene;
            if (grip->isNew)
                drag(grip->scene, false);
        } else if (!grip->isNew) {
            m_document.edit(tr("Delete Point"), [&](Level& target) {
                shapeObjects(target, {grip->object}, [&](Object& object) {
                    if (object.points.size() > (object.shape == Shape::Polygon ? 3 : 2))
                        object.points.removeAt(grip->index);
                });
            });
        }
    }

    void move(const Pointer& pointer) override {
        m_view.setToolCursor(m_held || gripAt(pointer.scene) ? Qt::CrossCursor : Qt::ArrowCursor);
        if (m_held && (m_document.hasDraft() || isDrag(m_from, pointer.scene)))
            drag(pointer.scene, snaps(pointer));
    }

    void release(const Pointer& /*pointer*/) override { m_held.reset(); }
    bool isUnderWay() const override { return m_held.has_value(); }
    void cancel() override { m_held.reset(); }

    void paint(QPainter& painter) override {
        const auto all = grips();
        // Thousands of handles would hide the shape and slow the window, so then only those near the pointer show.
        constexpr int mostHandles = 1000;
        const double reach = 60 * unit();
        const std::optional<Pointer>& pointer = m_view.pointer();
        for (const Grip& grip : all) {
            if (std::ssize(all) > mostHandles && (!pointer || QLineF(pointer->scene, grip.scene).length() > reach))
                continue;
            painter.setOpacity(grip.isNew ? 0.55 : 1);
            paintHandle(painter, grip.scene, grip.isNew);
        }
    }

private:
    /// A point of a selected object, or the middle of a side, where dragging makes a new one.
    struct Grip {
        ObjectId object;
        int index;
        bool isNew;
        QPointF scene;
        QTransform toFrame;
    };

    std::vector<Grip> grips() const {
        std::vector<Grip> all;
        for (const auto& [layer, object] : findObjects(level(), m_document.selectedObjects())) {
            if (object->points.isEmpty())
                continue;
            const QPointF offset = offsetOf(*layer);
            const QTransform frame =
                m_view.objectPainter().frameOf(*object) * QTransform::fromTranslate(offset.x(), offset.y());
            const QPolygonF points = frame.map(object->points);
            for (int at = 0; at < points.size(); ++at) {
                all.push_back({object->id, at, false, points[at], frame.inverted()});
                const QLineF side(points[at], points[(at + 1) % points.size()]);
                if ((at + 1 < points.size() || object->shape == Shape::Polygon) && side.length() > 28 * unit())
                    all.push_back({object->id, at + 1, true, side.center(), frame.inverted()});
            }
        }
        return all;
    }

    std::optional<Grip> gripAt(QPointF scene) const {
        for (const Grip& grip : grips())
            if (QLineF(grip.scene, scene).length() <= 7 * unit())
                return grip;
        return std::nullopt;
    }

    void drag(QPointF scene, bool toGrid) {
        const QPointF point =
            m_held->toFrame.map(m_view.projection().objectToScene().map(snapped(toObjects(scene), toGrid)));
        m_document.redraft(m_held->isNew ? tr("Add Point") : tr("Move Point"), [&](Level& target) {
            shapeObjects(target, {m_held->object}, [&](Object& object) {
                if (m_held->isNew && m_held->index <= object.points.size())
                    object.points.insert(m_held->index, point);
                else if (m_held->index < object.points.size())
                    object.points[m_held->index] = point;
            });
        });
    }

    std::optional<Grip> m_held;
    QPointF m_from;
};

} // namespace

ToolInfo editPointsTool() {
    return {
        .layerKind = LayerKind::Objects,
        .icon = "nodes",
        .label = EditPointsTool::tr("Edit Points"),
        .key = Qt::Key_O,
        .hint = EditPointsTool::tr(
            "Drag a point of a polygon or line, or the middle of a side to add one. Right-click a point to delete it."),
        .make = makerOf<EditPointsTool>(),
        .suitsTemplates = true};
}

} // namespace tw
