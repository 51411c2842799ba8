#include "views/window/dialogs/fix_dialog.h"

#include "model/edit/documents/tileset_users.h"
#include "model/edit/structure/fixes.h"
#include "model/edit/tilesets/tile_edits.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/files/awaiting.h"
#include "views/window/main_window.h"

#include <QDir>
#include <QListWidget>

namespace tw {
namespace {

struct Fixing {
    Q_DECLARE_TR_FUNCTIONS(Fixing)
};

/// The files that change when `recut` takes the place of the tileset, which is open.
QSet<QString> filesToAdjust(MainWindow& window, TilesetDocument& tileset, const std::shared_ptr<const Tileset>& recut) {
    QSet<QString> paths{tileset.path()};
    const std::vector<std::shared_ptr<Document>> held = openClosedUsers(window.documents(), tileset);
    for (const auto& user : openUsersOf(window.documents(), tileset))
        if (const auto* level = qobject_cast<Document*>(user.get()); level && isMovedBy(*level, tileset, recut))
            paths.insert(user->path());
    paths.remove({});
    return paths;
}

bool mayRecut(MainWindow& window, EditorTab& tab, const Fix& fix) {
    const TilesetRef* used = findTileset(tab.level(), uint32_t(fix.subject));
    if (!used)
        return false;
    const std::shared_ptr<const Tileset> now = used->tileset;
    Level trial = TilesetDocument::levelOf(now);
    applyFix(trial, {fix.kind, 1});
    const std::shared_ptr<const Tileset> recut = trial.tilesets.front().tileset;
    QString text = Fixing::tr("The tileset “%1” is cut for its image as that is now, and maps show the tiles that they "
                              "showed before the image changed. Saving then writes these files together.")
                       .arg(now->name);
    if (recut->columns < now->columns || recut->image.size.height() < now->image.size.height())
        text += "\n\n" + Fixing::tr("The image has shrunk, and the maps lose the tiles that it no longer has.");
    QSet<QString> paths{tab.path().isEmpty() ? tab.title() : tab.path()};
    for (const auto& shared : window.documents().ofFile<TilesetDocument>(now->source))
        if (!window.files().attempt(Fixing::tr("Cannot Adjust"),
                                    [&] { paths = filesToAdjust(window, *shared, recut); }))
            return false;
    if (!confirmFiles(window, text, paths, Fixing::tr("Adjust")))
        return false;
    // A tab may hold edits of its own, so saving that still asks.
    for (EditorTab* other : window.tabs())
        if (other->document().hasEdits())
            paths.remove(other->path());
    window.saving().noteAgreed(paths);
    return true;
}

} // namespace

std::vector<std::shared_ptr<Document>> openClosedUsers(Documents& documents, TilesetDocument& tileset,
                                                       const QStringList& leftBehind) {
    ClosedUsers users(documents, tileset, leftBehind);
    awaitWork([&users] { users.search(); });
    return users.open();
}

bool confirmFiles(MainWindow& window, const QString& text, const QSet<QString>& paths, const QString& yes) {
    FormDialog form(yes, yes, &window);
    form.addWide(noteLabel(text));
    auto* list = new QListWidget;
    list->setAccessibleName(Fixing::tr("Files that change"));
    list->setMinimumWidth(520);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& path : paths)
        list->addItem(QDir::toNativeSeparators(path));
    list->sortItems();
    form.addWide(list);
    return form.exec() == QDialog::Accepted;
}

void askToFix(MainWindow& window, EditorTab& tab, const std::vector<Fix>& fixes) {
    window.saving().wait();
    if (fixes.empty() || (fixes.front().kind == Fix::Kind::RecutSheet && !mayRecut(window, tab, fixes.front())))
        return;
    tab.document().edit(Fixing::tr("Fix a Problem"), [&fixes](Level& level) {
        for (const Fix& fix : fixes)
            applyFix(level, fix);
    });
}

} // namespace tw
