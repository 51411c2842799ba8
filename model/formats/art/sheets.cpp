#include "model/formats/art/sheets.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QPainter>

namespace tw::formats {

ImageRef embedded(const QImage& image) {
    if (image.isNull())
        return {};
    ImageRef result{.size = image.size(), .format = QStringLiteral("png")};
    QBuffer buffer(&result.data);
    QImage plain = image;
    constexpr int usualDotsPerMeter = 3780; // Left alone, it follows the screen, and so would the bytes.
    plain.setDotsPerMeterX(usualDotsPerMeter);
    plain.setDotsPerMeterY(usualDotsPerMeter);
    plain.save(&buffer, "png");
    return result;
}

QImage paintSheet(int count, int columns, QSize tile, const std::function<void(QPainter&, int, const QRect&)>& paint) {
    constexpr double mostPixels = 8192.0 * 8192;
    const int rows = (count + columns - 1) / columns;
    if (tile.isEmpty() || rows < 1 || double(columns) * tile.width() * rows * tile.height() > mostPixels)
        return {};
    QImage sheet(columns * tile.width(), rows * tile.height(), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index)
        paint(painter, index, {QPoint(index % columns * tile.width(), index / columns * tile.height()), tile});
    return sheet;
}

void paintSwatch(QPainter& painter, int index, const QRect& area) {
    constexpr qint64 goldenAngle = 137; // Neighbouring numbers get colours far apart.
    painter.fillRect(area, QColor::fromHsv(int((20 + index * goldenAngle) % 360), 130, 230 - index % 3 * 35));
}

Tileset swatchTileset(const QString& name, QSize tileSize, int count, const QList<QColor>& colors) {
    constexpr int mostPainted = 4096, widest = 16;
    const int painted = std::clamp(count, 1, mostPainted), columns = std::min(painted, widest);
    const QImage sheet =
        paintSheet(painted, columns, tileSize, [&colors](QPainter& painter, int index, const QRect& area) {
            if (colors.value(index).isValid())
                painter.fillRect(area, colors[index]);
            else
                paintSwatch(painter, index, area);
        });
    return {.name = name,
            .tileSize = tileSize,
            .tileCount = (painted + columns - 1) / columns * columns,
            .columns = columns,
            .image = embedded(sheet)};
}

ImageRef asFile(const ImageRef& image, const QString& name, const WriteJob& job) {
    if (image.data.isEmpty())
        return image;
    const QString hash = QCryptographicHash::hash(image.data, QCryptographicHash::Sha1).toHex().first(8);
    const QString ending = image.format.isEmpty() ? QStringLiteral("png") : fileNamePart(image.format);
    const QString path =
        job.artFolder.value_or(job.folder).resolved(QString("art/%1-%2.%3").arg(fileNamePart(name), hash, ending));
    job.addShared(path, image.data);
    return {.path = path, .size = image.size, .transparent = image.transparent};
}

QString fileNamePart(const QString& name) {
    constexpr qsizetype longest = 60;
    QString part = name.left(longest);
    for (QChar& c : part)
        if (!c.isLetterOrNumber() && c != '-')
            c = '_';
    return part;
}

} // namespace tw::formats
