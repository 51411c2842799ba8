#pragma once

#include "model/level/images/image_store.h"
#include "model/level/level.h"
#include "model/render/animation.h"

#include <QMarginsF>
#include <QSet>

class QPainter;

namespace tw {

/// Draws single tiles and pieces of art, as sharp as the painter's scale allows. For one thread at a time.
class TileArt {
public:
    explicit TileArt(ImageStore& images) : m_images(images) {}

    /// The tile's own size in pixels; empty when there is no such tile.
    QSize sizeOf(TileRef tile);
    /// What a cell's tile covers, from the cell's anchor.
    QRectF boxOf(const Level& level, Cell cell);
    /// How far any tile of the level can stick out of its cell.
    QMarginsF overhang(const Level& level);

    /// Paints a cell whose anchor is at the origin.
    void paintCell(QPainter& painter, const Level& level, Cell cell, const QColor& tint = {});
    /// Paints a tile into `box`, which it fills once it is flipped. A tile with no picture gets a placeholder.
    void paintTile(QPainter& painter, TileRef tile, uint32_t flips, const QRectF& box, const QColor& tint = {});
    void paintArt(QPainter& painter, const QString& path, const QRectF& box);
    QImage image(const ImageRef& source, const QColor& tint = {});
    QImage art(const QString& path, QSize pixels);

    void showFrames(const ShownFrames& frames) { m_frames = frames; }
    /// The cell with the frame that its tile shows now, if it is animated.
    Cell shown(Cell cell) const {
        return m_frames.isEmpty() ? cell : Cell{m_frames.value(cell.gid(), cell.gid()) | cell.flips()};
    }

    /// The files that were needed and could not be read.
    const QSet<QString>& missing() const { return m_missing; }
    /// Call when tilesets were replaced.
    void forgetTiles() { m_pictures.clear(); }

private:
    struct Key {
        const Tileset* tileset;
        int id;
        QSize pixels;
        QRgb tint;

        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed) {
            return qHashMulti(seed, key.tileset, key.id, key.pixels.width(), key.pixels.height(), key.tint);
        }
    };

    QImage pictureOf(TileRef tile, QSize pixels, const QColor& tint);
    QImage cutOut(TileRef tile, QSize pixels);

    ImageStore& m_images;
    QCache<Key, QImage> m_pictures{256 * 1024}; ///< The cost is in kilobytes.
    QSet<QString> m_missing;
    ShownFrames m_frames;
};

} // namespace tw
