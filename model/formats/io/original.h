#pragma once

#include <QByteArray>
#include <QCoreApplication>

namespace tw {

/// A file's bytes as they were read or last written. A save that is given them changes only what was edited.
/// A copy is cheap, and may go to another thread.
class Original {
    Q_DECLARE_TR_FUNCTIONS(Original)

public:
    /// That of something that has no file yet.
    Original() = default;
    Original(QString path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}
    /// Throws a FileError.
    static Original read(const QString& path);

    bool isNull() const { return m_path.isEmpty(); }
    /// The links in the bytes count from this file's folder.
    const QString& path() const { return m_path; }
    QByteArray bytes() const { return m_bytes; }

private:
    QString m_path;
    QByteArray m_bytes;
};

} // namespace tw
