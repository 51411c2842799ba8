#pragma once

#include <QString>

namespace tw::formats {

/// The folder of a file, from which the paths in that file count. A Level holds only absolute paths.
class Folder {
public:
    /// With no folder, paths stay as they are.
    Folder() = default;
    explicit Folder(const QString& path);
    static Folder of(const QString& file);
    /// For a level from a stranger, called `name`: resolving any path throws a FileError.
    static Folder sealed(const QString& name);

    const QString& path() const { return m_path; }
    QString resolved(const QString& relative) const;
    QString relative(const QString& absolute) const;

private:
    QString m_path;
    QString m_sealedName;
};

} // namespace tw::formats
