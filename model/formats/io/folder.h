#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace tw::formats {

/// The folder of a file, from which the paths in that file count. A Level holds only absolute paths.
class Folder {
    Q_DECLARE_TR_FUNCTIONS(Folder)

public:
    /// With no folder, paths stay as they are.
    Folder() = default;
    explicit Folder(const QString& path);
    static Folder of(const QString& file);
    /// For a level from a stranger, called `name`: resolving any path throws a FileError.
    static Folder sealed(const QString& name);

    const QString& path() const { return m_path; }
    /// Also takes backslashes and `file:` addresses.
    QString resolved(const QString& link) const;
    /// The same for a file that is needed. One whose name has another letter case is found too, with a warning.
    QString found(const QString& link, QStringList& warnings) const;
    QString relative(const QString& absolute) const;

private:
    QString m_path;
    /// Where the file really lies, if a symbolic link leads there. For the system, ".." counts from here.
    QString m_realPath;
    QString m_sealedName;
};

/// The same text for all names of one file, whether or not it exists yet.
QString realPathOf(const QString& path);

} // namespace tw::formats
