#include "model/render/picture_area.h"

#include "model/level/images/image_file.h"
#include "model/render/level_painter.h"
#include "model/render/picture.h"

#include <cmath>

namespace tw {
namespace {

QRectF inWholePixels(const QRectF& area) {
    return {QPointF(std::floor(area.left()), std::floor(area.top())),
            QPointF(std::ceil(area.right()), std::ceil(area.bottom()))};
}

QRectF areaAround(const Level& level, const QRect& cells) {
    const QRectF map = Projection(level.geometry).boundsOf(cells.isEmpty() ? QRect(0, 0, 1, 1) : cells);
    QRectF area = map;
    for (const PlacedLayer& placed : placedLayers(level))
        area |= map.translated(placed.offset);
    return inWholePixels(area);
}

/// Tiled pictures an infinite map in whole chunks, so its tiles stay in their places as it is edited.
QRect cellsAsInTiled(const Level& level) {
    constexpr int inChunk = 15;
    const QRect used = level.usedCells();
    if (!level.geometry.infinite)
        return used;
    return {QPoint(used.left() & ~inChunk, used.top() & ~inChunk),
            QPoint(used.right() | inChunk, used.bottom() | inChunk)};
}

} // namespace

QRectF pictureArea(const Level& level) {
    const bool growsFromStatedSize = level.game && level.geometry.infinite;
    return areaAround(level, level.usedCells() | (growsFromStatedSize ? QRect({0, 0}, level.geometry.size) : QRect()));
}

QRectF exportArea(const Level& level) {
    return level.game ? pictureArea(level) : areaAround(level, cellsAsInTiled(level));
}

QRectF sheetArea(const Level& level) {
    const QRectF map = Projection(level.geometry).boundsOf(cellsAsInTiled(level));
    QRectF area = map;
    for (const PlacedLayer& placed : placedLayers(level)) {
        const Layer& layer = *placed.layer;
        if (layer.kind == LayerKind::Tiles)
            area |= map.translated(placed.offset);
        if (layer.kind != LayerKind::Image)
            continue;
        const QRectF image(placed.offset,
                           layer.image.path.isEmpty() ? layer.image.size : imageSizeOf(layer.image.path));
        if (!layer.repeatX)
            area |= QRectF(image.x(), map.y(), image.width(), map.height());
        if (!layer.repeatY)
            area |= QRectF(map.x(), image.y(), map.width(), image.height());
    }
    return inWholePixels(area);
}

} // namespace tw
