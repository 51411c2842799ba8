#include "views/window/menus/menus.h"

#include <QMessageBox>

namespace tw {

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Help"));
    window.commands().add(menu, {"help.about", Menus::tr("&About Tilewright"), "info"}, [&window] {
        QMessageBox::about(&window, Menus::tr("About Tilewright"),
                           Menus::tr("Tilewright %1\n\nA level editor that can play what it edits.\nFree software "
                                     "under the MIT licence, made with Qt %2.")
                               .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

} // namespace tw
