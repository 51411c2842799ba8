#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace tw {

class EditorTab;
class LevelFiles;

/// Notices when another program changes a tab's file. With no edits here it reloads, and otherwise it asks.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// The tab owns it.
    FileWatch(EditorTab& tab, LevelFiles& files);

    /// Takes the file as it is now for the one that the tab holds.
    void settle();
    /// Whether the file is there, and no longer the one that was read or written.
    bool hasChanged() const;

private:
    using Version = std::pair<QDateTime, qint64>;

    Version versionNow() const;
    void watch();
    void check();

    EditorTab& m_tab;
    LevelFiles& m_files;
    Version m_version;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace tw
