#pragma once

#include "views/drawing/qt_values.h"

#include <QPixmap>

namespace tw {

/// Of a picture that is a file.
inline QString resourceOf(const sim::Picture& picture) {
    return ":/" + QString::fromStdString(std::string(picture.name()));
}

/// Draws a picture at its own proportions, in the middle of `box`.
void paintPicture(QPainter& painter, const sim::Picture& picture, const QRectF& box);
/// The same on a clear image of exactly `pixels`.
QImage imageOf(const sim::Picture& picture, QSize pixels);
/// The same in a square that is sharp on the widget's screen.
QPixmap pixmapOf(const sim::Picture& picture, int side, const QWidget& widget);

} // namespace tw
