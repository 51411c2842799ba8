#include "model/edit/objects/object_edits.h"
#include "model/edit/objects/templates.h"
#include "model/level/game_level.h"
#include "model/play/wording.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/dialogs/tileset_dialogs.h"
#include "views/window/menus/menus.h"

namespace tw {
namespace {

bool hasObjects(EditorTab& tab) {
    return !tab.document().selectedObjects().isEmpty();
}

void duplicateObjects(EditorTab& tab) {
    const QSize cell = tab.level().geometry.cellSize;
    std::vector<Object> originals;
    for (const FoundObject& found : findObjects(tab.level(), tab.document().selectedObjects()))
        originals.push_back(*found.object);
    QSet<ObjectId> copies;
    tab.document().edit(Menus::tr("Duplicate Objects"), [&](Level& level) {
        copies = addCopies(level, tab.document().currentLayerId(), originals, QPointF(cell.width(), cell.height()));
    });
    tab.document().selectObjects(copies);
}

void listLayers(MainWindow& window, QMenu* menu) {
    menu->clear();
    EditorTab* tab = window.currentTab();
    if (tab && hasObjects(*tab))
        forEachLayer(tab->level().layers, [&](const Layer& layer) {
            if (layer.kind == LayerKind::Objects)
                menu->addAction(literalLabel(Wording::labelOf(layer, tab->level())), tab, [tab, id = layer.id] {
                    tab->document().edit(Menus::tr("Move to Layer"), [&](Level& level) {
                        moveToLayer(level, tab->document().selectedObjects(), id);
                    });
                    tab->document().setCurrentLayer(id);
                });
        });
    menu->setEnabled(!menu->isEmpty());
}

} // namespace

void addObjectMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Object"));
    const auto addChange = [&](const Actions::Spec& spec,
                               const std::function<void(Level&, const QSet<ObjectId>&)>& change) {
        actions.addEdit(
            menu, spec,
            [text = spec.text, change](EditorTab& tab) {
                tab.document().edit(text, [&](Level& level) { change(level, tab.document().selectedObjects()); });
            },
            hasObjects);
    };
    actions.addEdit(menu, {"object.duplicate", Menus::tr("Duplicate Objects"), "duplicate", keys("Ctrl+D")},
                    duplicateObjects, hasObjects);
    addChange({"object.remove", Menus::tr("Delete Objects"), "trash"}, removeObjects);
    menu->addSeparator();
    addChange({"object.raise", Menus::tr("Bring Forward"), {}, keys("PgUp")},
              [](Level& level, const auto& ids) { stepStack(level, ids, true); });
    addChange({"object.lower", Menus::tr("Send Backward"), {}, keys("PgDown")},
              [](Level& level, const auto& ids) { stepStack(level, ids, false); });
    addChange({"object.front", Menus::tr("Bring to Front"), "up", keys("Home")},
              [](Level& level, const auto& ids) { restack(level, ids, true); });
    addChange({"object.back", Menus::tr("Send to Back"), "down", keys("End")},
              [](Level& level, const auto& ids) { restack(level, ids, false); });
    QMenu* layers = menu->addMenu(Menus::tr("Move to Layer"));
    QObject::connect(menu, &QMenu::aboutToShow, layers, [&window, layers] { listLayers(window, layers); });
    menu->addSeparator();
    actions.addEdit(
        menu, {"object.saveTemplate", Menus::tr("Save as Template…"), "template"},
        [&window](EditorTab& tab) { askToSaveTemplate(window, tab); },
        [](EditorTab& tab) { return tab.document().selectedObjects().size() == 1; });
    actions.addEdit(menu, {"object.useTemplate", Menus::tr("Insert Template…"), {}, keys("V")},
                    [&window](EditorTab& tab) { askForTemplate(window, tab); });
    addChange({"object.detach", Menus::tr("Detach from Template")}, detachTemplates);

    QObject::connect(&window, &MainWindow::tabAdded, menu, [menu](EditorTab* tab) {
        if (tab->kind() == DocumentKind::Level)
            QObject::connect(&tab->canvas(), &CanvasView::objectMenuWanted, menu,
                             [menu] { menu->popup(QCursor::pos()); });
    });
}

} // namespace tw
