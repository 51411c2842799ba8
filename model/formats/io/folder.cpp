#include "model/formats/io/folder.h"

#include "model/level/file_error.h"

#include <QDir>
#include <QUrl>

namespace tw::formats {
namespace {

/// A Qt resource, a path from another system's drive, or an address such as "https://…" or Tiled's "ext:…".
bool standsAlone(const QString& path) {
    const qsizetype colon = path.indexOf(':');
    return colon >= 0 && !QStringView(path).first(colon).contains('/');
}

/// The existing file whose path differs from this absolute one only in letter case, or nothing.
QString inAnyCase(const QString& path) {
    const QFileInfo file(path);
    if (file.exists() || file.path() == path)
        return path;
    const QString folder = inAnyCase(file.path());
    if (folder.isEmpty())
        return {};
    const QStringList names =
        QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    qsizetype index = names.indexOf(file.fileName());
    for (qsizetype at = 0; at < names.size() && index < 0; ++at)
        if (names[at].compare(file.fileName(), Qt::CaseInsensitive) == 0)
            index = at;
    return index < 0 ? QString() : QDir(folder).filePath(names[index]);
}

} // namespace

QString realPathOf(const QString& path) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (const QString canonical = file.canonicalFilePath(); !canonical.isEmpty() || file.path() == file.filePath())
        return canonical;
    return QDir(realPathOf(file.path())).filePath(file.fileName());
}

Folder::Folder(const QString& path) : m_path(path.isEmpty() ? path : QDir::cleanPath(QDir(path).absolutePath())) {}

Folder Folder::of(const QString& file) {
    Folder folder(QFileInfo(file).path());
    if (const QString real = QFileInfo(realPathOf(file)).path(); real != folder.m_path && !file.startsWith(':'))
        folder.m_realPath = real;
    return folder;
}

Folder Folder::sealed(const QString& name) {
    Folder folder;
    folder.m_sealedName = name;
    return folder;
}

QString Folder::resolved(const QString& link) const {
    if (!link.isEmpty() && !m_sealedName.isEmpty())
        throw FileError(m_sealedName, tr("names a file, which a received level may not"));
    if (link.isEmpty() || m_path.isEmpty())
        return link;
    const bool isAddress = link.startsWith(u"file:", Qt::CaseInsensitive);
    const QString path = QString(isAddress ? QUrl(link).toLocalFile() : link).replace('\\', '/');
    if (path.isEmpty() || standsAlone(path) || path.startsWith(u"//"))
        return link;
    if (path.startsWith('/'))
        return QDir::cleanPath(path);
    const QString plain = QDir::cleanPath(m_path + '/' + path);
    if (m_realPath.isEmpty() || QFileInfo::exists(plain))
        return plain;
    const QString real = QDir::cleanPath(m_realPath + '/' + path);
    // A missing file is where writing its link again gives the same link.
    return QFileInfo::exists(real) || relative(plain) != QDir::cleanPath(path) ? real : plain;
}

QString Folder::found(const QString& link, QStringList& warnings) const {
    const QString path = resolved(link);
    if (!QDir::isAbsolutePath(path) || standsAlone(path) || QFileInfo::exists(path))
        return path;
    const QString other = inAnyCase(path);
    if (other.isEmpty())
        return path;
    warnings.append(tr("the link “%1” has another letter case than the file %2, which some systems will not find")
                        .arg(link, QDir::toNativeSeparators(other)));
    return other;
}

QString Folder::relative(const QString& absolute) const {
    if (m_path.isEmpty() || !QDir::isAbsolutePath(absolute) || absolute.startsWith(':') || m_path.startsWith(':') ||
        absolute.startsWith(u"//"))
        return absolute;
    QString path = QDir(m_path).relativeFilePath(absolute);
    if (!m_realPath.isEmpty() && realPathOf(m_realPath + '/' + path) != realPathOf(absolute))
        path = QDir(m_realPath).relativeFilePath(realPathOf(absolute));
    return standsAlone(path) && !QDir::isAbsolutePath(path) ? "./" + path : path;
}

} // namespace tw::formats
