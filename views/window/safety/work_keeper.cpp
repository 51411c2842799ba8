#include "views/window/safety/work_keeper.h"

#include "model/formats/level_io.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/window/main_window.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTimer>

namespace tw {

WorkKeeper::WorkKeeper(MainWindow& window, const QString& folder, std::chrono::milliseconds delay)
    : m_delay(delay), m_store(folder) {
    moveTo(window);
    connect(
        &m_store, &RecoveryStore::failed, this,
        [this](int slot, const QString& reason) {
            for (EditorTab* tab : m_window->tabs())
                if (m_slots.value(&tab->open()) == slot)
                    tab->showWarnings({tr("Unsaved work cannot be copied for recovery. %1").arg(reason)});
        },
        Qt::QueuedConnection);
}

QString WorkKeeper::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void WorkKeeper::moveTo(MainWindow& window) {
    m_window = &window;
    connect(&window, &MainWindow::tabAdded, this, &WorkKeeper::follow);
}

void WorkKeeper::follow(EditorTab* tab) {
    const OpenLevel* open = &tab->open();
    if (m_slots.contains(open))
        return;
    m_slots.insert(open, m_nextSlot++);
    Document* document = &tab->document();
    auto* wait = new QTimer(document);
    wait->setSingleShot(true);
    // Not restarted by each edit, or someone who never stops painting would never be covered.
    const auto soon = [this, wait] {
        if (!wait->isActive())
            wait->start(m_delay);
    };
    connect(document, &Document::changed, this, soon);
    connect(document, &Document::modifiedChanged, this,
            [this, open, soon] { open->document.isModified() ? soon() : keep(*open); });
    connect(wait, &QTimer::timeout, this, [this, open] { keep(*open); });
    connect(document, &QObject::destroyed, this, [this, open] { m_store.forget(m_slots.take(open)); });
}

void WorkKeeper::keep(const OpenLevel& open) {
    const Document& document = open.document;
    if (!document.isModified())
        return m_store.forget(m_slots[&open]);
    Rescue rescue{document.level(), open.path, open.format};
    for (const TilesetRef& used : document.level().tilesets)
        if (used.tileset->origin == Tileset::Origin::External && document.wasEdited(*used.tileset))
            rescue.editedTilesets.insert(used.firstGid);
    m_store.keep(m_slots[&open], std::move(rescue));
}

void WorkKeeper::offerRecovery() {
    std::vector<std::pair<QString, Rescue>> found;
    QStringList lines;
    for (const QString& file : m_store.claimOrphans()) {
        if (!m_window->files().attempt(tr("Cannot Recover"), [&] {
                found.emplace_back(file, RecoveryStore::read(file, m_window->workspace().games));
            }))
            continue;
        const Rescue& rescue = found.back().second;
        const QString name = !rescue.path.isEmpty()        ? QDir::toNativeSeparators(rescue.path)
                             : rescue.level.name.isEmpty() ? tr("Untitled")
                                                           : rescue.level.name;
        lines.append(tr("%1 (%2)").arg(name, QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat)));
    }
    if (found.empty())
        return;
    QMessageBox box(QMessageBox::NoIcon, tr("Recover Unsaved Work"),
                    tr("Tilewright ended before this work was saved:") + "\n\n" + lines.join('\n'), {}, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(themedIcon("history").pixmap(40, 40));
    QPushButton* take = box.addButton(tr("Recover"), QMessageBox::AcceptRole);
    const QPushButton* drop = box.addButton(tr("Discard"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(tr("Ask Next Time"), QMessageBox::RejectRole));
    box.setDefaultButton(take);
    box.exec();
    for (auto& [file, rescue] : found) {
        if (box.clickedButton() == take)
            recover(file, std::move(rescue));
        else if (box.clickedButton() == drop)
            QFile::remove(file);
    }
}

/// The work becomes an edit of its file as that is now, so Undo shows what was saved.
void WorkKeeper::recover(const QString& file, Rescue rescue) {
    Level saved = rescue.level;
    try {
        if (Level onDisk = readLevel(rescue.path, m_window->workspace().games).level; onDisk.game == saved.game)
            saved = std::move(onDisk);
    } catch (const FileError&) { // It was never saved, or is gone: the recovered work is all that there is.
    }
    // A tab of the same file that has no edits of its own gives way.
    for (EditorTab* other : m_window->tabs())
        if (!rescue.path.isEmpty() && other->open().path == rescue.path && !other->document().isModified())
            m_window->closeTab(other);
    EditorTab& tab = *m_window->addTab(std::move(saved));
    m_window->files().attach(tab, rescue.path, rescue.format);
    tab.document().edit(tr("Recover"), [&rescue](Level& level) { level = rescue.level; });
    if (!tab.document().isModified())
        tab.document().history().resetClean();
    keep(tab.open());
    if (m_store.flush())
        QFile::remove(file);
    m_window->refresh();
}

} // namespace tw
