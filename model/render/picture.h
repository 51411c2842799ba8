#pragma once

#include "model/level/images/image_store.h"
#include "model/level/level.h"

class QIODevice;

// Whole levels as pictures. Text and badges need fonts, and so a QGuiApplication, which may be offscreen.
namespace tw {

struct PictureOptions {
    double scale = 1;
    QSet<LayerId> hidden;
};

/// The part of the scene that a picture shows: the map, widened by its layers' offsets.
QRectF pictureArea(const Level& level);

/// The level scaled to fit in `box`, with placeholders for missing images.
QImage thumbnail(const Level& level, ImageStore& images, QSize box);

/// These throw a FileError about `path` when it is one of the level's images, when one of those cannot be read, or when
/// the picture would be too large.
void renderPng(const Level& level, ImageStore& images, const PictureOptions& options, const QString& path,
               QIODevice& output);
void renderSvg(const Level& level, ImageStore& images, const PictureOptions& options, const QString& path,
               QIODevice& output);
/// Throws a FileError if a picture written to `path` would replace an image that the level is drawn with.
void spareImagesOf(const Level& level, const QString& path);

} // namespace tw
