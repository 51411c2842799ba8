#include "model/formats/io/file_watcher.h"

#include <QFileInfo>

namespace tw {
namespace {

QString nearestFolderOf(const QString& path) {
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && folder.absolutePath() != folder.filePath())
        folder.setFile(folder.absolutePath());
    return folder.filePath();
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
    return {file.size(), file.lastModified().toUTC(), file.metadataChangeTime().toUTC()};
}

FileWatcher::FileWatcher() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::look);
    connect(&m_system, &QFileSystemWatcher::fileChanged, this, &FileWatcher::lookSoon);
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, [this](const QString& folder) {
        for (const QString& watched : std::as_const(m_folders))
            if (watched == folder || (watched.startsWith(folder) && !m_system.directories().contains(watched)))
                m_unreported.insert(watched);
        lookSoon();
    });
}

void FileWatcher::watch(const QSet<QString>& paths) {
    for (const QString& path : paths) {
        if (path.isEmpty() || path.startsWith(':') || m_stamps.contains(path))
            continue;
        m_stamps.insert(path, FileStamp::of(path));
        lookSoon();
    }
}

void FileWatcher::keepOnly(const QSet<QString>& paths) {
    if (m_stamps.removeIf([&paths](const auto& file) { return !paths.contains(file.key()); }) > 0)
        lookSoon();
}

void FileWatcher::watchFolders(const QSet<QString>& folders) {
    m_folders = folders;
    arm();
}

/// The delay is not started afresh, or a folder that is always busy would never be looked at.
void FileWatcher::lookSoon() {
    if (!m_delay.isActive())
        m_delay.start();
}

/// Has the system watch each file that is there, and the nearest folder of each. True if any of them is new.
bool FileWatcher::arm() {
    QSet<QString> wanted;
    for (const QString& folder : std::as_const(m_folders))
        wanted.insert(QFileInfo(folder).isDir() ? folder : nearestFolderOf(folder));
    for (auto file = m_stamps.cbegin(); file != m_stamps.cend(); ++file) {
        wanted.insert(nearestFolderOf(file.key()));
        if (file->exists())
            wanted.insert(file.key());
    }
    for (const QString& path : m_system.files() + m_system.directories())
        if (!wanted.remove(path))
            m_system.removePath(path);
    return !wanted.isEmpty() && m_system.addPaths(wanted.values()).size() < wanted.size();
}

void FileWatcher::look() {
    QSet<QString> moved;
    for (auto file = m_stamps.begin(); file != m_stamps.end(); ++file) {
        const FileStamp now = FileStamp::of(file.key());
        if (now != *file)
            moved.insert(file.key());
        *file = now;
    }
    // The system follows a file or folder that is moved away, and not the one that takes its name.
    for (const QString& path : std::as_const(moved))
        m_system.removePaths({path, QFileInfo(path).absolutePath()});
    const bool watchesMore = arm();
    m_unreported += moved;
    if (watchesMore || !moved.isEmpty())
        lookSoon();
    if (!moved.isEmpty() || m_unreported.isEmpty())
        return;
    const QSet<QString> paths = m_unreported;
    m_unreported.clear();
    emit changed(paths);
}

} // namespace tw
