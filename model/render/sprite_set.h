#pragma once

#include "model/render/tile_art.h"

#include <deque>

namespace tw {

/// A cell's tile with scale, flips, tint and opacity already applied, so that drawing it is a copy.
struct Sprite {
    QImage image;
    const QRgb* pixels = nullptr;
    QSize size;
    QPoint offset;  ///< From the cell's anchor to the top left, in device pixels.
    QRgb color = 0; ///< For where a cell is no more than a pixel.
    bool opaque = false;
    bool fitsCell = false;
};

/// The sprites of one level in one style, each made when it is first asked for.
class SpriteSet {
public:
    struct Style {
        double scale = 1;
        QColor tint;
        double opacity = 1;
        bool operator==(const Style&) const = default;
    };

    SpriteSet(TileArt& art, const Level& level, const Style& style);

    const Style& style() const { return m_style; }

    const Sprite& of(Cell cell) {
        cell = m_art.shown(cell);
        const Sprite* known = cell.bits < m_unflipped.size() ? m_unflipped[cell.bits] : m_others.value(cell.bits);
        return known ? *known : make(cell);
    }

private:
    const Sprite& make(Cell cell);

    TileArt& m_art;
    Level m_level; ///< Only its grid and tilesets.
    Style m_style;
    std::deque<Sprite> m_sprites;
    std::vector<const Sprite*> m_unflipped;
    QHash<uint32_t, const Sprite*> m_others;
};

} // namespace tw
