#include "views/window/safety/file_watch.h"

#include "views/panels/common/panel_parts.h"
#include "views/window/editor_tab.h"
#include "views/window/level_files.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

namespace tw {

FileWatch::FileWatch(EditorTab& tab, LevelFiles& files) : QObject(&tab), m_tab(tab), m_files(files) {
    // The other program may write in pieces, or remove the file and then put a new one there.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &FileWatch::check);
}

FileWatch::Version FileWatch::versionNow() const {
    const QFileInfo file(m_tab.open().path);
    return file.exists() ? Version(file.lastModified(), file.size()) : Version();
}

void FileWatch::watch() {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (const QString& path : {m_tab.open().path, QFileInfo(m_tab.open().path).path()})
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void FileWatch::settle() {
    m_version = versionNow();
    watch();
}

bool FileWatch::hasChanged() const {
    return versionNow() != m_version && versionNow() != Version();
}

void FileWatch::check() {
    // Not from inside another dialog, or in mid-stroke.
    if (versionNow() != m_version && (QApplication::activeModalWidget() || m_tab.document().hasDraft()))
        return m_quiet.start();
    if (versionNow() == m_version)
        return watch();
    settle();
    if (m_version == Version()) {
        m_tab.document().history().resetClean();
        return m_tab.showWarnings({tr("%1 is no longer there. It stays open here, unsaved.")
                                       .arg(QDir::toNativeSeparators(m_tab.open().path))});
    }
    const QString question =
        tr("Another program has changed “%1”, which also has unsaved edits here. Reloading can be undone.")
            .arg(m_tab.title());
    if (m_tab.document().isModified() && !confirm(m_tab.window(), question, tr("Reload")))
        return m_tab.document().history().resetClean();
    // Later, since a reload may close the tab, and this with it.
    QTimer::singleShot(0, &m_files, [&files = m_files, tab = QPointer(&m_tab)] {
        if (tab)
            files.reload(*tab);
    });
}

} // namespace tw
