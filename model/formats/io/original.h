#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <memory>

namespace tw {

struct Level;

/// A file's bytes as they were read or last written. A save that is given them changes only what was edited.
/// A copy is cheap, and may go to another thread.
class Original {
    Q_DECLARE_TR_FUNCTIONS(Original)

public:
    /// That of something that has no file yet.
    Original() = default;
    Original(QString path, QByteArray bytes, std::shared_ptr<const Level> savedLevel = nullptr);
    /// Throws a FileError.
    static Original read(const QString& path);

    bool isNull() const { return m_path.isEmpty(); }
    /// The links in the bytes count from this file's folder.
    const QString& path() const { return m_path; }
    /// Takes a moment for a large file that was compacted.
    QByteArray bytes() const;
    qsizetype size() const { return m_size; }
    /// The level that a save wrote into it, which knows the ids of the parts that the file gives none. Null otherwise.
    const Level* savedLevel() const { return m_savedLevel.get(); }

    /// The version that a row of saves began with. Each save builds on that one, so what one save removed and Undo
    /// brought back is spelled as it was.
    const Original& opened() const { return m_opened ? *m_opened : *this; }
    /// What a save has made of this file.
    Original followedBy(Original saved) const;

    /// For keeping: the bytes of a large file are compressed on another thread.
    Original compacted() const;

private:
    struct Store;

    QString m_path;
    qsizetype m_size = 0;
    std::shared_ptr<Store> m_store;
    std::shared_ptr<const Level> m_savedLevel;
    std::shared_ptr<const Original> m_opened;
};

} // namespace tw
