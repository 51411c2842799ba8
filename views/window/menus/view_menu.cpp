#include "model/formats/level_io.h"
#include "views/canvas/difference_marks.h"
#include "views/style/theme.h"
#include "views/window/dialogs/map_dialogs.h"
#include "views/window/menus/menus.h"

#include "views/window/menus/language_menu.h"
#include <QFileDialog>
#include <QToolBar>

namespace tw {
namespace {

void addCanvasOptions(MainWindow& window, QMenu* menu) {
    const auto options = std::make_shared<CanvasOptions>();
    const auto addOption = [&](const Actions::Spec& spec, bool CanvasOptions::*option) {
        window.commands().addOption(menu, spec, CanvasOptions().*option, [&window, options, option](bool on) {
            (*options).*option = on;
            for (EditorTab* tab : window.tabs())
                tab->canvas().setOptions(*options);
        });
    };
    addOption({"view.grid", Menus::tr("Show &Grid"), {}, keys("Ctrl+G")}, &CanvasOptions::grid);
    addOption({"view.snap", Menus::tr("&Snap Objects to Grid")}, &CanvasOptions::snap);
    addOption({"view.highlight", Menus::tr("&Highlight Current Layer"), {}, keys("H")}, &CanvasOptions::highlightLayer);
    addOption({"view.animate", Menus::tr("Play Tile &Animations")}, &CanvasOptions::animate);
    addOption({"view.wheelZooms", Menus::tr("&Wheel Zooms without Ctrl")}, &CanvasOptions::wheelZooms);
    QObject::connect(&window, &MainWindow::tabAdded, &window,
                     [options](EditorTab* tab) { tab->canvas().setOptions(*options); });
}

void compareWithFile(MainWindow& window, DifferenceMarks& marks) {
    const QString title = Menus::tr("Compare with a File");
    const QString path =
        QFileDialog::getOpenFileName(&window, title, window.files().folder(), readableNameFilters().join(";;"));
    if (!path.isEmpty())
        window.files().attempt(title, [&] {
            marks.compareWith(DifferenceMarks::Against::OtherLevel, readLevel(path, window.workspace().games).level);
        });
}

void addComparisons(MainWindow& window, QMenu* menu) {
    using Against = DifferenceMarks::Against;
    const auto marksOf = [](EditorTab& tab) { return tab.canvas().findChild<DifferenceMarks*>(); };
    const auto addComparison = [&](const Actions::Spec& spec, Against against) {
        QAction* action = window.commands().addEdit(menu, spec, [&window, against](EditorTab& tab) {
            DifferenceMarks* marks = &DifferenceMarks::of(tab.canvas(), window.workspace().images);
            if (marks->against() == against)
                marks->compareWith(Against::Nothing);
            else if (against == Against::LastSave)
                marks->compareWith(against);
            else
                compareWithFile(window, *marks);
        });
        action->setCheckable(true);
        QObject::connect(&window.commands(), &Actions::refreshed, action, [=](EditorTab* tab) {
            action->setChecked(tab && marksOf(*tab) && marksOf(*tab)->against() == against);
        });
    };
    addComparison({"view.changes", Menus::tr("Show Changes since &Last Save"), {}, keys("Ctrl+Shift+C")},
                  Against::LastSave);
    addComparison({"view.compare", Menus::tr("Compare with a File…")}, Against::OtherLevel);
}

} // namespace

void addViewMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&View"));
    actions.addEdit(menu,
                    {"view.zoomIn", Menus::tr("Zoom &In"), "zoom-in", keys("Ctrl++; Ctrl+=; +; ="), AlsoTemplates},
                    [](EditorTab& tab) { tab.canvas().stepZoom(1); });
    actions.addEdit(menu, {"view.zoomOut", Menus::tr("Zoom &Out"), "zoom-out", keys("Ctrl+-; -"), AlsoTemplates},
                    [](EditorTab& tab) { tab.canvas().stepZoom(-1); });
    actions.addEdit(menu, {"view.zoomReset", Menus::tr("&Actual Size"), {}, keys("Ctrl+0"), AlsoTemplates},
                    [](EditorTab& tab) { tab.canvas().setZoom(1); });
    actions.addEdit(menu, {"view.fit", Menus::tr("&Fit Level in View"), "fit", keys("Ctrl+/"), AlsoTemplates},
                    [](EditorTab& tab) { tab.canvas().fit(); });
    actions.addEdit(menu, {"view.goTo", Menus::tr("Go to &Cell…"), {}, keys("Ctrl+Shift+G")}, askToGoToCell);
    menu->addSeparator();
    addCanvasOptions(window, menu);
    menu->addSeparator();
    addComparisons(window, menu);
    menu->addSeparator();
    addPanels(window, menu->addMenu(Menus::tr("&Panels")));
    actions.addOption(menu, {"view.light", Menus::tr("&Light Theme")}, false,
                      [](bool light) { applyTheme(light ? Theme::Light : Theme::Dark); });
    addLanguageMenu(window, menu);
    menu->addSeparator();
    actions.add(menu, {"view.nextTab", Menus::tr("Next Tab"), {}, keys("Ctrl+Tab; Alt+Right")},
                [&window] { window.stepTab(1); });
    actions.add(menu, {"view.previousTab", Menus::tr("Previous Tab"), {}, keys("Ctrl+Shift+Tab; Alt+Left")},
                [&window] { window.stepTab(-1); });
}

} // namespace tw
