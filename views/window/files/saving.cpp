#include "views/window/files/saving.h"

#include "model/edit/documents/tileset_users.h"
#include "model/edit/structure/fixes.h"
#include "model/formats/io/folder.h"
#include "model/play/wording.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/dialogs/fix_dialog.h"
#include "views/window/files/awaiting.h"
#include "views/window/main_window.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>

namespace tw {

void Saving::Plan::add(FileDocument& document) {
    for (FileDocument* each : document.withLinks())
        if ((each == &document || each->hasEdits()) && !documents.contains(each))
            documents.append(each);
}

bool Saving::Plan::savesInPlace(FileDocument* document) const {
    return !targets.contains(document) || alsoInPlace.contains(document);
}

bool Saving::Plan::replaces(const QString& path) const {
    const QString identity = formats::realPathOf(path);
    return std::ranges::any_of(
        targets, [&identity](const Target& target) { return formats::realPathOf(target.path) == identity; });
}

QStringList Saving::Plan::leftBehind() const {
    QStringList paths;
    for (auto target = targets.cbegin(); target != targets.cend(); ++target) {
        const auto* document = static_cast<const Document*>(target.key());
        const QString& path = document->path();
        if (document->kind() == DocumentKind::Level && !path.isEmpty() && path != target->path &&
            std::ranges::count(documents, path, &FileDocument::path) == 1)
            paths.append(path);
    }
    return paths;
}

bool Saving::wait() {
    return m_window.documents().saver().wait();
}

/// A save builds on the files that the one before it wrote, so it must come after that.
bool Saving::postpone(const std::function<void()>& again) {
    Saver& saver = m_window.documents().saver();
    if (saver.isBusy())
        connect(&saver, &Saver::finished, this, again, Qt::SingleShotConnection);
    return saver.isBusy();
}

void Saving::save(EditorTab& tab) {
    const QPointer<EditorTab> saved = &tab;
    const auto again = [this, saved] {
        if (saved)
            save(*saved);
    };
    if (postpone(again))
        return;
    if (tab.path().isEmpty())
        return saveAs(tab);
    tab.canvas().finishStroke();
    Plan plan;
    plan.add(tab.document());
    start(std::move(plan), [this, saved](const Saver::Outcome& outcome) {
        if (saved && outcome.unfitPath == saved->path())
            saveAs(*saved);
        else if (!outcome.isDone())
            showFailure(&m_window, tr("Cannot Save"), outcome.failure);
    });
}

void Saving::saveWithoutTab(FileDocument& document) {
    wait();
    Plan plan;
    plan.add(document);
    start(std::move(plan));
}

std::optional<Target> Saving::askWhereToSave(EditorTab& tab) {
    const QString title = tr("Save As");
    tab.canvas().finishStroke();
    std::optional<Target> target;
    if (tab.kind() == DocumentKind::Level) {
        std::vector<Format> formats;
        awaitWork([&formats, level = tab.level()] {
            for (const Format format : levelFormats())
                if (canSaveAs(level, format))
                    formats.push_back(format);
        });
        const Format usual = tab.path().isEmpty() && !tab.level().game ? TmxFormat : tab.document().format();
        target =
            askForTarget(m_window, tab, title, formats, std::ranges::count(formats, usual) > 0 ? usual : LevelFormat);
    } else if (const QString path =
                   askForLinkedTarget(m_window, title, tab.kind(), QFileInfo(tab.path()).completeBaseName());
               !path.isEmpty()) {
        target = {path, tab.document().format()};
    }
    if (!target)
        return target;
    const auto open = m_window.documents().ofFile(target->path);
    if (std::ranges::any_of(open, [&tab](const auto& document) { return document.get() == &tab.document(); })) {
        target->path = tab.path();
    } else if (!open.empty()) {
        showFailure(&m_window, title,
                    FileError(target->path, tr("is open here; close it first, or choose another name")).text());
        return std::nullopt;
    }
    if (tab.path().isEmpty())
        tab.document().edit(title, [&](Level& level) { anchorPaths(level, QFileInfo(target->path).path()); });
    return target;
}

void Saving::saveAs(EditorTab& tab) {
    wait();
    const std::optional<Target> target = askWhereToSave(tab);
    if (!target)
        return;
    Plan plan;
    plan.add(tab.document());
    plan.targets.insert(&tab.document(), *target);
    const bool moves = target->path != tab.path();
    start(std::move(plan), [this, saved = QPointer(&tab), moves, path = target->path](const Saver::Outcome& outcome) {
        if (!outcome.isDone())
            return showFailure(&m_window, tr("Cannot Save"), outcome.failure);
        if (!saved || !moves)
            return;
        saved->open().lastExport.reset();
        // The maps keep the tileset or template that they had, and the copy is another document.
        if (saved->kind() != DocumentKind::Level)
            m_window.files().open(path);
    });
}

void Saving::saveAll() {
    if (postpone([this] { saveAll(); }))
        return;
    Plan plan;
    for (EditorTab* tab : m_window.tabs()) {
        tab->canvas().finishStroke();
        for (FileDocument* document : tab->document().withLinks())
            if (document == &tab->document() ? document->needsSaving() : document->hasEdits())
                plan.add(*document);
        if (!tab->path().isEmpty() || !tab->document().needsSaving())
            continue;
        m_window.showTab(tab);
        const std::optional<Target> target = askWhereToSave(*tab);
        if (!target)
            return;
        if (std::ranges::count(plan.targets, target->path, &Target::path) > 0)
            return showFailure(&m_window, tr("Cannot Save"), tr("Two levels cannot be saved under one name."));
        plan.targets.insert(&tab->document(), *target);
    }
    start(std::move(plan));
}

/// Files that count on a tileset's numbers or name must be written with it, or they would show other tiles.
bool Saving::addUsersOfTilesets(Plan& plan) {
    QSet<QString> unseen;
    for (qsizetype at = 0; at < plan.documents.size(); ++at) {
        auto* tileset = qobject_cast<TilesetDocument*>(plan.documents[at]);
        const bool isCopied = plan.targets.contains(tileset) && plan.targets[tileset].path != tileset->path();
        if (!tileset || isCopied || !tileset->movesTiles())
            continue;
        std::vector<std::shared_ptr<Document>> closed;
        if (!m_window.files().attempt(tr("Cannot Save"), [&] {
                closed = openClosedUsers(m_window.documents(), *tileset, plan.leftBehind());
            }))
            return false;
        plan.held.insert(plan.held.end(), closed.begin(), closed.end());
        std::vector<std::shared_ptr<FileDocument>> users = openUsersOf(m_window.documents(), *tileset);
        users.insert(users.end(), closed.begin(), closed.end());
        for (const auto& user : users) {
            const auto* level = qobject_cast<Document*>(user.get());
            if (user->path().isEmpty() || plan.replaces(user->path()) || !level || !level->hasEdits() ||
                !isMovedBy(*level, *tileset, tileset->tileset()))
                continue;
            if (level->kind() == DocumentKind::Template && plan.targets.contains(user.get())) {
                plan.alsoInPlace.insert(user.get());
                unseen.insert(user->path());
            } else if (!plan.documents.contains(user.get())) {
                plan.add(*user);
                if (!m_agreed.contains(user->path()))
                    unseen.insert(user->path());
            }
        }
    }
    return unseen.isEmpty() ||
           confirmFiles(m_window,
                        tr("A tileset has changed in a way that these files must follow. They are saved with it."),
                        unseen, tr("Save"));
}

bool Saving::mayWrite(FileDocument& document) {
    // It may be a drive that is not mounted, and a save there would go to the wrong disk.
    if (!QDir(document.folder()).exists()) {
        showFailure(
            &m_window, tr("Cannot Save"),
            tr("The folder %1 is no longer there. Use Save As.").arg(QDir::toNativeSeparators(document.folder())));
        return false;
    }
    const QString question = tr("Another program has changed “%1” since it was read.");
    return !document.wouldOverwrite() ||
           confirm(&m_window, question.arg(QFileInfo(document.path()).fileName()), tr("Overwrite"));
}

void Saving::start(Plan plan, const Saver::Done& then) {
    if (!addUsersOfTilesets(plan))
        return;
    for (FileDocument* document : std::as_const(plan.documents))
        if (plan.savesInPlace(document) && document->needsSaving() && !mayWrite(*document))
            return;
    wait();
    std::vector<FileCopy> copies;
    QStringList recent;
    for (FileDocument* document : std::as_const(plan.documents)) {
        if (const auto target = plan.targets.constFind(document); target != plan.targets.cend()) {
            copies.push_back(static_cast<Document*>(document)->copyAs(target->path, target->format));
            recent.append(target->path);
        }
        if (!plan.savesInPlace(document))
            continue;
        copies.push_back(document->copy());
        if (!document->needsSaving())
            copies.back().addTo = nullptr;
    }
    m_window.documents().saver().start(std::move(copies),
                                       [this, then, recent, held = plan.held](const Saver::Outcome& outcome) {
                                           if (outcome.isDone()) {
                                               m_agreed.clear();
                                               for (const QString& path : recent)
                                                   m_window.files().noteRecent(path);
                                           }
                                           m_window.refresh();
                                           if (then)
                                               then(outcome);
                                           else if (!outcome.isDone())
                                               showFailure(&m_window, tr("Cannot Save"), outcome.failure);
                                       });
}

bool Saving::writeNow(const FileCopy& copy) {
    wait();
    const auto open = m_window.documents().ofFile(copy.path);
    if (std::ranges::any_of(open, &FileDocument::hasEdits)) {
        showFailure(&m_window, tr("Cannot Save"),
                    FileError(copy.path, tr("has unsaved edits here; choose another name")).text());
        return false;
    }
    m_window.documents().saver().start({copy}, [this](const Saver::Outcome& outcome) {
        if (!outcome.isDone())
            showFailure(&m_window, tr("Cannot Save"), outcome.failure);
    });
    return wait() && m_window.files().attempt(tr("Cannot Reload"), [&] {
        for (const auto& document : open)
            m_window.files().reloadDocument(*document);
    });
}

bool Saving::mayClose(const QList<EditorTab*>& tabs) {
    finishTyping(m_window);
    wait();
    QList<EditorTab*> staying = m_window.tabs();
    for (EditorTab* tab : tabs) {
        staying.removeOne(tab);
        QList<FileDocument*> lost = tab->document().withLinks();
        lost.removeIf(
            [tab](FileDocument* own) { return own == &tab->document() ? !own->needsSaving() : !own->hasEdits(); });
        for (EditorTab* other : std::as_const(staying))
            for (FileDocument* held : other->document().withLinks())
                lost.removeOne(held);
        if (!lost.isEmpty() && !mayLose(*tab, lost))
            return false;
    }
    return true;
}

bool Saving::mayLose(EditorTab& tab, const QList<FileDocument*>& lost) {
    QStringList names;
    for (const FileDocument* document : lost)
        names.append(document == &tab.document() ? tab.title() : QFileInfo(document->path()).fileName());
    m_window.showTab(&tab);
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"),
                    tr("Save the changes to “%1”?").arg(Wording::list(names)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(themedIcon("warning", colorOf(Tone::Warning, box.palette())).pixmap(40, 40));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    save(tab);
    wait();
    return std::ranges::none_of(lost, &FileDocument::needsSaving);
}

} // namespace tw
