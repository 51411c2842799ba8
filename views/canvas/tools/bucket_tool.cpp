#include "model/edit/cells/areas.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

namespace tw {
namespace {

class BucketTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(BucketTool)

public:
    using TileTool::TileTool;

private:
    Patch patchAt(const Pointer& pointer, const QRect& within) const {
        const bool fillsSelection = pointer.shift() && m_document.hasSelectedCells();
        if (fillsSelection)
            return fillPatch(clipped(m_document.selectedCells(), within), {0, 0});
        TileGrid cells = m_document.currentLayer()->cells;
        if (m_brush.load() == Brush::Load::Terrain)
            cells = TerrainPainter(level(), m_brush.terrain(), 0).withoutVariations(clipped(cells, within));
        return fillPatch(floodMask(cells, pointer.cell, within, level().geometry), {0, 0});
    }

    void begin(const Pointer& pointer) override {
        const QRect reach = fillableArea(level(), m_document.selectedCells());
        if (!reach.contains(pointer.cell) && level().geometry.infinite)
            emit m_view.notice(tr("The map has no edge here. Select the area to fill."));
        else if (isLoaded())
            apply(tr("Fill"), patchAt(pointer, reach));
    }

    void aim(const Pointer& pointer) override {
        // On a large map the ghost shows only the neighbourhood, so that moving the pointer stays quick.
        constexpr int around = 96;
        const QRect near(pointer.cell - QPoint(around, around), pointer.cell + QPoint(around, around));
        const QRect reach = level().geometry.infinite ? fillableArea(level(), m_document.selectedCells())
                                                      : level().geometry.paintable();
        m_outline = {pointer.cell, pointer.cell};
        m_ghost = patchAt(pointer, reach & near);
    }
};

} // namespace

ToolInfo bucketTool() {
    return {.layerKind = LayerKind::Tiles,
            .icon = "bucket",
            .label = BucketTool::tr("Bucket"),
            .key = Qt::Key_F,
            .hint = BucketTool::tr(
                "Click to fill an area with the stamp or terrain. Shift+click fills the whole selection."),
            .make = makerOf<BucketTool>(),
            .paintsStamps = true,
            .paintsTerrains = true};
}

} // namespace tw
