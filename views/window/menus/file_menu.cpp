#include "views/convert/batch_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/dialogs/new_game_dialog.h"
#include "views/window/dialogs/new_level_dialog.h"
#include "views/window/files/exporting.h"
#include "views/window/menus/menus.h"

#include <QDir>

namespace tw {

void addFileMenu(MainWindow& window) {
    Actions& actions = window.commands();
    LevelFiles& files = window.files();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&File"));
    const auto onBar = [&window](QAction* action) { window.topBar()->addAction(action); };

    onBar(actions.add(menu, {"file.new", Menus::tr("&New Level…"), "new", keys("Ctrl+N")},
                      [&window] { askForNewLevel(window); }));
    actions.add(menu, {"file.newGame", Menus::tr("New &Game…"), "game"}, [&window] { askForNewGame(window); });
    onBar(
        actions.add(menu, {"file.open", Menus::tr("&Open…"), "open", keys("Ctrl+O")}, [&files] { files.askToOpen(); }));
    QMenu* recent = menu->addMenu(Menus::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : LevelFiles::recent())
            recent->addAction(literalLabel(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    actions.addEdit(
        menu, {"file.reload", Menus::tr("Re&load"), {}, keys("Ctrl+R"), AllTabs},
        [&files](EditorTab& tab) { files.reload(tab); }, [](EditorTab& tab) { return !tab.path().isEmpty(); });
    menu->addSeparator();
    Saving& saving = window.saving();
    onBar(actions.addForTab(menu, {"file.save", Menus::tr("&Save"), "save", keys("Ctrl+S"), AllTabs},
                            [&saving](EditorTab& tab) { saving.save(tab); }));
    actions.addForTab(menu, {"file.saveAs", Menus::tr("Save &As…"), {}, keys("Ctrl+Shift+S"), AllTabs},
                      [&saving](EditorTab& tab) { saving.saveAs(tab); });
    actions.add(menu, {"file.saveAll", Menus::tr("Sa&ve All"), {}, keys("Ctrl+Alt+S")},
                [&saving] { saving.saveAll(); });
    onBar(actions.addForTab(menu, {"file.export", Menus::tr("&Export"), "export", keys("Ctrl+E")},
                            [&window](EditorTab& tab) { exportAgain(window, tab); }));
    actions.addForTab(menu, {"file.exportAs", Menus::tr("E&xport As…"), {}, keys("Ctrl+Shift+E")},
                      [&window](EditorTab& tab) { exportAs(window, tab); });
    actions.add(menu, {"file.batchConvert", Menus::tr("&Batch Convert…"), "convert", {}},
                [&window] { BatchDialog(window.workspace().games, &window).exec(); });
    menu->addSeparator();
    actions.addForTab(menu, {"file.close", Menus::tr("&Close"), {}, keys("Ctrl+W"), AllTabs},
                      [&window](EditorTab& tab) { window.closeTab(&tab); });
    actions.addForTab(menu, {"file.closeAll", Menus::tr("Close All"), {}, keys("Ctrl+Shift+W"), AllTabs},
                      [&window](EditorTab&) { window.closeAllTabs(); });
    actions.add(menu, {"file.quit", Menus::tr("&Quit"), {}, keys("Ctrl+Q")}, [&window] { window.close(); });
    window.topBar()->addSeparator();
}

} // namespace tw
