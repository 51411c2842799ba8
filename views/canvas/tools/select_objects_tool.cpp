#include "model/level/game_level.h"
#include "model/render/outline_painter.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/object_tool.h"

#include <cmath>

#include <QKeyEvent>

namespace tw {
namespace {

/// Selects objects, and moves, resizes and rotates them.
class SelectObjectsTool : public ObjectTool {
    Q_DECLARE_TR_FUNCTIONS(SelectObjectsTool)

public:
    using ObjectTool::ObjectTool;

    void press(const Pointer& pointer) override {
        m_from = pointer.scene;
        m_dragged = false;
        m_frame = frame();
        m_pressed = {};
        if (const auto handle = pointer.button == Qt::LeftButton ? handleAt(pointer.scene) : std::nullopt) {
            m_side = *handle;
            m_doing = handle->isNull() ? Doing::Rotating : Doing::Resizing;
            return;
        }
        const auto [layer, object] = objectAt(pointer.scene);
        m_doing = Doing::Nothing;
        if (pointer.button == Qt::LeftButton)
            m_doing = object ? Doing::Moving : Doing::Banding;
        if (!object)
            return;
        m_pressed = *object;
        m_wasSelected = m_document.selectedObjects().contains(object->id);
        if (!m_wasSelected) {
            m_from -= offsetOf(*layer);
            m_document.setCurrentLayer(layer->id);
            m_document.selectObjects(adds(pointer) ? m_document.selectedObjects() + QSet{m_pressed.id}
                                                   : QSet{m_pressed.id});
        }
    }

    void move(const Pointer& pointer) override {
        m_dragged = m_dragged || isDrag(m_from, pointer.scene);
        if (m_doing == Doing::Nothing) {
            const auto handle = handleAt(pointer.scene);
            const Object* object = objectAt(pointer.scene).object;
            m_hovered = object ? object->id : ObjectId();
            const Qt::CursorShape overMap = object ? Qt::SizeAllCursor : Qt::ArrowCursor;
            m_view.setToolCursor(handle ? Qt::CrossCursor : overMap);
        } else if (m_dragged && m_doing == Doing::Moving) {
            drag(pointer);
        } else if (m_dragged && m_doing == Doing::Resizing) {
            resize(pointer);
        } else if (m_dragged && m_doing == Doing::Rotating) {
            rotate(pointer);
        }
    }

    void release(const Pointer& pointer) override {
        const QSet<ObjectId> selected = m_document.selectedObjects();
        if (m_doing == Doing::Banding) {
            const QSet<ObjectId> inside =
                m_dragged ? objectsIn(QRectF(m_from, pointer.scene).normalized()) : QSet<ObjectId>();
            m_document.selectObjects(adds(pointer) ? selected + inside : inside);
        } else if (m_doing == Doing::Moving && !m_dragged && m_wasSelected) {
            m_document.selectObjects(adds(pointer) ? selected - QSet{m_pressed.id} : QSet{m_pressed.id});
        } else if (pointer.button == Qt::RightButton && !selected.isEmpty()) {
            emit m_view.objectMenuWanted();
        }
        m_doing = Doing::Nothing;
    }

    void doubleClick(const Pointer& pointer) override {
        const Object* object = objectAt(pointer.scene).object;
        if (object && !object->points.isEmpty())
            m_view.setTool(editPointsTool());
        else
            press(pointer);
    }

    bool key(const QKeyEvent& event) override {
        const QPoint way = directionOf(event);
        if (way.isNull() || m_document.selectedObjects().isEmpty())
            return false;
        const QSize step =
            level().game || event.modifiers().testFlag(Qt::ShiftModifier) ? level().geometry.cellSize : QSize(1, 1);
        m_document.edit(tr("Move Objects"), [&](Level& target) {
            shapeObjects(target, m_document.selectedObjects(), [&](Object& object) {
                object.position += QPointF(way.x() * step.width(), way.y() * step.height());
            });
        });
        return true;
    }

    bool isUnderWay() const override { return m_doing != Doing::Nothing; }
    void cancel() override { m_doing = Doing::Nothing; }

    void paint(QPainter& painter) override {
        if (m_doing == Doing::Banding && m_view.pointer()) {
            QColor wash = m_view.accentPen().color();
            wash.setAlpha(40);
            painter.setPen(m_view.accentPen(1));
            painter.setBrush(wash);
            painter.drawRect(QRectF(m_from, m_view.pointer()->scene).normalized());
        }
        if (m_doing != Doing::Nothing)
            return;
        for (const auto& [layer, object] :
             findObjects(level(), m_view.pointer() ? QSet{m_hovered} : QSet<ObjectId>())) {
            const QPainterPath outline = m_view.objectPainter().outlineOf(*object).translated(offsetOf(*layer));
            painter.setPen(m_view.accentPen(1));
            painter.setBrush(Qt::NoBrush);
            paintOutline(painter, outline);
            if (const QString name = object->name.isEmpty() ? object->type : object->name; !name.isEmpty())
                ObjectMarks::paintTag(painter, name,
                                      {outline.boundingRect().center().x(), outline.boundingRect().top()});
        }
        for (const auto& [side, point] : handles())
            paintHandle(painter, point, side.isNull());
    }

private:
    enum class Doing { Nothing, Banding, Moving, Resizing, Rotating };
    /// The box that the handles stand on: one object's own, or an upright one around several.
    struct Frame {
        QRectF box;
        QTransform toScene;
    };

    static bool adds(const Pointer& pointer) { return pointer.shift() || pointer.control(); }

    static QPointF pointOn(const QRectF& box, QPoint side) {
        return box.center() + QPointF(side.x() * box.width(), side.y() * box.height()) / 2;
    }

    std::optional<Frame> frame() const {
        constexpr int mostWithHandles = 1000;
        if (m_document.selectedObjects().size() > mostWithHandles)
            return std::nullopt;
        const ObjectPainter objects = m_view.objectPainter();
        const std::vector<FoundObject> found = findObjects(level(), m_document.selectedObjects());
        Frame frame;
        for (const auto& [layer, object] : found) {
            if (thingTypeOf(level(), object->type))
                return std::nullopt; // Its game gives it its size.
            const QPointF offset = offsetOf(*layer);
            if (found.size() == 1)
                frame = {objects.boxOf(*object),
                         objects.frameOf(*object) * QTransform::fromTranslate(offset.x(), offset.y())};
            else
                frame.box |= objects.outlineOf(*object).boundingRect().translated(offset);
        }
        return frame.box.isNull() ? std::nullopt : std::optional(frame);
    }

    /// Each by the side of the box that it moves. The one with no side rotates.
    QList<std::pair<QPoint, QPointF>> handles() const {
        QList<std::pair<QPoint, QPointF>> all;
        const auto around = frame();
        if (!around)
            return all;
        const QSizeF pixels = around->toScene.mapRect(around->box).size() / unit();
        for (const int y : {-1, 0, 1})
            for (const int x : {-1, 0, 1})
                if ((x != 0 || y != 0) && (x != 0 || pixels.width() > 30) && (y != 0 || pixels.height() > 30))
                    all.append({{x, y}, around->toScene.map(pointOn(around->box, {x, y}))});
        const QPointF top = pointOn(around->box, {0, -1});
        QLineF stalk = around->toScene.map(QLineF(top, top - QPointF(0, 1)));
        stalk.setLength(22 * unit());
        all.append({{}, stalk.p2()});
        return all;
    }

    std::optional<QPoint> handleAt(QPointF scene) const {
        for (const auto& [side, point] : handles())
            if (QLineF(point, scene).length() <= 6 * unit())
                return side;
        return std::nullopt;
    }

    void redraft(const QString& text, const std::function<void(Object&)>& change) {
        m_document.redraft(text, [&](Level& target) { shapeObjects(target, m_document.selectedObjects(), change); });
    }

    void drag(const Pointer& pointer) {
        const QPointF wanted = m_pressed.position + toObjects(pointer.scene) - toObjects(m_from);
        const QPointF way =
            snapped(wanted, snaps(pointer) || thingTypeOf(level(), m_pressed.type)) - m_pressed.position;
        redraft(tr("Move Objects"), [way](Object& object) { object.position += way; });
    }

    /// Puts each object's position where `change`, a transform of the scene, takes it.
    void carry(Object& object, const QTransform& change) const {
        const QPointF moved = toObjects(change.map(m_view.projection().objectToScene().map(object.position)));
        object.position = {std::round(moved.x() * 1000) / 1000, std::round(moved.y() * 1000) / 1000};
    }

    void resize(const Pointer& pointer) {
        const QRectF box = m_frame->box;
        const QTransform toFrame = m_frame->toScene.inverted();
        const QPointF fixed = pointOn(box, pointer.shift() ? QPoint() : -m_side);
        const QPointF was = pointOn(box, m_side) - fixed;
        const bool toGrid = m_view.options().snap != pointer.modifiers.testFlag(Qt::AltModifier);
        const QPointF is =
            toFrame.map(m_view.projection().objectToScene().map(snapped(toObjects(pointer.scene), toGrid))) - fixed;
        const auto factor = [](double now, double before, double length) {
            return before == 0 ? 1 : std::max(now / before, 1 / length);
        };
        QPointF scale(factor(is.x(), was.x(), box.width()), factor(is.y(), was.y(), box.height()));
        if (pointer.control()) {
            const double even = std::max(m_side.x() == 0 ? 0 : scale.x(), m_side.y() == 0 ? 0 : scale.y());
            scale = {even, even};
        }
        const QTransform stretch = QTransform::fromScale(scale.x(), scale.y());
        const QTransform about = QTransform::fromTranslate(fixed.x(), fixed.y());
        const ObjectPainter objects = m_view.objectPainter();
        redraft(tr("Resize Objects"), [&](Object& object) {
            if (object.points.isEmpty())
                object.size = stretch.mapRect(objects.boxOf(object)).size().toSize();
            object.points = stretch.map(object.points);
            carry(object, toFrame * about.inverted() * stretch * about * m_frame->toScene);
        });
    }

    void rotate(const Pointer& pointer) {
        const QPointF centre = m_frame->toScene.map(m_frame->box.center());
        const double step = pointer.control() ? 15 : 1;
        const double degrees = std::round(QLineF(centre, pointer.scene).angleTo(QLineF(centre, m_from)) / step) * step;
        const QTransform turn =
            QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees).translate(-centre.x(), -centre.y());
        redraft(tr("Rotate Objects"), [&](Object& object) {
            object.rotation = std::remainder(object.rotation + degrees, 360);
            carry(object, turn);
        });
    }

    Doing m_doing = Doing::Nothing;
    QPointF m_from;
    bool m_dragged = false;
    Object m_pressed;
    bool m_wasSelected = false;
    ObjectId m_hovered;
    std::optional<Frame> m_frame;
    QPoint m_side;
};

} // namespace

ToolInfo selectObjectsTool() {
    return {.layerKind = LayerKind::Objects,
            .icon = "pointer",
            .label = SelectObjectsTool::tr("Select Objects"),
            .key = Qt::Key_S,
            .hint = SelectObjectsTool::tr(
                "Click or drag to select, and drag to move; Ctrl switches snapping. Square handles "
                "resize, and the round one rotates."),
            .make = makerOf<SelectObjectsTool>(),
            .suitsTemplates = true};
}

} // namespace tw
