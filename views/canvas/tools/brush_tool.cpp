#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

namespace tw {
namespace {

class BrushTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(BrushTool)

public:
    using TileTool::TileTool;

private:
    QList<QPoint> path(const Pointer& pointer, bool joined) const {
        return joined && m_last ? strokeBetween(*m_last, pointer.cell) : QList{pointer.cell};
    }

    void paintTo(const Pointer& pointer, bool joined) {
        apply(tr("Paint"), dabsPatch(path(pointer, joined)));
        m_last = pointer.cell;
    }

    void begin(const Pointer& pointer) override {
        if (isLoaded())
            paintTo(pointer, pointer.shift());
    }

    void drag(const Pointer& pointer) override {
        if (pointer.cell != m_last)
            paintTo(pointer, true);
    }

    void aim(const Pointer& pointer) override {
        m_outline = dabAt(pointer.cell);
        m_ghost = dabsPatch(path(pointer, pointer.shift()));
    }

    std::optional<QPoint> m_last;
};

} // namespace

ToolInfo brushTool() {
    return {.layerKind = LayerKind::Tiles,
            .icon = "brush",
            .label = BrushTool::tr("Brush"),
            .key = Qt::Key_B,
            .hint = BrushTool::tr(
                "Drag to paint. Shift+click draws a line. Right-drag picks up a stamp; with Shift, from all layers."),
            .make = makerOf<BrushTool>()};
}

} // namespace tw
