#include "model/edit/cells/areas.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

namespace tw {
namespace {

class EraserTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(EraserTool)

public:
    using TileTool::TileTool;

private:
    void begin(const Pointer& pointer) override { m_last = pointer.cell; }

    void drag(const Pointer& pointer) override {
        TileGrid mask;
        for (const QPoint cell : cellsOnLine(m_last, pointer.cell))
            mask.fill(blockOf(cell), Marked);
        m_last = pointer.cell;
        m_document.draft(tr("Erase"), [&](Level& target) {
            PaintRules rules = m_brush.rules();
            const Patch patch = erasePatch(target, rules, mask);
            for (const PlacedLayer& placed : placedLayers(level())) {
                rules.layer = placed.layer->id;
                if (pointer.shift() ? placed.visible : m_document.selectedLayers().contains(rules.layer))
                    applyPatch(target, rules, patch);
            }
        });
    }

    void aim(const Pointer& pointer) override {
        m_outline = blockOf(pointer.cell);
        m_ghost = erasePatch(level(), m_brush.rules(), maskOf(m_outline));
    }

    QPoint m_last;
};

} // namespace

ToolInfo eraserTool() {
    return {.layerKind = LayerKind::Tiles,
            .icon = "eraser",
            .label = EraserTool::tr("Eraser"),
            .key = Qt::Key_E,
            .hint = EraserTool::tr("Drag to erase; with Shift, on all layers."),
            .make = makerOf<EraserTool>()};
}

} // namespace tw
