#include "views/window/files/level_files.h"

#include "views/convert/import_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/dialogs/new_level_dialog.h"
#include "views/window/dialogs/tileset_dialogs.h"
#include "views/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSettings>

namespace tw {

bool LevelFiles::attempt(const QString& title, const std::function<void()>& work) {
    try {
        QApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(&QApplication::restoreOverrideCursor);
        work();
        return true;
    } catch (const FileError& error) {
        showFailure(&m_window, title, error.text());
        return false;
    }
}

QStringList LevelFiles::recent() {
    return QSettings().value("recent").toStringList();
}

void LevelFiles::noteRecent(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList paths = recent();
    paths.removeAll(path);
    QSettings().setValue("recent", (QStringList(path) + paths).mid(0, mostRecent));
    emit recentChanged();
}

QString LevelFiles::folder() const {
    EditorTab* tab = m_window.currentTab();
    const QString near = tab && !tab->path().isEmpty() ? tab->path() : recent().value(0);
    return near.isEmpty() ? QDir::currentPath() : QFileInfo(near).path();
}

void LevelFiles::askToOpen() {
    QStringList filters = readableNameFilters();
    filters.first().insert(filters.first().lastIndexOf(')'), " *.tsx *.tsj *.tx *.tj");
    filters += {tilesetNameFilter(), templateNameFilter()};
    openAll(QFileDialog::getOpenFileNames(&m_window, tr("Open"), folder(), filters.join(";;")));
}

EditorTab* LevelFiles::levelTab() const {
    EditorTab* tab = m_window.currentTab();
    return tab && tab->kind() == DocumentKind::Level ? tab : nullptr;
}

void LevelFiles::openAll(const QStringList& paths) {
    for (const QString& path : paths) {
        std::shared_ptr<const GameDefinition> game;
        if (QFileInfo(path).fileName() == u"game.json") {
            if (attempt(tr("Cannot Open"), [&] { game = m_window.workspace().games.load(path); }))
                askForNewLevel(m_window, game);
        } else if (levelTab() && isImageFile(path)) {
            addLinkedFile(m_window, *levelTab(), path);
        } else {
            open(path);
        }
    }
}

void LevelFiles::takeDropped(const QStringList& paths) {
    for (const QString& path : paths)
        if (!levelTab() || !addLinkedFile(m_window, *levelTab(), path))
            openAll({path});
}

EditorTab* LevelFiles::open(const QString& path) {
    m_window.saving().wait();
    const bool isSample = path.startsWith(':');
    const QString absolute = isSample ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const DocumentKind kind = documentKindOf(absolute);
    EditorTab* tab = kind == DocumentKind::Level ? openLevels(absolute) : openLinkedFile(absolute, kind);
    if (tab && !isSample)
        noteRecent(absolute);
    m_window.refresh();
    return tab;
}

EditorTab* LevelFiles::openLinkedFile(const QString& path, DocumentKind kind) {
    std::shared_ptr<Document> document;
    attempt(tr("Cannot Open"), [&] {
        if (kind == DocumentKind::Tileset)
            document = m_window.documents().tileset(path);
        else
            document = m_window.documents().objectTemplate(path);
    });
    return document ? m_window.showDocument(document) : nullptr;
}

EditorTab* LevelFiles::openLevels(const QString& path) {
    Documents& documents = m_window.documents();
    for (const auto& document : documents.ofFile<Document>(path))
        if (document->format() != LdtkFormat) // Of a project, other levels may be wanted.
            return m_window.showDocument(document);
    const FileStamp stamp = FileStamp::of(path);
    std::vector<LoadedLevel> levels;
    if (!attempt(tr("Cannot Open"), [&] {
            levels = ImportDialog::read(path, documents.games(), {.skipsUnknownCodes = true, .keepsOriginal = true});
        }))
        return nullptr;
    const bool isWholeFile = levels.size() <= 1;
    const bool isSample = path.startsWith(':');
    EditorTab* first = nullptr;
    for (const LoadedLevel& loaded : ImportDialog::choose(path, std::move(levels), documents.games(), &m_window)) {
        const bool hasFile = !isSample && (isWholeFile || loaded.format == LdtkFormat);
        EditorTab* tab =
            m_window.showDocument(hasFile ? documents.level(path, loaded, stamp) : documents.newLevel(loaded.level));
        if (isSample)
            tab->open().sampleName = tab->level().name;
        tab->showWarnings(loaded.warnings);
        first = first ? first : tab;
    }
    if (first)
        m_window.showTab(first);
    return first;
}

void LevelFiles::reload(EditorTab& tab) {
    m_window.saving().wait();
    attempt(tr("Cannot Reload"), [&] { reloadDocument(tab.document()); });
}

void LevelFiles::reloadDocument(FileDocument& document) {
    EditorTab* tab = m_window.tabOf(document);
    try {
        const QStringList warnings = document.reload();
        if (tab)
            tab->showWarnings(warnings);
    } catch (const Document::OtherGame&) {
        // The panels follow from the game's definition, so another one needs another tab.
        QTimer::singleShot(0, this, [this, closing = QPointer(tab), path = document.path()] {
            if (!closing)
                return;
            if (!closing->document().hasEdits()) // That it differs from its file is not worth a question.
                closing->document().setFile(closing->document().file());
            if (m_window.closeTab(closing))
                open(path);
        });
    }
}

} // namespace tw
