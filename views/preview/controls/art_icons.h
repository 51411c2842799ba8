#pragma once

#include "model/level/images/image_store.h"

#include <QFont>
#include <QPixmap>

class QWidget;

namespace tw {

/// SVG art at its own proportions inside `box`, sharp on the widget's screen.
QPixmap artPixmap(const QString& path, QSize box, const QWidget& widget);
/// Draws it centred in `box`.
void paintArt(QPainter& painter, const QString& path, const QRect& box, const QWidget& widget);
/// The widget's font, scaled and weighted.
QFont scaledFont(const QWidget& widget, double scale, QFont::Weight weight);

} // namespace tw
