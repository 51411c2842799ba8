#include "model/edit/cells/areas.h"
#include "views/canvas/canvas_view.h"
#include "views/canvas/tools/all_tools.h"

namespace tw {
namespace {

/// Selects by rectangle, by joined area or by tile, and drags what is selected.
class SelectCellsTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectCellsTool)

public:
    SelectCellsTool(CanvasView& view, ToolId method) : Tool(view), m_method(method) {}

    void press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton)
            return m_document.selectCells({});
        m_start = pointer.cell;
        m_dragged = false;
        m_before = m_document.selectedCells();
        m_moving = grabs(pointer) && mayEdit();
        m_offset = {};
    }

    void move(const Pointer& pointer) override {
        m_view.setToolCursor(grabs(pointer) || (m_start && m_moving) ? Qt::SizeAllCursor : Qt::CrossCursor);
        if (!m_start)
            return;
        m_dragged = m_dragged || pointer.cell != *m_start;
        const QPoint offset = block(pointer.cell).topLeft() - block(*m_start).topLeft();
        if (!m_moving || std::exchange(m_offset, offset) == offset)
            return;
        m_document.redraft(tr("Move Cells"), [&](Level& target) {
            moveCells(target, m_document.selectedLayers(), m_before, offset, pointer.control());
        });
        m_document.selectCells(clipped(translated(m_before, offset), level().geometry.paintable()));
    }

    void release(const Pointer& pointer) override {
        if (m_start && !(m_moving && m_dragged))
            m_document.selectCells(combined(picked(pointer), pointer));
        m_start.reset();
    }

    bool cancel() override {
        if (m_start)
            m_document.selectCells(m_before);
        return std::exchange(m_start, std::nullopt).has_value();
    }

    void paint(QPainter& painter) override {
        if (!m_view.pointer() || (m_start && m_moving))
            return;
        const QPoint cell = m_view.pointer()->cell;
        const QRect box =
            m_method == ToolId::SelectArea ? block(m_start.value_or(cell)) | block(cell) : QRect(cell, cell);
        painter.setPen(m_view.accentPen());
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(m_view.projection().outlineOf(box));
    }

private:
    QRect block(QPoint cell) const { return blockAt(cell, m_brush.blockSide()); }

    bool grabs(const Pointer& pointer) const {
        return !pointer.modifiers && !m_document.selectedCells().at(pointer.cell).isEmpty();
    }

    TileGrid picked(const Pointer& pointer) const {
        const TileGrid& cells = m_document.currentLayer()->cells;
        if (m_method == ToolId::Wand)
            return floodMask(cells, pointer.cell, fillableArea(level(), {}), level().geometry);
        if (m_method == ToolId::SelectSame)
            return sameTileMask(cells, cells.at(pointer.cell),
                                cells.at(pointer.cell).isEmpty() ? fillableArea(level(), {}) : level().usedCells());
        const QRect box = (block(*m_start) | block(pointer.cell)) & level().geometry.paintable();
        const bool isPlainClick = !m_dragged && !pointer.modifiers;
        return isPlainClick || qint64(box.width()) * box.height() > MostCellsAtOnce ? TileGrid() : maskOf(box);
    }

    TileGrid combined(const TileGrid& picked, const Pointer& pointer) const {
        if (pointer.shift() == pointer.control())
            return pointer.shift() ? masked(m_before, picked) : picked;
        TileGrid result = m_before;
        fillMasked(result, picked, pointer.shift() ? Marked : Cell{});
        return result;
    }

    ToolId m_method;
    std::optional<QPoint> m_start;
    TileGrid m_before;
    QPoint m_offset;
    bool m_moving = false;
    bool m_dragged = false;
};

} // namespace

ToolInfo selectCellsTool(ToolId id) {
    const auto make = makerOf<SelectCellsTool>(id);
    const QString hint = SelectCellsTool::tr("Shift adds to the selection and Ctrl takes away. Drag the selection to "
                                             "move its cells; hold Ctrl on the way to copy them.");
    if (id == ToolId::Wand)
        return {id, LayerKind::Tiles, "wand", SelectCellsTool::tr("Magic Wand"), Qt::Key_W, hint, make};
    if (id == ToolId::SelectSame)
        return {id, LayerKind::Tiles, "same", SelectCellsTool::tr("Select Same Tile"), Qt::Key_S, hint, make};
    return {id, LayerKind::Tiles, "select", SelectCellsTool::tr("Select Area"), Qt::Key_R, hint, make};
}

} // namespace tw
