#include "model/render/level_painter.h"

#include "model/level/game_definition.h"
#include "model/render/object_painter.h"
#include "model/render/tile_rasterizer.h"

#include <QPainter>

#include <cmath>

namespace tw {
namespace {

QPainter::CompositionMode compositionOf(BlendMode mode) {
    switch (mode) {
    case BlendMode::Normal: break;
    case BlendMode::Add: return QPainter::CompositionMode_Plus;
    case BlendMode::Multiply: return QPainter::CompositionMode_Multiply;
    case BlendMode::Screen: return QPainter::CompositionMode_Screen;
    case BlendMode::Overlay: return QPainter::CompositionMode_Overlay;
    case BlendMode::Darken: return QPainter::CompositionMode_Darken;
    case BlendMode::Lighten: return QPainter::CompositionMode_Lighten;
    case BlendMode::ColorDodge: return QPainter::CompositionMode_ColorDodge;
    case BlendMode::ColorBurn: return QPainter::CompositionMode_ColorBurn;
    case BlendMode::HardLight: return QPainter::CompositionMode_HardLight;
    case BlendMode::SoftLight: return QPainter::CompositionMode_SoftLight;
    case BlendMode::Difference: return QPainter::CompositionMode_Difference;
    case BlendMode::Exclusion: return QPainter::CompositionMode_Exclusion;
    }
    return QPainter::CompositionMode_SourceOver;
}

QColor multiplied(const QColor& a, const QColor& b) {
    if (!a.isValid() || !b.isValid())
        return a.isValid() ? a : b;
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF());
}

void placeLayers(const std::vector<Layer>& layers, const PlacedLayer& parent, const QSet<LayerId>& hidden,
                 std::vector<PlacedLayer>& all) {
    for (const Layer& layer : layers) {
        const PlacedLayer placed{&layer,
                                 parent.visible && layer.visible && !hidden.contains(layer.id),
                                 parent.locked || layer.locked,
                                 parent.opacity * layer.opacity,
                                 multiplied(parent.tint, layer.tint),
                                 parent.offset + layer.offset};
        if (layer.kind == LayerKind::Group)
            placeLayers(layer.children, placed, hidden, all);
        else
            all.push_back(placed);
    }
}

/// The image under the painter, if cells can be copied straight into it.
QImage* plainImageOf(const QPainter& painter) {
    auto* image = dynamic_cast<QImage*>(painter.device());
    const QTransform toDevice = painter.deviceTransform();
    const bool isPlain = image && image->format() == QImage::Format_ARGB32_Premultiplied && !painter.hasClipping() &&
                         image->bytesPerLine() == image->width() * qsizetype(sizeof(QRgb)) &&
                         toDevice.type() <= QTransform::TxScale && toDevice.m11() > 0 &&
                         toDevice.m11() == toDevice.m22();
    return isPlain ? image : nullptr;
}

} // namespace

std::vector<PlacedLayer> placedLayers(const Level& level, const QSet<LayerId>& hidden) {
    std::vector<PlacedLayer> all;
    placeLayers(level.layers, {}, hidden, all);
    return all;
}

TileArt& LevelPainter::artFor(const Level& level) {
    const auto same = [](const TilesetRef& a, const TilesetRef& b) {
        return a.firstGid == b.firstGid && a.tileset == b.tileset;
    };
    if (m_geometry != level.geometry || !std::ranges::equal(m_tilesets, level.tilesets, same)) {
        forget();
        m_geometry = level.geometry;
        m_tilesets = level.tilesets;
        m_overhang = m_art.overhang(level);
    }
    return m_art;
}

QMarginsF LevelPainter::overhang(const Level& level) {
    artFor(level);
    return m_overhang;
}

void LevelPainter::forget() {
    m_spriteSets.clear();
    m_art.forgetTiles();
}

SpriteSet& LevelPainter::spritesFor(const Level& level, const SpriteSet::Style& style) {
    constexpr size_t setsKept = 48;
    const auto known = std::ranges::find(m_spriteSets, style, &SpriteSet::style);
    if (known == m_spriteSets.end())
        m_spriteSets.emplace_front(m_art, level, style);
    else
        m_spriteSets.splice(m_spriteSets.begin(), m_spriteSets, known);
    if (m_spriteSets.size() > setsKept)
        m_spriteSets.pop_back();
    return m_spriteSets.front();
}

void LevelPainter::paint(QPainter& painter, const Level& level, const QRectF& area, const PaintOptions& options) {
    const QTransform toDevice = painter.deviceTransform();
    const ObjectPainter objects(level, artFor(level), options.pixelRatio / std::hypot(toDevice.m11(), toDevice.m12()));
    m_art.showFrames(options.frames);
    if (options.backdrop)
        paintBackdrop(painter, level, area);
    for (PlacedLayer placed : placedLayers(level, options.hidden)) {
        if (!placed.visible || placed.opacity <= 0)
            continue;
        if (options.highlighted && options.highlighted != placed.layer->id)
            placed.opacity *= 0.3;
        const Layer& layer = *placed.layer;
        painter.save();
        painter.setCompositionMode(compositionOf(layer.blendMode));
        if (layer.kind == LayerKind::Tiles) {
            paintCells(painter, level, layer.cells, level.geometry.paintable(), placed, area);
        } else {
            painter.setOpacity(painter.opacity() * placed.opacity);
            painter.translate(placed.offset);
            if (layer.kind == LayerKind::Image)
                paintImage(painter, placed, area.translated(-placed.offset));
            for (const Object* object : objects.objectsIn(layer, area.translated(-placed.offset)))
                objects.paint(painter, layer, *object, placed.tint);
        }
        painter.restore();
    }
}

void LevelPainter::paintBackdrop(QPainter& painter, const Level& level, const QRectF& area) {
    const Projection projection(level.geometry);
    const QRectF map = level.geometry.infinite ? area : projection.boundsOf({{0, 0}, level.geometry.size}) & area;
    if (level.background.isValid())
        painter.fillRect(map, level.background);
    if (!level.game || level.game->ground.art.isEmpty())
        return;
    const QSizeF period = projection.boundsOf({{0, 0}, level.game->ground.cells}).size();
    const double scale = std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    const auto pixels = [scale](double length) { return qBound(1, int(std::ceil(length * scale)), 2048); };
    const QImage ground = m_art.art(level.game->ground.art, {pixels(period.width()), pixels(period.height())});
    if (ground.isNull())
        return;
    // The pattern starts near the area, since far from its origin a texture loses precision.
    const QPointF start(std::floor(map.left() / period.width()) * period.width(),
                        std::floor(map.top() / period.height()) * period.height());
    QBrush pattern(ground);
    pattern.setTransform(
        {period.width() / ground.width(), 0, 0, period.height() / ground.height(), start.x(), start.y()});
    painter.fillRect(map, pattern);
}

void LevelPainter::paintCells(QPainter& painter, const Level& level, const TileGrid& cells, const QRect& within,
                              const PlacedLayer& placed, const QRectF& area) {
    artFor(level);
    const Projection projection(level.geometry);
    const QPoint shift = placed.layer ? placed.layer->cellOffset : QPoint();
    const QPointF offset = placed.offset + projection.anchorOf(shift) - projection.anchorOf({});
    const QTransform toDevice = QTransform::fromTranslate(offset.x(), offset.y()) * painter.deviceTransform();

    constexpr double largestSprite = 192; // Past this, few tiles are in view, and sprites would only take memory.
    const QRectF reach = QRectF({0, 0}, level.geometry.cellSize) + m_overhang;
    QImage* image = plainImageOf(painter);
    if (image && std::max(reach.width(), reach.height()) * toDevice.m11() <= largestSprite) {
        SpriteSet& sprites = spritesFor(level, {toDevice.m11(), placed.tint, painter.opacity() * placed.opacity});
        const bool blends = painter.compositionMode() != QPainter::CompositionMode_SourceOver;
        QImage apart(blends ? image->size() : QSize(), image->format());
        apart.fill(Qt::transparent);
        TileRasterizer(blends ? apart : *image, {toDevice.dx(), toDevice.dy()}, level.geometry, sprites)
            .draw(cells, within, m_overhang);
        if (blends) {
            painter.save();
            painter.resetTransform();
            painter.setOpacity(1);
            painter.drawImage(QRectF({0, 0}, image->deviceIndependentSize()), apart);
            painter.restore();
        }
        return;
    }

    painter.save();
    painter.setOpacity(painter.opacity() * placed.opacity);
    const QTransform base = painter.transform();
    const QMarginsF around(m_overhang.right(), m_overhang.bottom(), m_overhang.left(), m_overhang.top());
    projection.forEachCell(area.translated(-offset) + around, within, [&](QPoint position) {
        const Cell cell = cells.at(position);
        if (cell.isEmpty())
            return;
        const QPointF anchor = projection.anchorOf(position) + offset;
        painter.setTransform(QTransform::fromTranslate(anchor.x(), anchor.y()) * base);
        m_art.paintCell(painter, level, m_art.shown(cell), placed.tint);
    });
    painter.restore();
}

void LevelPainter::paintImage(QPainter& painter, const PlacedLayer& placed, const QRectF& area) {
    const Layer& layer = *placed.layer;
    const QImage image = layer.image.isNull() ? QImage() : m_art.image(layer.image, placed.tint);
    if (image.isNull())
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.deviceTransform().m11() < 1);
    if (!layer.repeatX && !layer.repeatY)
        return painter.drawImage(0, 0, image);
    painter.fillRect(QRectF(layer.repeatX ? area.left() : 0, layer.repeatY ? area.top() : 0,
                            layer.repeatX ? area.width() : image.width(),
                            layer.repeatY ? area.height() : image.height()),
                     QBrush(image));
}

} // namespace tw
