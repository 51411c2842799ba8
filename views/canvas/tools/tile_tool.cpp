#include "views/canvas/tools/tile_tool.h"

#include "model/edit/cells/areas.h"
#include "views/canvas/tools/all_tools.h"

namespace tw {

void TileTool::press(const Pointer& pointer) {
    m_capturing = capturesWith(pointer.button);
    if (!m_capturing && (pointer.button != Qt::LeftButton || !mayEdit()))
        return;
    m_start = pointer.cell;
    if (!m_capturing)
        begin(pointer);
    move(pointer);
}

void TileTool::move(const Pointer& pointer) {
    m_ghost = {};
    m_outline = {};
    if (m_capturing) {
        m_outline = blockOf(*m_start) | blockOf(pointer.cell);
        return;
    }
    if (m_start)
        drag(pointer);
    aim(pointer);
}

void TileTool::release(const Pointer& pointer) {
    if (m_capturing)
        capture(pointer);
    else if (m_start)
        end(pointer);
    m_start.reset();
    m_capturing = false;
}

void TileTool::cancel() {
    m_capturing = false;
    m_ghost = {};
    m_outline = {};
    m_start.reset();
}

void TileTool::capture(const Pointer& pointer) {
    const bool isClick = blockOf(*m_start) == blockOf(pointer.cell);
    const QRect area = (isClick ? QRect(pointer.cell, pointer.cell) : blockOf(*m_start) | blockOf(pointer.cell)) &
                       level().geometry.paintable();
    QSet<LayerId> layers = m_document.selectedLayers();
    LayerId topmost;
    for (const PlacedLayer& placed : placedLayers(level())) {
        if (placed.visible && pointer.shift())
            layers.insert(placed.layer->id);
        if (placed.visible && !placed.layer->cells.at(pointer.cell).isEmpty())
            topmost = placed.layer->id;
    }
    m_capturing = false;
    m_start.reset();
    if (pointer.control() && topmost)
        return m_document.setCurrentLayer(topmost);
    const Stamp stamp = Stamp::captured(level(), layers, maskOf(area));
    if (stamp.isEmpty())
        m_view.setTool(eraserTool()); // Picking nothing means painting nothing.
    else
        m_brush.pick(stamp);
}

void TileTool::apply(const QString& text, const Patch& patch) {
    m_document.draft(text, [&](Level& target) { applyPatch(target, m_brush.rules(), patch); });
}

bool TileTool::isLoaded() const {
    if (m_brush.stamp().isEmpty())
        emit m_view.notice(level().tilesets.empty() ? tr("Add a tileset in the palette first.")
                                                    : tr("Pick a tile in the palette first."));
    return !m_brush.stamp().isEmpty();
}

Patch TileTool::fillPatch(const TileGrid& mask, QPoint origin) const {
    const PaintRules rules = m_brush.rules();
    if (m_brush.load() != Brush::Load::Terrain)
        return stampPatch(level(), rules, m_brush.stamp(), mask, origin);
    const TerrainPainter terrain(level(), m_brush.terrain(), m_brush.options().seed);
    return cellsPatch(level(), rules,
                      terrain.paintArea(m_document.currentLayer()->cells, clipped(mask, level().geometry.paintable())));
}

QRect TileTool::blockOf(QPoint cell) const {
    return blockAt(cell, m_brush.blockSide());
}

QRect TileTool::dabAt(QPoint cell) const {
    const QSize size = m_brush.stamp().size;
    if (size == QSize(1, 1) || size.isEmpty() || m_brush.options().random)
        return blockOf(cell);
    const int side = m_brush.blockSide();
    return {blockOf(cell).topLeft() - QPoint(size.width() / side / 2, size.height() / side / 2) * side, size};
}

QList<QPoint> TileTool::strokeBetween(QPoint from, QPoint to) const {
    return level().game ? joinedBySides(cellsOnLine(from, to)) : cellsOnLine(from, to);
}

Patch TileTool::dabsPatch(const QList<QPoint>& cells) const {
    const PaintRules rules = m_brush.rules();
    Patch all;
    for (const QPoint cell : cells) {
        QRect box = dabAt(cell);
        if (!box.adjusted(0, 0, 1, 1).intersects(level().geometry.paintable()))
            continue;
        const Stamp stamp =
            rules.randomSeed ? m_brush.stamp() : m_brush.stamp().shapedFor(box.topLeft(), level().geometry);
        if (stamp.size != m_brush.stamp().size)
            box.setSize(stamp.size);
        const Patch dab = stampPatch(level(), rules, stamp, maskOf(box), box.topLeft());
        all.planes.resize(dab.planes.size());
        for (size_t at = 0; at < dab.planes.size(); ++at) {
            all.planes[at].layerName = dab.planes[at].layerName;
            overlay(all.planes[at].cells, dab.planes[at].cells);
        }
    }
    return all;
}

QRect TileTool::draggedBox(const Pointer& pointer) const {
    const QPoint start = m_start.value_or(pointer.cell);
    QPoint way = pointer.cell - start;
    if (pointer.shift()) {
        const int side = std::max(std::abs(way.x()), std::abs(way.y()));
        way = {way.x() < 0 ? -side : side, way.y() < 0 ? -side : side};
    }
    return blockOf(start) | blockOf(start + way);
}

void TileTool::paint(QPainter& painter) {
    if (!m_view.pointer())
        return;
    paintGhost(painter);
    if (!m_outline.intersects(level().geometry.paintable()))
        return;
    QColor wash = m_view.accentPen().color();
    wash.setAlpha(m_ghost.planes.empty() ? 50 : 0);
    painter.setPen(m_view.accentPen());
    painter.setBrush(wash);
    painter.drawPolygon(m_view.projection().outlineOf(m_outline));
}

void TileTool::paintGhost(QPainter& painter) {
    QRect cells;
    for (const Stamp::Plane& plane : m_ghost.planes)
        cells |= plane.cells.bounds();
    if (cells.isEmpty())
        return;
    // Through an image, which the level painter fills far faster than a widget.
    const QTransform toDevice = painter.deviceTransform();
    const QRectF bounds = m_view.projection().boundsOf(cells) + m_view.levelPainter().overhang(level());
    const QRectF area = bounds & painter.transform().inverted().mapRect(QRectF(m_view.viewport()->rect()));
    const QRect pixels = toDevice.mapRect(area).toAlignedRect();
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return;
    image.fill(Qt::transparent);
    {
        QPainter inner(&image);
        inner.setTransform(toDevice * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        for (const Stamp::Plane& plane : m_ghost.planes) {
            if (m_ghost.erases)
                maskDecoration(plane.cells, QColor(235, 87, 87, 150))(inner, m_view.projection(), area);
            else
                m_view.levelPainter().paintCells(inner, level(), plane.cells, cells, {}, area);
        }
    }
    painter.save();
    painter.setOpacity(0.7);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(toDevice.inverted().mapRect(QRectF(pixels)), image);
    painter.restore();
}

} // namespace tw
