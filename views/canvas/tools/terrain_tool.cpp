#include "model/edit/cells/areas.h"
#include "views/canvas/tools/all_tools.h"
#include "views/canvas/tools/tile_tool.h"

#include <cmath>

namespace tw {
namespace {

class TerrainTool : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(TerrainTool)

public:
    using TileTool::TileTool;

private:
    TerrainPainter terrain() const { return {level(), m_brush.terrain(), m_brush.options().seed}; }

    /// The corner or edge of the cell that is nearest to `scene`, among those that the set has.
    int placeAt(QPointF scene, QPoint cell, WangSet::Type type) const {
        const QPolygonF outline = m_view.projection().outlineOf(cell);
        const QRectF box = outline.boundingRect();
        // A staggered cell is a diamond, whose top is the tile's top left corner.
        const QPolygonF corners = m_view.projection().isLattice() ? outline
                                                                  : QPolygonF({{box.center().x(), box.top()},
                                                                               {box.right(), box.center().y()},
                                                                               {box.center().x(), box.bottom()},
                                                                               {box.left(), box.center().y()}});
        const auto distance = [&](int place) {
            const QPointF point = (corners[(place + 1) / 2 % 4] + corners[(place + 2) / 2 % 4]) / 2;
            return QLineF(point, scene).length();
        };
        int nearest = type == WangSet::Type::Corner ? 1 : 0;
        for (int place = nearest; place < 8; place += type == WangSet::Type::Mixed ? 1 : 2)
            nearest = distance(place) < distance(nearest) ? place : nearest;
        return nearest;
    }

    Patch patchAt(const TerrainPainter& painter, QPointF scene, bool wholeCell) const {
        const QPoint cell = m_view.projection().cellAt(scene);
        const TileGrid& cells = m_document.currentLayer()->cells;
        return cellsPatch(level(), m_brush.rules(),
                          wholeCell ? painter.paintArea(cells, maskOf({cell, cell}))
                                    : painter.paintPlace(cells, cell, placeAt(scene, cell, painter.wangSet()->type)));
    }

    void begin(const Pointer& pointer) override {
        m_last = pointer.scene;
        if (!terrain().isValid())
            emit m_view.notice(
                tr("Pick a terrain in the palette first. Terrains are marked up in Level > Edit Tileset."));
    }

    void drag(const Pointer& pointer) override {
        const TerrainPainter painter = terrain();
        const QLineF way(m_last, pointer.scene);
        m_last = pointer.scene;
        const int steps = std::max(1, int(std::ceil(way.length() * 3 / level().geometry.cellSize.height())));
        const QTransform toScene = m_view.projection().cellToScene();
        for (int step = 1; painter.isValid() && step <= steps; ++step) {
            // Along one axis and then the other, since places that meet only diagonally would leave a gap.
            const QPointF from = toScene.inverted().map(way.pointAt(double(step - 1) / steps));
            const QPointF to = toScene.inverted().map(way.pointAt(double(step) / steps));
            for (const QPointF point : {QPointF(to.x(), from.y()), to})
                apply(tr("Paint Terrain"), patchAt(painter, toScene.map(point), pointer.control()));
        }
    }

    void aim(const Pointer& pointer) override {
        m_outline = {pointer.cell, pointer.cell};
        if (const TerrainPainter painter = terrain(); painter.isValid())
            m_ghost = patchAt(painter, pointer.scene, pointer.control());
    }

    QPointF m_last;
};

} // namespace

ToolInfo terrainTool() {
    return {.layerKind = LayerKind::Tiles,
            .icon = "terrain",
            .label = TerrainTool::tr("Terrain Brush"),
            .key = Qt::Key_T,
            .hint = TerrainTool::tr(
                "Drag to paint corners or edges, with the tiles around them fitted. Ctrl paints whole tiles."),
            .make = makerOf<TerrainTool>()};
}

} // namespace tw
