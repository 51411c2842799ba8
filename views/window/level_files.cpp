#include "views/window/level_files.h"

#include "model/edit/tilesets/file_follower.h"
#include "model/formats/level_io.h"
#include "views/convert/import_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/dialogs/new_level_dialog.h"
#include "views/window/dialogs/tileset_dialogs.h"
#include "views/window/main_window.h"
#include "views/window/safety/file_watch.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

namespace tw {
namespace {

/// The external tilesets that were edited since the last save, which are saved with the level.
std::vector<std::shared_ptr<const Tileset>> editedTilesets(const Document& document) {
    std::vector<std::shared_ptr<const Tileset>> edited;
    for (const TilesetRef& used : document.level().tilesets)
        if (used.tileset->origin == Tileset::Origin::External && document.wasEdited(*used.tileset))
            edited.push_back(used.tileset);
    return edited;
}

} // namespace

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
    const QString near = tab && !tab->open().path.isEmpty() ? tab->open().path : recent().value(0);
    return near.isEmpty() ? QDir::currentPath() : QFileInfo(near).path();
}

void LevelFiles::askToOpen() {
    openAll(QFileDialog::getOpenFileNames(&m_window, tr("Open"), folder(), readableNameFilters().join(";;")));
}

void LevelFiles::openAll(const QStringList& paths) {
    for (const QString& path : paths) {
        std::shared_ptr<const GameDefinition> game;
        if (QFileInfo(path).fileName() == u"game.json") {
            if (attempt(tr("Cannot Open"), [&] { game = m_window.workspace().games.load(path); }))
                askForNewLevel(m_window, game);
        } else if (EditorTab* tab = m_window.currentTab(); !tab || !addLinkedFile(m_window, *tab, path)) {
            open(path);
        }
    }
}

EditorTab* LevelFiles::open(const QString& path) {
    const bool isSample = path.startsWith(':');
    const QString absolute = isSample ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    for (EditorTab* tab : m_window.tabs()) {
        if (QFileInfo::exists(absolute) && QFileInfo(tab->open().path) == QFileInfo(absolute)) {
            m_window.showTab(tab);
            return tab;
        }
    }
    std::vector<LoadedLevel> levels;
    if (!attempt(tr("Cannot Open"),
                 [&] { levels = readLevels(absolute, m_window.workspace().games, {.skipsUnknownCodes = true}); }))
        return nullptr;
    const bool isWholeFile = levels.size() == 1;
    levels = ImportDialog::choose(absolute, std::move(levels), m_window.workspace().games, &m_window);
    if (levels.empty())
        return nullptr;
    EditorTab* first = nullptr;
    for (LoadedLevel& loaded : levels) {
        EditorTab* tab = m_window.addTab(std::move(loaded.level));
        if (isSample)
            tab->open().sampleName = tab->level().name;
        else if (isWholeFile)
            attach(*tab, absolute, loaded.format);
        tab->showWarnings(loaded.warnings);
        first = first ? first : tab;
    }
    if (!isSample)
        noteRecent(absolute);
    m_window.showTab(first);
    m_window.refresh();
    return first;
}

void LevelFiles::attach(EditorTab& tab, const QString& path, Format format) {
    tab.open().path = path;
    tab.open().format = format;
    auto* watch = tab.findChild<FileWatch*>();
    (watch ? watch : new FileWatch(tab, *this))->settle();
}

void LevelFiles::reload(EditorTab& tab) {
    const QString path = tab.open().path;
    LoadedLevel loaded;
    if (!attempt(tr("Cannot Reload"), [&] { loaded = readLevel(path, m_window.workspace().games); }))
        return;
    // The panels follow from the game's definition, so another one needs another tab.
    if (loaded.level.game != tab.level().game) {
        if (m_window.closeTab(&tab))
            open(path);
        return;
    }
    attach(tab, path, loaded.format);
    tab.document().edit(tr("Reload"), [&loaded](Level& level) { level = loaded.level; });
    tab.document().markSaved();
    tab.showWarnings(loaded.warnings);
}

std::optional<OpenLevel::Export> LevelFiles::askForTarget(EditorTab& tab, const QString& title,
                                                          const std::vector<Format>& formats, Format first) {
    QStringList filters;
    for (const Format format : formats)
        filters.append(infoOf(format).nameFilter());
    const QString stem = tab.open().path.isEmpty()
                             ? tab.title().toLower().replace(QRegularExpression(R"([\s/\\:*?"<>|]+)"), "-")
                             : stemOf(tab.open().path);
    QFileDialog dialog(&m_window, title, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto chosen = [&] {
        return infoOf(formats[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))]);
    };
    const auto suggest = [&](const QString& name) {
        dialog.setDefaultSuffix(chosen().endings.first().mid(1));
        dialog.selectFile(name + chosen().endings.first());
    };
    dialog.selectNameFilter(infoOf(first).nameFilter());
    suggest(stem);
    connect(&dialog, &QFileDialog::filterSelected, this, [&] { suggest(stemOf(dialog.selectedFiles().value(0))); });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    // A typed ending counts for more than the chosen filter, unless that filter has it too.
    const QString path = dialog.selectedFiles().first();
    const std::optional<Format> named = formatOfFileName(path);
    const bool fitsFilter = std::ranges::any_of(
        chosen().endings, [&path](const QString& ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
    const Format format = !named || (fitsFilter && named != Format::Level) ? chosen().format : *named;
    if (std::ranges::find(formats, format) != formats.end() && (named || fitsFilter))
        return OpenLevel::Export{path, format};
    showFailure(&m_window, title,
                named ? tr("That format cannot hold the whole level. Use Export for it, or save as one of: %1")
                            .arg(filters.join(", "))
                      : tr("The name must end as one of: %1").arg(filters.join(", ")));
    return std::nullopt;
}

bool LevelFiles::write(EditorTab& tab, const OpenLevel::Export& target) {
    tab.canvas().finishStroke();
    reloadTilesets(tab.document());
    if (!attempt(tr("Cannot Save"), [&] {
            writeLevel(tab.level(), target.path, target.format,
                       {.strict = true, .tilesets = editedTilesets(tab.document())});
        }))
        return false;
    if (target.path != tab.open().path)
        tab.open().lastExport.reset();
    attach(tab, target.path, target.format);
    tab.document().markSaved();
    noteRecent(target.path);
    m_window.refresh();
    return true;
}

bool LevelFiles::save(EditorTab& tab) {
    const OpenLevel& open = tab.open();
    if (open.path.isEmpty() || !canSaveAs(tab.level(), open.format))
        return saveAs(tab);
    // It may be a drive that is not mounted, and a save there would go to the wrong disk.
    if (const QDir home = QFileInfo(open.path).dir(); !home.exists()) {
        showFailure(&m_window, tr("Cannot Save"),
                    tr("The folder %1 is no longer there. Use Save As.").arg(QDir::toNativeSeparators(home.path())));
        return false;
    }
    const auto* watch = tab.findChild<FileWatch*>();
    if (watch && watch->hasChanged() &&
        !confirm(&m_window, tr("Another program has changed “%1” since it was read.").arg(tab.title()),
                 tr("Overwrite")))
        return false;
    return write(tab, {open.path, open.format});
}

bool LevelFiles::saveAs(EditorTab& tab) {
    std::vector<Format> formats;
    for (const FormatInfo& info : allFormats())
        if (canSaveAs(tab.level(), info.format))
            formats.push_back(info.format);
    const Format usual = tab.open().path.isEmpty() && !tab.level().game ? Format::Tmx : tab.open().format;
    const auto target =
        askForTarget(tab, tr("Save As"), formats, std::ranges::count(formats, usual) > 0 ? usual : Format::Level);
    return target && write(tab, *target);
}

bool LevelFiles::writeExport(EditorTab& tab, const OpenLevel::Export& target) {
    Written written;
    const auto spareOwnFile = [own = QFileInfo(tab.open().path)](const QString& path) {
        if (own.exists() && QFileInfo(path) == own)
            throw FileError(path, tr("this is the level's own file; export under another name"));
    };
    if (!attempt(tr("Cannot Export"), [&] {
            written = writeLevel(tab.level(), target.path, target.format, {.files = {.claim = spareOwnFile}});
        }))
        return false;
    tab.open().lastExport = target;
    tab.showWarnings(written.leftOut.isEmpty()
                         ? QStringList()
                         : QStringList(tr("Left out of the export: %1").arg(written.leftOut.join("; "))));
    tab.showNotice(tr("Exported to %1").arg(QDir::toNativeSeparators(target.path)));
    return true;
}

bool LevelFiles::exportAgain(EditorTab& tab) {
    return tab.open().lastExport ? writeExport(tab, OpenLevel::Export(*tab.open().lastExport)) : exportAs(tab);
}

bool LevelFiles::exportAs(EditorTab& tab) {
    std::vector<Format> formats;
    for (const FormatInfo& info : allFormats())
        if (info.canWrite)
            formats.push_back(info.format);
    const Format usual = tab.open().format == Format::Tmx ? Format::Tmj : Format::Tmx;
    const auto target =
        askForTarget(tab, tr("Export"), formats, tab.open().lastExport ? tab.open().lastExport->format : usual);
    return target && writeExport(tab, *target);
}

bool LevelFiles::mayDiscard(EditorTab& tab) {
    finishTyping(m_window);
    if (!tab.document().isModified())
        return true;
    m_window.showTab(&tab);
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(tab.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(themedIcon("warning", colorOf(Tone::Warning, box.palette())).pixmap(40, 40));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab));
}

} // namespace tw
