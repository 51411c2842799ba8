#include "model/edit/cells/areas.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

namespace tw {
namespace {

/// Draws a rectangle, an ellipse or a line between the two ends of a drag.
class FigureTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(FigureTool)

public:
    FigureTool(CanvasView& view, ToolId figure) : TileTool(view), m_figure(figure) {}

private:
    TileGrid solid(const QRect& box) const {
        return m_figure == ToolId::Ellipse ? ellipseMask(box, level().geometry.paintable())
                                           : maskOf(box & level().geometry.paintable());
    }

    Patch patchTo(const Pointer& pointer) const {
        if (m_figure == ToolId::Line)
            return dabsPatch(strokeBetween(m_start.value_or(pointer.cell), pointer.cell));
        const QRect box = draggedBox(pointer);
        const int side = m_brush.blockSide();
        TileGrid mask = solid(box);
        if (const QRect inner = box.adjusted(side, side, -side, -side); pointer.control() && !inner.isEmpty())
            fillMasked(mask, solid(inner), {});
        return fillPatch(mask, box.topLeft());
    }

    void begin(const Pointer& /*pointer*/) override { isLoaded(); }

    void end(const Pointer& pointer) override {
        const QRect box = draggedBox(pointer) & level().geometry.paintable();
        if (m_figure != ToolId::Line && qint64(box.width()) * box.height() > MostCellsAtOnce)
            emit m_view.notice(tr("That area is too large to fill at once."));
        else
            apply(m_figure == ToolId::Line ? tr("Draw Line") : tr("Fill Shape"), patchTo(pointer));
    }

    void aim(const Pointer& pointer) override {
        constexpr qint64 largestGhost = 200'000;
        const QRect box = draggedBox(pointer);
        m_outline = m_figure == ToolId::Line ? dabAt(pointer.cell) : box;
        if (m_figure == ToolId::Line || qint64(box.width()) * box.height() <= largestGhost)
            m_ghost = patchTo(pointer);
    }

    ToolId m_figure;
};

} // namespace

ToolInfo figureTool(ToolId id) {
    const auto make = makerOf<FigureTool>(id);
    if (id == ToolId::Line)
        return {
            id,  LayerKind::Tiles, "line", FigureTool::tr("Line"), Qt::Key_L, FigureTool::tr("Drag to draw a line."),
            make};
    const QString hint = FigureTool::tr("Drag to fill a shape. Shift keeps its sides equal; Ctrl draws only its edge.");
    if (id == ToolId::Ellipse)
        return {id, LayerKind::Tiles, "ellipse", FigureTool::tr("Ellipse"), Qt::SHIFT | Qt::Key_P, hint, make};
    return {id, LayerKind::Tiles, "rectangle", FigureTool::tr("Rectangle"), Qt::Key_P, hint, make};
}

} // namespace tw
