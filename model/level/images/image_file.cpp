#include "model/level/images/image_file.h"

#include "model/level/images/tga.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>

namespace tw {
namespace {

bool opensAsTga(QFile& file) {
    return file.fileName().endsWith(u".tga", Qt::CaseInsensitive) && QFileInfo(file).isFile() &&
           file.open(QIODevice::ReadOnly) && sizeOfTga(file.peek(TgaHeaderBytes)).isValid();
}

} // namespace

QImage imageInFile(const QString& path) {
    QFile file(path);
    return opensAsTga(file) ? imageOfTga(file.readAll()) : QImage(path);
}

QSize imageSizeOf(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {0, 0};
    QFile file(path);
    return opensAsTga(file) ? sizeOfTga(file.read(TgaHeaderBytes)) : QImageReader(path).size().expandedTo({0, 0});
}

} // namespace tw
