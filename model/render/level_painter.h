#pragma once

#include "model/render/projection.h"
#include "model/render/sprite_set.h"

#include <list>

namespace tw {

/// A layer that is not a group, with what its groups pass down to it.
struct PlacedLayer {
    const Layer* layer = nullptr;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QColor tint;
    QPointF offset;
};

/// The level's layers, bottom first, with those in `hidden` and below them not visible.
std::vector<PlacedLayer> placedLayers(const Level& level, const QSet<LayerId>& hidden = {});

struct PaintOptions {
    QSet<LayerId> hidden;
    LayerId highlighted;   ///< If set, the other layers are faded.
    bool backdrop = true;  ///< The background colour and a game's ground.
    double pixelRatio = 1; ///< Device pixels to one pixel of a line or marker.
    ShownFrames frames;
};

/// Paints levels, for the canvas, the preview, thumbnails and exports alike. It keeps sprites between calls, so hold on
/// to one. For one thread at a time.
class LevelPainter {
public:
    explicit LevelPainter(ImageStore& images) : m_art(images) {}

    /// Paints what lies in the scene's `area`. It is fastest into an unclipped, premultiplied ARGB image.
    void paint(QPainter& painter, const Level& level, const QRectF& area, const PaintOptions& options = {});
    /// The cells of `within`, as a layer placed like `placed` would show them.
    void paintCells(QPainter& painter, const Level& level, const TileGrid& cells, const QRect& within,
                    const PlacedLayer& placed, const QRectF& area);

    /// The art for this level. Call it again when the level's tilesets may have changed.
    TileArt& artFor(const Level& level);
    /// How far the level's tiles can stick out of their cells.
    QMarginsF overhang(const Level& level);
    /// Drops all sprites, for when image files have changed.
    void forget();
    const QSet<QString>& missing() const { return m_art.missing(); }

private:
    void paintBackdrop(QPainter& painter, const Level& level, const QRectF& area);
    void paintImage(QPainter& painter, const PlacedLayer& placed, const QRectF& area);
    SpriteSet& spritesFor(const Level& level, const SpriteSet::Style& style);

    TileArt m_art;
    Geometry m_geometry;
    std::vector<TilesetRef> m_tilesets;
    QMarginsF m_overhang;
    std::list<SpriteSet> m_spriteSets; ///< Most recent first.
};

} // namespace tw
