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
    return {.layerKind = LayerKind::Tiles,
            .icon = "picker",
            .label = PickerTool::tr("Picker"),
            .key = Qt::Key_I,
            .hint = PickerTool::tr(
                "Click to pick a tile, or drag for a stamp. Shift takes all layers; Ctrl goes to the tile's layer."),
            .make = makerOf<PickerTool>()};
}

} // namespace tw
