#include "model/render/sprite_set.h"

#include <QPainter>

#include <cmath>

namespace tw {

SpriteSet::SpriteSet(TileArt& art, const Level& level, const Style& style)
    : m_art(art), m_level{.geometry = level.geometry, .tilesets = level.tilesets}, m_style(style) {}

const Sprite& SpriteSet::make(Cell cell) {
    const QSizeF cellSize = m_level.geometry.cellSize;
    QRectF box = m_art.boxOf(m_level, cell);
    Sprite& sprite = m_sprites.emplace_back();
    sprite.fitsCell = box == QRectF(QPointF(0, -cellSize.height()), cellSize);
    if (m_level.geometry.orientation == Orientation::Hexagonal &&
        (cell.bits & (Cell::FlipDiagonal | Cell::Turn120)) != 0) {
        const double swing = std::ceil(std::max(box.width(), box.height()) / 2);
        box += QMarginsF(swing, swing, swing, swing);
    }
    // Rounded up, so that neighbours leave no gap at any scale.
    const auto pixels = [this](double length) { return std::max(1, int(std::ceil(length * m_style.scale - 1e-6))); };
    sprite.size = {pixels(box.width()), pixels(box.height())};
    sprite.offset = {qRound(box.left() * m_style.scale), qRound(box.bottom() * m_style.scale) - sprite.size.height()};
    sprite.image = QImage(sprite.size, QImage::Format_ARGB32_Premultiplied);
    sprite.image.fill(Qt::transparent);
    if (!cell.isEmpty()) {
        QPainter painter(&sprite.image);
        painter.setOpacity(m_style.opacity);
        painter.scale(sprite.size.width() / box.width(), sprite.size.height() / box.height());
        painter.translate(-box.topLeft());
        m_art.paintCell(painter, m_level, cell, m_style.tint);
    }
    sprite.pixels = reinterpret_cast<const QRgb*>(sprite.image.constBits());

    const std::span all(sprite.pixels, sprite.size.width() * sprite.size.height());
    sprite.opaque = std::ranges::all_of(all, [](QRgb pixel) { return qAlpha(pixel) == 255; });
    sprite.color = all[sprite.size.height() / 2 * sprite.size.width() + sprite.size.width() / 2];

    constexpr uint32_t denseIds = 1 << 16;
    if (cell.bits < denseIds) {
        m_unflipped.resize(std::max<size_t>(m_unflipped.size(), cell.bits + 1));
        m_unflipped[cell.bits] = &sprite;
    } else {
        m_others.insert(cell.bits, &sprite);
    }
    return sprite;
}

} // namespace tw
