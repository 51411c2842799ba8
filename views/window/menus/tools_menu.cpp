#include "model/edit/objects/object_turns.h"
#include "views/canvas/tools/all_tools.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/menus/menus.h"

#include <QLabel>
#include <QToolBar>

namespace tw {
namespace {

/// The kind of layer whose tools the strip shows.
LayerKind toolKindOf(EditorTab* tab) {
    const Layer* layer = tab ? tab->document().currentLayer() : nullptr;
    return layer && layer->kind == LayerKind::Objects ? LayerKind::Objects : LayerKind::Tiles;
}

void addTools(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    QList<std::pair<QAction*, ToolInfo>> tools;
    for (const ToolInfo& info : allTools()) {
        if (!tools.isEmpty() && info.layerKind != tools.last().second.layerKind)
            menu->addSeparator();
        const Actions::Reach reach = info.suitsTemplates ? AlsoTemplates : Actions::Reach::Levels;
        QAction* action = actions.addEdit(menu, {info.id(), info.label, info.icon, {info.key}, reach},
                                          [info](EditorTab& tab) { tab.canvas().setTool(info); });
        action->setCheckable(true);
        actions.confine(action, info.layerKind);
        tools.append({action, info});
    }
    QObject::connect(&actions, &Actions::refreshed, &window, [&window, tools](EditorTab* tab) {
        const LayerKind kind = toolKindOf(tab);
        const bool isTemplate = tab && tab->kind() == DocumentKind::Template;
        QList<QAction*> shown;
        QSet<QKeySequence> taken;
        for (const auto& [action, info] : tools) {
            if (info.layerKind == kind && (!isTemplate || info.suitsTemplates)) {
                shown.append(action);
                taken.insert(action->shortcut());
            }
        }
        // As in Tiled, a key can mean one tool on tile layers and another on object layers.
        for (const auto& [action, info] : tools) {
            action->setChecked(tab && tab->canvas().currentTool() == info);
            if (info.layerKind != kind && taken.contains(action->shortcut()))
                action->setEnabled(false);
        }
        if (window.toolStrip()->actions() != shown) {
            window.toolStrip()->clear();
            window.toolStrip()->addActions(shown);
        }
    });
}

void addKeyPointer(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    QAction* action = actions.addEdit(
        menu, {"tools.keyPointer", Menus::tr("Point with the &Keyboard"), {}, keys("K"), AlsoTemplates},
        [](EditorTab& tab) {
            KeyPointer& pointer = tab.canvas().keyPointer();
            pointer.setOn(!pointer.isOn());
            if (pointer.isOn())
                tab.showNotice(Menus::tr("The arrows move the pointer, and Space is its button. Esc ends this."));
        });
    action->setCheckable(true);
    QObject::connect(&actions, &Actions::refreshed, action,
                     [action](EditorTab* tab) { action->setChecked(tab && tab->canvas().keyPointer().isOn()); });
    QObject::connect(&window, &MainWindow::tabAdded, action, [&actions](EditorTab* tab) {
        QObject::connect(&tab->canvas().keyPointer(), &KeyPointer::toggled, &actions, &Actions::refresh);
    });
}

void turnWhatIsHeld(EditorTab& tab, Turn turn) {
    if (tab.canvas().currentTool() != selectObjectsTool() || tab.document().selectedObjects().isEmpty())
        return tab.brush().turn(turn);
    tab.document().edit(Menus::tr("Flip or Rotate Objects"), [&](Level& level) {
        turnObjects(level, tab.document().selectedObjects(), turn, tab.canvas().levelPainter().artFor(tab.level()));
    });
}

void addStampCommands(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    const auto addTurn = [&](const Actions::Spec& spec, Turn turn) {
        return actions.addEdit(menu, spec, [turn](EditorTab& tab) { turnWhatIsHeld(tab, turn); });
    };
    window.topBar()->addActions(
        {addTurn({"stamp.flipAcross", Menus::tr("Flip Horizontally"), "flip-h", keys("X")}, Turn::FlipHorizontally),
         addTurn({"stamp.flipDown", Menus::tr("Flip Vertically"), "flip-v", keys("Y")}, Turn::FlipVertically),
         addTurn({"stamp.turn", Menus::tr("Rotate Clockwise"), "rotate", keys("Z")}, Turn::Clockwise)});
    addTurn({"stamp.turnBack", Menus::tr("Rotate Anticlockwise"), {}, keys("Shift+Z")}, Turn::Anticlockwise);
    menu->addSeparator();
    window.topBar()->addSeparator();

    const auto addMode = [&](const Actions::Spec& spec, bool Brush::Options::*mode) {
        QAction* action = actions.addEdit(menu, spec, [mode](EditorTab& tab) {
            Brush::Options options = tab.brush().options();
            options.*mode = !(options.*mode);
            tab.brush().setOptions(options);
        });
        action->setCheckable(true);
        QObject::connect(&actions, &Actions::refreshed, action,
                         [action, mode](EditorTab* tab) { action->setChecked(tab && tab->brush().options().*mode); });
        window.topBar()->addAction(action);
        return action;
    };
    addMode({"stamp.random", Menus::tr("Random Mode"), "dice", keys("D")}, &Brush::Options::random);
    addMode({"stamp.mirrorAcross", Menus::tr("Mirror Left and Right"), "mirror-h", keys("M")},
            &Brush::Options::mirrorLeftRight);
    addMode({"stamp.mirrorDown", Menus::tr("Mirror Top and Bottom"), "mirror-v", keys("Shift+M")},
            &Brush::Options::mirrorTopBottom);
    QAction* single = addMode({"stamp.singleCells", Menus::tr("Paint Quarters of Tiles"), "quarter", keys("Q")},
                              &Brush::Options::singleCells);
    QObject::connect(&actions, &Actions::refreshed, single, [single](EditorTab* tab) {
        single->setVisible(tab && tab->level().game && tab->level().game->brush > 1);
    });
    actions.addEdit(menu, {"stamp.reseed", Menus::tr("Random Seed…"), {}, keys("Shift+D")}, [](EditorTab& tab) {
        Brush::Options options = tab.brush().options();
        FormDialog form(Menus::tr("Random Seed"), Menus::tr("Use"), &tab);
        form.addWide(noteLabel(
            Menus::tr("With one seed, random mode and terrains always pick the same tile for the same cell.")));
        const QSpinBox* seed = form.addNumber(Menus::tr("Seed"), int(options.seed), 0, 999'999'999);
        if (form.exec() != QDialog::Accepted)
            return;
        options.seed = seed->value();
        tab.brush().setOptions(options);
    });
}

} // namespace

void addToolsMenu(MainWindow& window) {
    QMenu* tools = window.menuBar()->addMenu(Menus::tr("&Tools"));
    addTools(window, tools);
    tools->addSeparator();
    addKeyPointer(window, tools);
    QMenu* stamp = window.menuBar()->addMenu(Menus::tr("&Stamp"));
    addStampCommands(window, stamp);
    stamp->addSeparator();
    addStoredStamps(window, stamp->addMenu(Menus::tr("Stored Stamps")));
}

} // namespace tw
