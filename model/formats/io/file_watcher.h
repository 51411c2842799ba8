#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace tw {

/// Tells one version of a file from the next, without reading it.
struct FileStamp {
    qint64 size = -1; ///< Negative where there is no such file.
    QDateTime modified;
    QDateTime touched; ///< Tools that copy files keep `modified`, but cannot keep this.

    static FileStamp of(const QString& path);
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

/// Reports files that change, vanish or appear, also when they are replaced or their folders come and go.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// Each is reported once it differs from what it is now.
    void watch(const QSet<QString>& paths);
    void keepOnly(const QSet<QString>& paths);
    /// Each is reported when something comes into it or leaves it. These take the place of earlier folders.
    void watchFolders(const QSet<QString>& folders);

signals:
    /// Comes once the files have been left alone for a moment.
    void changed(const QSet<QString>& paths);

private:
    void lookSoon();
    void look();
    bool arm();

    QHash<QString, FileStamp> m_stamps;
    QSet<QString> m_folders;
    QSet<QString> m_unreported;
    QFileSystemWatcher m_system;
    QTimer m_delay;
};

} // namespace tw
