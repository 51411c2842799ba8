#pragma once

#include "views/window/main_window.h"

#include <QMenu>
#include <QMenuBar>

// The window's commands, by menu. Each is defined in the file of its name.
namespace tw {

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addToolsMenu(MainWindow& window);
void addLayerMenu(MainWindow& window);
void addObjectMenu(MainWindow& window);
void addLevelMenu(MainWindow& window);
void addPlayMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
void addStoredStamps(MainWindow& window, QMenu* menu);
/// The docks, with their entries in `menu`.
void addPanels(MainWindow& window, QMenu* menu);
using PanelAdder = std::function<PanelDock*(const QString& id, const QString& title, Docks::Place, Docks::Shown,
                                            const PanelDock::Maker&)>;
/// The generator, the tables and the problems.
void addDesignPanels(MainWindow& window, const PanelAdder& add);
/// The Playtest panel, and the verdict in the status bar.
void addSolving(MainWindow& window, const PanelAdder& add);
void addSolvingCommands(MainWindow& window, QMenu* menu);

inline void addMenus(MainWindow& window) {
    for (const auto add : {addFileMenu, addEditMenu, addToolsMenu, addLayerMenu, addObjectMenu, addLevelMenu,
                           addPlayMenu, addViewMenu, addHelpMenu})
        add(window);
}

/// The context of the menus' texts.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

constexpr Actions::Reach AllTabs = Actions::Reach::AllTabs;
constexpr Actions::Reach AlsoTemplates = Actions::Reach::LevelsAndTemplates;

/// Keys in Qt's portable spelling, such as "Ctrl+Y; Ctrl+Shift+Z".
inline QList<QKeySequence> keys(const char* text) {
    return QKeySequence::listFromString(text);
}

} // namespace tw
