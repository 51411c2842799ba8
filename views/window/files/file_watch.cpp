#include "views/window/files/file_watch.h"

#include "views/panels/common/panel_parts.h"
#include "views/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

namespace tw {

FileWatch::FileWatch(MainWindow& window) : m_window(window) {
    m_later.setSingleShot(true);
    m_later.setInterval(200);
    connect(&m_later, &QTimer::timeout, this, &FileWatch::look);
    connect(&window.documents(), &Documents::filesTouched, this, [this] {
        if (!m_later.isActive())
            m_later.start();
    });
}

/// Not from inside a dialog or a command that waits, nor in mid-stroke, nor while the changes may be our own.
bool FileWatch::mustWait() const {
    return QApplication::activeModalWidget() || QApplication::overrideCursor() ||
           m_window.documents().saver().isBusy() ||
           std::ranges::any_of(m_window.documents().all(), &FileDocument::hasDraft);
}

void FileWatch::look() {
    if (mustWait())
        return m_later.start();
    for (const auto& document : m_window.documents().all())
        lookAt(*document);
}

void FileWatch::lookAt(FileDocument& document) {
    const std::optional<FileDocument::OnDisk> news = document.noticeFile();
    if (!news)
        return;
    if (news == FileDocument::OnDisk::Gone)
        return warn(
            document,
            {tr("%1 is no longer there. It stays open here, unsaved.").arg(QDir::toNativeSeparators(document.path()))});
    if (m_warned.remove(document.path()))
        for (EditorTab* tab : m_window.tabsUsing(document))
            tab->showWarnings({});
    if (news == FileDocument::OnDisk::Same)
        return;
    const QString question =
        tr("Another program has changed “%1”, which also has unsaved edits here. Reloading can be undone.")
            .arg(QFileInfo(document.path()).fileName());
    if (document.hasEdits() && !confirm(&m_window, question, tr("Reload")))
        return;
    try {
        m_window.files().reloadDocument(document);
    } catch (const FileError& error) {
        warn(document, {error.text(), tr("That file has changed and cannot be read, so this is its earlier version.")});
    }
}

void FileWatch::warn(const FileDocument& document, const QStringList& lines) {
    m_warned.insert(document.path());
    for (EditorTab* tab : m_window.tabsUsing(document))
        tab->showWarningsUntilSaved(lines, document);
}

} // namespace tw
