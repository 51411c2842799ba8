#include "model/formats/io/folder.h"

#include "model/level/file_error.h"

#include <QCoreApplication>
#include <QDir>

namespace tw::formats {
namespace {

/// A Qt resource, a path from another system's drive, or an address such as "https://…" or Tiled's "ext:…".
bool standsAlone(const QString& path) {
    const qsizetype colon = path.indexOf(':');
    return colon >= 0 && !QStringView(path).first(colon).contains('/');
}

} // namespace

Folder::Folder(const QString& path) : m_path(path.isEmpty() ? path : QDir::cleanPath(QDir(path).absolutePath())) {}

Folder Folder::of(const QString& file) {
    return Folder(QFileInfo(file).path());
}

Folder Folder::sealed(const QString& name) {
    Folder folder;
    folder.m_sealedName = name;
    return folder;
}

QString Folder::resolved(const QString& relative) const {
    if (!relative.isEmpty() && !m_sealedName.isEmpty())
        throw FileError(m_sealedName,
                        QCoreApplication::translate("Folder", "names a file, which a received level may not"));
    if (relative.isEmpty() || m_path.isEmpty() || standsAlone(relative))
        return relative;
    return QDir::cleanPath(relative.startsWith('/') ? relative : m_path + '/' + relative);
}

QString Folder::relative(const QString& absolute) const {
    if (m_path.isEmpty() || !QDir::isAbsolutePath(absolute) || absolute.startsWith(':') || m_path.startsWith(':'))
        return absolute;
    const QString path = QDir(m_path).relativeFilePath(absolute);
    return standsAlone(path) && !QDir::isAbsolutePath(path) ? "./" + path : path;
}

} // namespace tw::formats
