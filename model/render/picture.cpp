#include "model/render/picture.h"

#include "model/level/file_error.h"
#include "model/level/image_paths.h"
#include "model/level/parallel.h"
#include "model/render/level_painter.h"
#include "model/render/picture_area.h"
#include "model/render/png_writer.h"
#include "model/render/svg_device.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QPainter>

#include <cmath>

namespace tw {
namespace {

struct Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)
};

constexpr double MostPixels = 16384.0 * 16384;
constexpr double LongestSide = 1 << 20;

QSize pixelSize(const QRectF& area, double scale) {
    return QSize(qRound(area.width() * scale), qRound(area.height() * scale)).expandedTo({1, 1});
}

QSize checkedSize(const QRectF& area, double scale, const QString& path) {
    const double fitting = std::min(std::sqrt(MostPixels / (area.width() * area.height())),
                                    LongestSide / std::max(area.width(), area.height()));
    if (scale > fitting)
        throw FileError(
            path, Picture::tr(
                      "the picture would be %1 x %2 pixels, which is over the limit; the largest scale that fits is %3")
                      .arg(area.width() * scale, 0, 'f', 0)
                      .arg(area.height() * scale, 0, 'f', 0)
                      .arg(std::exp2(std::floor(std::log2(fitting)))));
    return pixelSize(area, scale);
}

QString whyUnreadable(const QString& path) {
    if (QFile file(path); QFileInfo(path).isFile() && !file.open(QIODevice::ReadOnly))
        return file.errorString();
    return Picture::tr("it is damaged, too large, or of an unknown format");
}

void failIfAny(const QSet<QString>& missing, const QString& path) {
    if (missing.isEmpty())
        return;
    QStringList names = missing.values();
    names.sort();
    for (const QString& name : std::as_const(names)) {
        if (QFileInfo::exists(name))
            throw FileError(path, Picture::tr("cannot be drawn, since %1 cannot be read: %2")
                                      .arg(QDir::toNativeSeparators(name), whyUnreadable(name)));
    }
    throw FileError(path, Picture::tr("cannot be drawn without %1").arg(QDir::toNativeSeparators(names.join(", "))));
}

/// Paints the rows from `top` on of the whole picture, and gives the files that were missing.
QSet<QString> paintBand(QImage& band, int top, const Level& level, ImageStore& images, const QRectF& area, double scale,
                        const PaintOptions& options) {
    band.fill(Qt::transparent);
    const QRectF part(area.left(), area.top() + top / scale, area.width(), band.height() / scale);
    QPainter painter(&band);
    painter.translate(0, -top);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    LevelPainter levelPainter(images);
    levelPainter.paint(painter, level, part, options);
    return levelPainter.missing();
}

/// As in Tiled's pictures, a plain map is clear wherever it has nothing.
PaintOptions exportOptions(const Level& level, const PictureOptions& options) {
    return {.hidden = options.hidden, .backdrop = level.game != nullptr, .frames = framesAt(level, 0)};
}

} // namespace

QImage thumbnail(const Level& level, ImageStore& images, QSize box) {
    const QRectF area = pictureArea(level);
    const double scale = std::min(box.width() / area.width(), box.height() / area.height());
    QImage image(pixelSize(area, scale), QImage::Format_ARGB32_Premultiplied);
    paintBand(image, 0, level, images, area, scale, {});
    return image;
}

void spareImagesOf(const Level& level, const QString& path) {
    const QFileInfo target(path);
    if (target.exists() &&
        std::ranges::any_of(imagePathsOf(level), [&target](const QString& own) { return QFileInfo(own) == target; }))
        throw FileError(path, Picture::tr("is one of the level's own images, and will not be overwritten"));
}

void renderPng(const Level& level, ImageStore& images, const PictureOptions& options, const QString& path,
               QIODevice& output) {
    spareImagesOf(level, path);
    const QRectF area = exportArea(level);
    const QSize size = checkedSize(area, options.scale, path);
    // Qt blends into plain ARGB with 16 bits a channel, which gives Tiled's pixels exactly. Shrunken tiles go the fast
    // way.
    const auto format = options.scale >= 1 && !level.game ? QImage::Format_ARGB32 : QImage::Format_ARGB32_Premultiplied;
    // Bands of a fixed height, so that the pixels do not depend on the number of cores.
    constexpr int bandHeight = 512;
    PngWriter png(size);
    std::vector<QSet<QString>> missingByBand((size.height() + bandHeight - 1) / bandHeight);
    forEachInParallel(missingByBand.size(), [&](size_t index) {
        const int top = int(index) * bandHeight;
        QImage band(size.width(), std::min(bandHeight, size.height() - top), format);
        missingByBand[index] = paintBand(band, top, level, images, area, options.scale, exportOptions(level, options));
        png.put(top, std::move(band));
    });
    QSet<QString> missing;
    for (const QSet<QString>& some : missingByBand)
        missing += some;
    failIfAny(missing, path);
    if (!png.isComplete())
        throw FileError(path, Picture::tr("there is not enough memory for the picture"));
    if (!png.write(output))
        throw FileError(path, output.errorString());
}

void renderSvg(const Level& level, ImageStore& images, const PictureOptions& options, const QString& path,
               QIODevice& output) {
    spareImagesOf(level, path);
    const QRectF area = exportArea(level);
    SvgDevice device(output, checkedSize(area, options.scale, path));
    QPainter painter(&device);
    painter.scale(options.scale, options.scale);
    painter.translate(-area.topLeft());
    LevelPainter levelPainter(images);
    levelPainter.paint(painter, level, area, exportOptions(level, options));
    failIfAny(levelPainter.missing(), path);
}

} // namespace tw
