#include "model/level/file_error.h"

#include <QDir>

#include <algorithm>

namespace tw {

FileError::FileError(const QString& path, const QString& reason, int line)
    : std::runtime_error(
          (QDir::toNativeSeparators(path) + (line > 0 ? QString(":%1").arg(line) : QString()) + ": " + reason)
              .toStdString()) {}

int lineAt(QByteArrayView text, qsizetype offset) {
    return 1 + int(std::count(text.begin(), text.begin() + std::clamp<qsizetype>(offset, 0, text.size()), '\n'));
}

} // namespace tw
