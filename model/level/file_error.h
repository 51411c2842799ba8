#pragma once

#include <QString>

#include <stdexcept>

namespace tw {

/// Why a file could not be read or written, in words for the user.
class FileError : public std::runtime_error {
public:
    /// `line` counts from 1; 0 means that the fault has no one place.
    FileError(const QString& path, const QString& reason, int line = 0);

    /// "path:line: reason"
    QString text() const { return QString::fromUtf8(what()); }
};

/// The line, from 1, that holds the byte at `offset`.
int lineAt(QByteArrayView text, qsizetype offset);

} // namespace tw
