#include "views/preview/controls/art_icons.h"

#include <QPainter>
#include <QPixmapCache>
#include <QWidget>

namespace tw {

QPixmap artPixmap(const QString& path, QSize box, const QWidget& widget) {
    const double ratio = widget.devicePixelRatioF();
    const QString key = QString("%1@%2x%3x%4").arg(path).arg(box.width()).arg(box.height()).arg(ratio);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        ImageStore images;
        const QSize pixels = images.image({.path = path}).size().scaled(box * ratio, Qt::KeepAspectRatio);
        pixmap = QPixmap::fromImage(images.art(path, pixels));
        pixmap.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void paintArt(QPainter& painter, const QString& path, const QRect& box, const QWidget& widget) {
    const QPixmap pixmap = artPixmap(path, box.size(), widget);
    const QSize spare = box.size() - pixmap.deviceIndependentSize().toSize();
    painter.drawPixmap(box.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), pixmap);
}

QFont scaledFont(const QWidget& widget, double scale, QFont::Weight weight) {
    QFont font = widget.font();
    font.setPixelSize(qRound(widget.fontInfo().pixelSize() * scale));
    font.setWeight(weight);
    return font;
}

} // namespace tw
