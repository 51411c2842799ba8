#include "model/formats/io/original.h"

#include "model/formats/io/limits.h"
#include "model/level/file_error.h"

#include <QFileInfo>

namespace tw {

Original Original::read(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile())
        throw FileError(path, info.exists() ? tr("is not a file") : tr("there is no such file"));
    if (info.size() > limits::FileBytes)
        throw FileError(path, tr("too large: the limit is %1 MB a file").arg(limits::FileBytes >> 20));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw FileError(path, file.errorString());
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw FileError(path, file.errorString());
    return {path, std::move(bytes)};
}

} // namespace tw
