#pragma once

#include "model/formats/jobs.h"

#include <QImage>

// Pictures that a conversion has to make up, because the other format wants an image where the level has none.
namespace tw::formats {

/// An embedded PNG, or null for a null image.
ImageRef embedded(const QImage& image);

/// `count` tiles in rows of `columns`. `paint(painter, index, area)` draws one. Null if it would be too large.
QImage paintSheet(int count, int columns, QSize tile, const std::function<void(QPainter&, int, const QRect&)>& paint);

/// Fills `area` with a colour that stands for `index`.
void paintSwatch(QPainter& painter, int index, const QRect& area);
/// A tileset of flat colours, for values that have no art. Those past the end of `colors` get one by their number.
Tileset swatchTileset(const QString& name, QSize tileSize, int count, const QList<QColor>& colors = {});

/// Puts an embedded image into the art folder beside the job's file, and gives the link to it. The file's name ends in
/// a hash of its bytes, so a later export never changes what an earlier one shows.
ImageRef asFile(const ImageRef& image, const QString& name, const WriteJob& job);

/// The letters and digits of `name`, safe in a file name on any system.
QString fileNamePart(const QString& name);

} // namespace tw::formats
