#include "model/level/images/image_store.h"

#include "model/level/images/image_file.h"

#include <QFileInfo>
#include <QPainter>
#include <QSvgRenderer>

namespace tw {
namespace {

QImage drawnFromSvg(const QString& path, QSize pixels) {
    if (!QFileInfo::exists(path))
        return {};
    QSvgRenderer svg(path);
    if (!svg.isValid())
        return {};
    constexpr QSize largest(8192, 8192);
    QImage image((pixels.isEmpty() ? svg.defaultSize() : pixels).boundedTo(largest),
                 QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return {};
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

QImage loaded(const ImageRef& source) {
    if (ImageStore::isVector(source.path))
        return drawnFromSvg(source.path, source.size);
    QImage image = source.data.isEmpty() ? imageInFile(source.path) : QImage::fromData(source.data);
    image.setDevicePixelRatio(1);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (source.transparent.isValid() && !image.isNull()) {
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        std::replace(pixels, pixels + image.sizeInBytes() / sizeof(QRgb), source.transparent.rgb(), QRgb(0));
    }
    return image;
}

} // namespace

template <typename Load>
QImage ImageStore::cached(const QString& key, const Load& load) {
    {
        const std::scoped_lock lock(m_mutex);
        if (const QImage* known = m_images.object(key))
            return *known;
    }
    QImage image = load();
    const std::scoped_lock lock(m_mutex);
    m_images.insert(key, new QImage(image), image.sizeInBytes() / 1024 + 1);
    return image;
}

QImage ImageStore::image(const ImageRef& source) {
    const QString name = source.data.isEmpty() ? source.path : QString::number(qHash(source.data));
    const QString key = name + '|' + QString::number(source.transparent.isValid() ? source.transparent.rgb() : 0);
    return cached(key, [&source] { return loaded(source); });
}

QImage ImageStore::art(const QString& path, QSize pixels) {
    pixels = pixels.expandedTo({1, 1});
    return cached(path + '|' + QString::number(pixels.width()) + 'x' + QString::number(pixels.height()), [&] {
        if (isVector(path))
            return drawnFromSvg(path, pixels);
        const QImage whole = image({.path = path});
        // Pixel art stays crisp when it grows.
        const auto mode = pixels.width() < whole.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
        return whole.isNull() ? whole : whole.scaled(pixels, Qt::IgnoreAspectRatio, mode);
    });
}

void ImageStore::clear() {
    const std::scoped_lock lock(m_mutex);
    m_images.clear();
}

} // namespace tw
