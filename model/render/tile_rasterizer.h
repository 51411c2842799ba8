#pragma once

#include "model/render/projection.h"
#include "model/render/sprite_set.h"

namespace tw {

/// Draws a tile layer straight into an image. Its cost follows the pixels, however many cells lie under them, where
/// QPainter would spend about a microsecond on each cell.
class TileRasterizer {
public:
    /// `target` is premultiplied ARGB, and the scene's origin falls on its pixel `origin`.
    TileRasterizer(QImage& target, QPointF origin, const Geometry& geometry, SpriteSet& sprites);

    /// `within` bounds the cells to look at, and `overhang` is how far tiles stick out of them.
    void draw(const TileGrid& cells, const QRect& within, const QMarginsF& overhang);

private:
    struct Strip {
        int cell;
        int start; ///< In pixels, before clipping.
        int end;
    };

    std::vector<Strip> strips(int firstCell, int lastCell, double cellLength, double origin) const;
    void drawRows(const TileGrid& cells, const QRect& block);
    void sampleEachPixel(const TileGrid& cells, const QRect& within);
    void blit(const Sprite& sprite, QPoint topLeft, const QRect& clip);

    QRgb* m_pixels;
    QRect m_rect;
    QPointF m_origin;
    Geometry m_geometry;
    Projection m_projection;
    SpriteSet& m_sprites;
    double m_scale;
};

} // namespace tw
