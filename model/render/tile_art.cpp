#include "model/render/tile_art.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace tw {
namespace {

/// How many device pixels a box takes, whichever way the painter is turned.
QSize pixelsFor(const QPainter& painter, QSizeF box) {
    const QTransform toDevice = painter.deviceTransform();
    // A vector file is looked at from nearer than its nominal size.
    const double spare = painter.paintEngine()->type() == QPaintEngine::Raster ? 1 : 4;
    const auto pixels = [spare](double length) { return int(std::ceil(qBound(1.0, length * spare - 1e-6, 4096.0))); };
    return {pixels(box.width() * std::hypot(toDevice.m11(), toDevice.m12())),
            pixels(box.height() * std::hypot(toDevice.m21(), toDevice.m22()))};
}

QImage tinted(QImage image, const QColor& tint) {
    if (!tint.isValid() || tint == Qt::white || image.isNull())
        return image;
    const int alpha = tint.alpha();
    const QRgb factor = qPremultiply(tint.rgba());
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const auto times = [](int a, int b) { return (a * b + 127) / 255; };
        pixel = qRgba(times(qRed(pixel), qRed(factor)), times(qGreen(pixel), qGreen(factor)),
                      times(qBlue(pixel), qBlue(factor)), times(qAlpha(pixel), alpha));
    }
    return image;
}

void paintPlaceholder(QPainter& painter, const QRectF& box) {
    const QSizeF half = box.size() / 2;
    painter.fillRect(box, QColor(60, 40, 70, 200));
    painter.fillRect(QRectF(box.topLeft(), half), QColor(214, 84, 170));
    painter.fillRect(QRectF(box.center(), half), QColor(214, 84, 170));
}

bool turnsBySixty(const Level& level) {
    return level.geometry.orientation == Orientation::Hexagonal;
}

} // namespace

QImage TileArt::image(const ImageRef& source, const QColor& tint) {
    const QImage image = m_images.image(source);
    if (image.isNull() && !source.path.isEmpty())
        m_missing.insert(source.path);
    return tinted(image, tint);
}

QSize TileArt::sizeOf(TileRef tile) {
    if (!tile)
        return {};
    if (!tile.tileset->isCollection())
        return tile.tileset->tileSize;
    const Tile* entry = tile.tileset->findTile(tile.id);
    if (!entry)
        return {};
    if (!entry->part.isEmpty())
        return entry->part.size();
    if (ImageStore::isVector(entry->image.path) && !entry->image.size.isEmpty())
        return entry->image.size;
    const QSize actual = m_images.image(entry->image).size();
    return actual.isEmpty() ? entry->image.size : actual;
}

QRectF TileArt::boxOf(const Level& level, Cell cell) {
    const TileRef tile = level.tileOf(cell);
    const QSizeF own = sizeOf(tile);
    QSizeF size = level.geometry.cellSize;
    if (own.isEmpty())
        return {QPointF(0, -size.height()), size};
    if (tile.tileset->renderSize == Tileset::RenderSize::Tile)
        size = own;
    const QPointF offset(tile.tileset->tileOffset.x() * size.width() / own.width(),
                         tile.tileset->tileOffset.y() * size.height() / own.height());
    if ((cell.bits & Cell::FlipDiagonal) != 0 && !turnsBySixty(level))
        size.transpose();
    return {offset - QPointF(0, size.height()), size};
}

QMarginsF TileArt::overhang(const Level& level) {
    const QSize cell = level.geometry.cellSize;
    const QRectF own(0, -cell.height(), cell.width(), cell.height());
    QRectF all = own;
    for (const TilesetRef& used : level.tilesets) {
        const Tileset& set = *used.tileset;
        int side = std::max(set.tileSize.width(), set.tileSize.height());
        for (const auto& [id, tile] : set.tiles)
            side = std::max({side, tile.image.size.width(), tile.image.size.height()});
        if (set.renderSize == Tileset::RenderSize::Grid || set.origin == Tileset::Origin::Missing)
            side = std::max(cell.width(), cell.height());
        const double swing = turnsBySixty(level) ? side / 4.0 : 0;
        all |= QRectF(set.tileOffset.x(), set.tileOffset.y() - side, side, side).adjusted(-swing, -swing, swing, swing);
    }
    if (level.geometry.orientation == Orientation::Oblique)
        all += QMarginsF(1, 1, 1, 1) * level.geometry.skew.manhattanLength();
    return {own.left() - all.left(), own.top() - all.top(), all.right() - own.right(), all.bottom() - own.bottom()};
}

QImage TileArt::cutOut(TileRef tile, QSize pixels) {
    const Tileset& set = *tile.tileset;
    if (set.origin == Tileset::Origin::Missing)
        m_missing.insert(set.source);
    if (set.isCollection()) {
        const Tile* entry = set.findTile(tile.id);
        if (!entry)
            return {};
        if (ImageStore::isVector(entry->image.path) && entry->part.isEmpty())
            if (QImage art = m_images.art(entry->image.path, pixels); !art.isNull())
                return art;
        const QImage whole = image(entry->image);
        return entry->part.isEmpty() || whole.isNull() ? whole : whole.copy(entry->part & whole.rect());
    }
    const QImage sheet = image(set.image);
    // Tiled cuts the sheet as it is, whatever size the tileset states.
    const int columns = set.tilesIn(sheet.size()).width();
    if (columns == 0 || tile.id < 0)
        return {};
    const qint64 left = set.margin + tile.id % columns * qint64(set.tileSize.width() + set.spacing);
    const qint64 top = set.margin + tile.id / columns * qint64(set.tileSize.height() + set.spacing);
    if (left + set.tileSize.width() > sheet.width() || top + set.tileSize.height() > sheet.height())
        return {};
    return sheet.copy({QPoint(int(left), int(top)), set.tileSize});
}

QImage TileArt::pictureOf(TileRef tile, QSize pixels, const QColor& tint) {
    if (!tile)
        return {};
    const Tile* entry = tile.tileset->findTile(tile.id);
    if (!entry || !ImageStore::isVector(entry->image.path))
        pixels = pixels.boundedTo(sizeOf(tile)); // The painter enlarges pixel art well enough, but cannot shrink it.
    const Key key{tile.tileset, tile.id, pixels, tint.isValid() ? tint.rgba() : qRgb(255, 255, 255)};
    if (const QImage* known = m_pictures.object(key))
        return *known;
    QImage picture = cutOut(tile, pixels);
    if (!picture.isNull() && picture.size() != pixels)
        picture = picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture = tinted(picture, tint);
    m_pictures.insert(key, new QImage(picture), picture.sizeInBytes() / 1024 + 1);
    return picture;
}

void TileArt::paintCell(QPainter& painter, const Level& level, Cell cell, const QColor& tint) {
    const QRectF box = boxOf(level, cell);
    const int degrees = ((cell.bits & Cell::FlipDiagonal) != 0 ? 60 : 0) + ((cell.bits & Cell::Turn120) != 0 ? 120 : 0);
    if (!turnsBySixty(level) || degrees == 0)
        return paintTile(painter, level.tileOf(cell), cell.flips(), box, tint);
    const QTransform before = painter.transform();
    painter.translate(box.center());
    painter.rotate(degrees);
    paintTile(painter, level.tileOf(cell), cell.flips() & ~Cell::FlipDiagonal, box.translated(-box.center()), tint);
    painter.setTransform(before);
}

void TileArt::paintTile(QPainter& painter, TileRef tile, uint32_t flips, const QRectF& box, const QColor& tint) {
    const bool transposed = (flips & Cell::FlipDiagonal) != 0;
    QSizeF size = transposed ? box.size().transposed() : box.size();
    if (tile && tile.tileset->fillMode == Tileset::FillMode::PreserveAspect && !sizeOf(tile).isEmpty())
        size = QSizeF(sizeOf(tile)).scaled(size, Qt::KeepAspectRatio);
    const QImage picture = pictureOf(tile, pixelsFor(painter, size), tint);
    if (picture.isNull())
        return paintPlaceholder(painter, box);

    const QTransform before = painter.transform();
    painter.translate(box.center());
    painter.scale((flips & Cell::FlipHorizontal) != 0 ? -1 : 1, (flips & Cell::FlipVertical) != 0 ? -1 : 1);
    if (transposed)
        painter.setTransform({0, 1, 1, 0, 0, 0}, true);
    painter.drawImage(QRectF(QPointF(-size.width() / 2, -size.height() / 2), size), picture);
    painter.setTransform(before);
}

QImage TileArt::art(const QString& path, QSize pixels) {
    QImage picture = m_images.art(path, pixels);
    if (picture.isNull())
        m_missing.insert(path);
    return picture;
}

void TileArt::paintArt(QPainter& painter, const QString& path, const QRectF& box) {
    const QImage picture = art(path, pixelsFor(painter, box.size()));
    if (picture.isNull())
        paintPlaceholder(painter, box);
    else
        painter.drawImage(box, picture);
}

} // namespace tw
