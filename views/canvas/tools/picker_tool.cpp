#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

namespace tw {
namespace {

/// Captures with the left button, as every other tile tool does with the right.
class PickerTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(PickerTool)

public:
    using TileTool::TileTool;

private:
    bool capturesWith(Qt::MouseButton /*button*/) const override { return true; }
    void begin(const Pointer& /*pointer*/) override {}
    void aim(const Pointer& pointer) override { m_outline = {pointer.cell, pointer.cell}; }
};

} // namespace

ToolInfo pickerTool() {
    return {ToolId::Picker,
            LayerKind::Tiles,
            "picker",
            PickerTool::tr("Picker"),
            Qt::Key_I,
            PickerTool::tr(
                "Click to pick a tile, or drag for a stamp. Shift takes all layers; Ctrl goes to the tile's layer."),
            makerOf<PickerTool>()};
}

} // namespace tw
