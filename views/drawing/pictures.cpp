#include "views/drawing/pictures.h"

#include "views/drawing/list_painter.h"

#include <QPainter>
#include <QPixmapCache>

namespace tw {
namespace {

QPixmap fittedArt(const QString& path, QSize box, double ratio) {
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

} // namespace

void paintPicture(QPainter& painter, const sim::Picture& picture, const QRectF& box) {
    if (const sim::DrawList* drawing = picture.drawing()) {
        const sim::Area& frame = picture.frame();
        const double scale = std::min(box.width() / frame.size.x, box.height() / frame.size.y);
        painter.save();
        painter.translate(box.center());
        painter.scale(scale, scale);
        painter.translate(-toQt(frame.centre()));
        ListPainter().paint(painter, *drawing);
        painter.restore();
    } else if (!picture.isNull()) {
        const QPixmap pixmap =
            fittedArt(resourceOf(picture), box.size().toSize(), painter.device()->devicePixelRatioF());
        const QSize spare = (box.size() - pixmap.deviceIndependentSize()).toSize();
        painter.drawPixmap(box.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), pixmap);
    }
}

QImage imageOf(const sim::Picture& picture, QSize pixels) {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintPicture(painter, picture, image.rect());
    return image;
}

QPixmap pixmapOf(const sim::Picture& picture, int side, const QWidget& widget) {
    QPixmap pixmap = QPixmap::fromImage(imageOf(picture, QSize(side, side) * widget.devicePixelRatioF()));
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
    return pixmap;
}

} // namespace tw
