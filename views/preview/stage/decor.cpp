#include "views/preview/stage/decor.h"

#include "model/level/game_level.h"
#include "views/drawing/qt_values.h"

#include <QPainter>

namespace tw {

void Decor::setLevel(const Level& level) {
    m_level = level;
    m_depths.clear();
    const Layer* terrain = m_level.findLayer(TerrainLayer, LayerKind::Tiles);
    const Layer* things = m_level.findLayer(ThingsLayer, LayerKind::Objects);
    Depth depth = Depth::UnderTerrain;
    forEachLayer(m_level.layers, [&](Layer& layer) {
        if (&layer == terrain) {
            layer.cells = {};
            depth = std::max(depth, Depth::UnderThings);
        } else if (&layer == things) {
            depth = Depth::OverThings;
        }
        // Of objects, only pictures and text are decoration. Things are in the game, and shapes are notes for it.
        QSet<ObjectId> unseen;
        for (const Object& object : layer.objects)
            if (thingTypeOf(level, object.type) || (!level.tileOf(object).first && object.shape != Shape::Text))
                unseen.insert(object.id);
        layer.objects.remove(unseen);
        if (layer.kind == LayerKind::Image || !layer.cells.isEmpty() || !layer.objects.isEmpty())
            m_depths[layer.id] = depth;
    });
}

void Decor::paint(QPainter& painter, const sim::Camera& camera, Depth depth) {
    PaintOptions options{.backdrop = false, .pixelRatio = camera.pixelRatio()};
    for (const auto& [layer, own] : m_depths)
        if (own != depth)
            options.hidden.insert(layer);
    if (size_t(options.hidden.size()) == m_depths.size())
        return;
    const QSize cell = m_level.geometry.cellSize;
    const sim::Spot origin = camera.toPixels({});
    const QTransform toPixels(camera.cell().x / cell.width(), 0, 0, camera.cell().y / cell.height(), origin.x,
                              origin.y);
    painter.save();
    painter.setTransform(toPixels, true);
    m_painter.paint(painter, m_level, toPixels.inverted().mapRect(toQt(camera.view())), options);
    painter.restore();
}

} // namespace tw
