#include "views/window/safety/work_keeper.h"

#include "model/edit/recovery/recover.h"
#include "views/canvas/difference_marks.h"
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

namespace tw {

WorkKeeper::WorkKeeper(MainWindow& window, const QString& folder, std::chrono::milliseconds delay)
    : m_window(&window), m_keeper(window.documents(), folder, delay) {
    connect(&m_keeper, &RecoveryKeeper::failed, this, [this](const FileDocument* document, const QString& reason) {
        for (EditorTab* tab : m_window->tabsUsing(*document))
            tab->showWarningsUntilSaved({tr("Unsaved work cannot be copied for recovery. %1").arg(reason)}, *document);
    });
}

QString WorkKeeper::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void WorkKeeper::offerRecovery() {
    std::vector<Orphan> found;
    QStringList lines;
    for (const QString& file : m_keeper.store().claimOrphans()) {
        if (!m_window->files().attempt(tr("Cannot Recover"), [&] {
                found.push_back({file, RecoveryStore::read(file, m_window->workspace().games)});
            }))
            continue;
        const Rescue& rescue = found.back().rescue;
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
    if (box.clickedButton() == take)
        recoverAll(std::move(found));
    else if (box.clickedButton() == drop)
        for (const Orphan& orphan : found)
            QFile::remove(orphan.file);
}

void WorkKeeper::recoverAll(std::vector<Orphan> orphans) {
    // What others use comes first.
    std::ranges::stable_sort(orphans, {}, [](const Orphan& orphan) {
        return std::pair(orphan.rescue.kind == DocumentKind::Level, orphan.rescue.kind);
    });
    std::vector<Recovered> works;
    QStringList taken;
    for (Orphan& orphan : orphans) {
        Recovered work = recover(m_window->documents(), std::move(orphan.rescue));
        if (!work.document) {
            showFailure(m_window, tr("Cannot Recover"), work.notes.join('\n'));
            continue;
        }
        works.push_back(std::move(work));
        taken.append(orphan.file);
    }
    std::stable_partition(works.begin(), works.end(),
                          [](const Recovered& work) { return work.document->kind() == DocumentKind::Level; });
    for (const Recovered& work : works) {
        if (work.document->kind() != DocumentKind::Level && work.notes.isEmpty() &&
            !m_window->tabsUsing(*work.document).isEmpty())
            continue;
        EditorTab& tab = *m_window->showDocument(work.document);
        tab.showWarningsUntilSaved(work.notes, *work.document);
        if (work.document->hasRival() && !work.notes.isEmpty() && tab.kind() != DocumentKind::Tileset)
            DifferenceMarks::of(tab.canvas(), m_window->workspace().images)
                .compareWith(DifferenceMarks::Against::LastSave);
    }
    if (m_keeper.keepAll())
        for (const QString& file : taken)
            QFile::remove(file);
    m_window->refresh();
}

} // namespace tw
