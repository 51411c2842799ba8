#include "model/edit/cells/areas.h"
#include "views/canvas/canvas_view.h"
#include "views/canvas/tools/all_tools.h"

namespace tw {
namespace {

enum class SelectBy { Area, Flood, Tile };

/// Selects by rectangle, by joined area or by tile, and drags what is selected.
class SelectCellsTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectCellsTool)

public:
    SelectCellsTool(CanvasView& view, SelectBy method) : Tool(view), m_method(method) {}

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
        if (!m_moving || offset == m_offset)
            return;
        m_offset = offset;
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

    bool isUnderWay() const override { return m_start.has_value(); }
    void cancel() override {
        if (m_start)
            m_document.selectCells(m_before);
        m_start.reset();
    }

    void paint(QPainter& painter) override {
        if (!m_view.pointer() || (m_start && m_moving))
            return;
        const QPoint cell = m_view.pointer()->cell;
        const QRect box = m_method == SelectBy::Area ? block(m_start.value_or(cell)) | block(cell) : QRect(cell, cell);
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
        if (m_method == SelectBy::Flood)
            return floodMask(cells, pointer.cell, fillableArea(level(), {}), level().geometry);
        if (m_method == SelectBy::Tile)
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

    SelectBy m_method;
    std::optional<QPoint> m_start;
    TileGrid m_before;
    QPoint m_offset;
    bool m_moving = false;
    bool m_dragged = false;
};

ToolInfo selectionInfo(SelectBy method, const char* icon, const QString& label, QKeyCombination key) {
    const QString hint = SelectCellsTool::tr("Shift adds to the selection and Ctrl takes away. Drag the selection to "
                                             "move its cells; hold Ctrl on the way to copy them.");
    return {LayerKind::Tiles, icon, label, key, hint, makerOf<SelectCellsTool>(method)};
}

} // namespace

ToolInfo selectAreaTool() {
    return selectionInfo(SelectBy::Area, "select", SelectCellsTool::tr("Select Area"), Qt::Key_R);
}

ToolInfo wandTool() {
    return selectionInfo(SelectBy::Flood, "wand", SelectCellsTool::tr("Magic Wand"), Qt::Key_W);
}

ToolInfo selectSameTool() {
    return selectionInfo(SelectBy::Tile, "same", SelectCellsTool::tr("Select Same Tile"), Qt::Key_S);
}

} // namespace tw
