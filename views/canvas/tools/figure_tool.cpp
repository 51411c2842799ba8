#include "model/edit/cells/areas.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

namespace tw {
namespace {

enum class Figure { Rectangle, Ellipse, Line };

/// Draws a rectangle, an ellipse or a line between the two ends of a drag.
class FigureTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(FigureTool)

public:
    FigureTool(CanvasView& view, Figure figure) : TileTool(view), m_figure(figure) {}

private:
    TileGrid solid(const QRect& box) const {
        return m_figure == Figure::Ellipse ? ellipseMask(box, level().geometry.paintable())
                                           : maskOf(box & level().geometry.paintable());
    }

    Patch patchTo(const Pointer& pointer) const {
        if (m_figure == Figure::Line)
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
        if (m_figure != Figure::Line && qint64(box.width()) * box.height() > MostCellsAtOnce)
            emit m_view.notice(tr("That area is too large to fill at once."));
        else
            apply(m_figure == Figure::Line ? tr("Draw Line") : tr("Fill Shape"), patchTo(pointer));
    }

    void aim(const Pointer& pointer) override {
        constexpr qint64 largestGhost = 200'000;
        const QRect box = draggedBox(pointer);
        m_outline = m_figure == Figure::Line ? dabAt(pointer.cell) : box;
        if (m_figure == Figure::Line || qint64(box.width()) * box.height() <= largestGhost)
            m_ghost = patchTo(pointer);
    }

    Figure m_figure;
};

ToolInfo figureInfo(Figure figure, const char* icon, const QString& label, QKeyCombination key) {
    const QString hint =
        figure == Figure::Line
            ? FigureTool::tr("Drag to draw a line.")
            : FigureTool::tr("Drag to fill a shape. Shift keeps its sides equal; Ctrl draws only its edge.");
    return {.layerKind = LayerKind::Tiles,
            .icon = icon,
            .label = label,
            .key = key,
            .hint = hint,
            .make = makerOf<FigureTool>(figure),
            .paintsStamps = true,
            .paintsTerrains = figure != Figure::Line};
}

} // namespace

ToolInfo rectangleTool() {
    return figureInfo(Figure::Rectangle, "rectangle", FigureTool::tr("Rectangle"), Qt::Key_P);
}

ToolInfo ellipseTool() {
    return figureInfo(Figure::Ellipse, "ellipse", FigureTool::tr("Ellipse"), Qt::SHIFT | Qt::Key_P);
}

ToolInfo lineTool() {
    return figureInfo(Figure::Line, "line", FigureTool::tr("Line"), Qt::Key_L);
}

} // namespace tw
