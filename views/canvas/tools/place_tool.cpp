#include "model/edit/cells/areas.h"
#include "model/edit/objects/templates.h"
#include "model/level/game_keys.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/object_tool.h"

namespace tw {
namespace {

/// Puts down what the brush holds as an object: a game's thing, a template's instance, or a tile.
class PlaceTool : public ObjectTool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    using ObjectTool::ObjectTool;

    void press(const Pointer& pointer) override {
        if (!mayEdit())
            return;
        m_last = cornerAt(pointer);
        m_erasing = pointer.button == Qt::RightButton;
        if (m_erasing)
            erase(pointer);
        else if (thingType())
            place(*m_last, m_brush.thing().fields);
        else if (const auto object = objectFor(pointer))
            insert(tr("Place Object"), *object);
        else
            emit m_view.notice(tr("Pick a tile in the palette first."));
    }

    void move(const Pointer& pointer) override {
        if (m_last && m_erasing)
            return erase(pointer);
        const ThingType* type = thingType();
        if (!m_last || !type || type->limit > 0 || type->footprint != QSize(1, 1))
            return;
        // A drag lays a run of things, and those that face a way face along it.
        for (const QPoint goal = cornerAt(pointer); *m_last != goal;) {
            const QPoint way = goal - *m_last;
            const bool across = std::abs(way.x()) >= std::abs(way.y());
            const Facing sideways = way.x() > 0 ? Facing::Right : Facing::Left;
            const Facing upOrDown = way.y() > 0 ? Facing::Down : Facing::Up;
            Properties fields = m_brush.thing().fields;
            if (type->turns()) {
                fields.set(game_key::Facing, nameOf(across ? sideways : upOrDown));
                place(*m_last, fields);
            }
            *m_last += across ? QPoint(way.x() > 0 ? 1 : -1, 0) : QPoint(0, way.y() > 0 ? 1 : -1);
            place(*m_last, fields);
        }
    }

    void release(const Pointer& /*pointer*/) override {
        if (m_placed)
            m_document.selectObjects({m_placed});
        cancel();
    }

    bool isUnderWay() const override { return m_last.has_value(); }
    void cancel() override {
        m_placed = {};
        m_last.reset();
    }

    void paint(QPainter& painter) override {
        if (const auto object = m_view.pointer() && !m_last ? objectFor(*m_view.pointer()) : std::nullopt)
            paintGhost(painter, *object);
    }

private:
    const ThingType* thingType() const {
        const bool holdsOther = m_brush.load() == Brush::Load::Template;
        return holdsOther ? nullptr : thingTypeOf(level(), m_brush.thing().type);
    }

    /// The first cell of a thing that is centred on the pointer, on the brush's blocks and inside the map.
    QPoint cornerAt(const Pointer& pointer) const {
        const ThingType* type = thingType();
        if (!type || type->turns())
            return pointer.cell;
        const QSize span = type->footprint;
        const QPoint corner =
            blockAt(pointer.cell - QPoint((span.width() - 1) / 2, (span.height() - 1) / 2), m_brush.blockSide())
                .topLeft();
        const QRect room = level().geometry.paintable().adjusted(0, 0, 1 - span.width(), 1 - span.height());
        if (!level().geometry.paintable().contains(pointer.cell) || room.isEmpty())
            return corner;
        return {qBound(room.left(), corner.x(), room.right()), qBound(room.top(), corner.y(), room.bottom())};
    }

    std::optional<Object> objectFor(const Pointer& pointer) const {
        if (thingType())
            return makeThing(level(), m_brush.thing().type, cornerAt(pointer), m_brush.thing().fields);
        Object object;
        if (m_brush.load() == Brush::Load::Template) {
            object = instanceOf(m_brush.objectTemplate());
        } else if (!m_brush.stamp().isEmpty()) {
            m_brush.stamp().planes.front().cells.forEachCell(
                [&object](QPoint, Cell cell) { object.tile = object.tile.isEmpty() ? cell : object.tile; });
            // Objects turn by their rotation, and know only the two flips.
            object.tile.bits &= ~(Cell::FlipDiagonal | Cell::Turn120);
            object.size = m_view.objectPainter().boxOf(object).size();
        } else {
            return std::nullopt;
        }
        object.position =
            snapped(toObjects(pointer.scene - m_view.objectPainter().boxOf(object).center()), snaps(pointer));
        return object;
    }

    void place(QPoint cell, const Properties& fields) {
        m_document.draft(tr("Place %1").arg(thingType()->label), [&](Level& target) {
            m_placed = placeThing(target, m_document.currentLayerId(), m_brush.thing().type, cell, fields);
        });
    }

    void erase(const Pointer& pointer) {
        if (const Object* object = objectAt(pointer.scene).object)
            m_document.draft(tr("Delete Objects"), [id = object->id](Level& target) { removeObjects(target, {id}); });
    }

    std::optional<QPoint> m_last;
    bool m_erasing = false;
    ObjectId m_placed;
};

} // namespace

ToolInfo placeTool() {
    return {.layerKind = LayerKind::Objects,
            .icon = "place",
            .label = PlaceTool::tr("Place"),
            .key = Qt::Key_T,
            .hint = PlaceTool::tr(
                "Click to place what is picked in the palette; Z turns it. Right-click removes an object."),
            .make = makerOf<PlaceTool>()};
}

} // namespace tw
