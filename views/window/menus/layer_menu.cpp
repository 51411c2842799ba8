#include "model/edit/structure/layer_edits.h"
#include "views/style/icons.h"
#include "views/window/menus/menus.h"

namespace tw {
namespace {

bool hasLayer(EditorTab& tab) {
    return tab.document().currentLayer() != nullptr;
}

void addKindsMenu(Actions& actions, QMenu* menu) {
    const auto addKind = [&](const Actions::Spec& spec, LayerKind kind, const QString& name) {
        actions.addEdit(menu, spec, [kind, name](EditorTab& tab) {
            LayerId added;
            tab.document().edit(Menus::tr("Add Layer"), [&](Level& level) {
                added = addLayer(level, kind, name, tab.document().currentLayerId());
            });
            tab.document().setCurrentLayer(added);
        });
    };
    addKind({"layer.addTiles", Menus::tr("Add &Tile Layer"), "grid"}, LayerKind::Tiles, Menus::tr("Tiles"));
    addKind({"layer.addObjects", Menus::tr("Add &Object Layer"), "objects"}, LayerKind::Objects, Menus::tr("Objects"));
    addKind({"layer.addImage", Menus::tr("Add &Image Layer"), "image"}, LayerKind::Image, Menus::tr("Image"));
    addKind({"layer.addGroup", Menus::tr("Add &Group"), "folder"}, LayerKind::Group, Menus::tr("Group"));
    menu->setIcon(themedIcon("plus"));
}

void stepCurrent(EditorTab& tab, int step) {
    QList<LayerId> ids;
    forEachLayer(tab.level().layers, [&ids](const Layer& layer) { ids.append(layer.id); });
    tab.document().setCurrentLayer(
        ids.value(ids.indexOf(tab.document().currentLayerId()) + step, tab.document().currentLayerId()));
}

/// Switches a flag of the selected layers, or of all the others, to the opposite of what it mostly is.
void toggleFlag(EditorTab& tab, const QString& text, bool LayerAttributes::*flag, bool others) {
    const QSet<LayerId> selected = tab.document().selectedLayers();
    const auto applies = [&](const Layer& layer) {
        return others ? !selected.contains(layer.id) && layer.kind != LayerKind::Group : selected.contains(layer.id);
    };
    bool anyOn = false;
    forEachLayer(tab.level().layers, [&](const Layer& layer) { anyOn = anyOn || (applies(layer) && layer.*flag); });
    tab.document().edit(text, [&](Level& level) {
        forEachLayer(level.layers, [&](Layer& layer) { layer.*flag = applies(layer) ? !anyOn : layer.*flag; });
    });
}

} // namespace

void addLayerMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("L&ayer"));
    menu->setObjectName("layerMenu");
    addKindsMenu(actions, menu->addMenu(Menus::tr("Add Layer")));
    actions.addEdit(
        menu, {"layer.duplicate", Menus::tr("&Duplicate Layer"), "duplicate", keys("Ctrl+Shift+D")},
        [](EditorTab& tab) {
            LayerId copy;
            tab.document().edit(Menus::tr("Duplicate Layer"),
                                [&](Level& level) { copy = duplicateLayer(level, tab.document().currentLayerId()); });
            tab.document().setCurrentLayer(copy);
        },
        hasLayer);
    const auto mergesInto = [](EditorTab& tab) { return mergeTarget(tab.level(), tab.document().currentLayerId()); };
    actions.addEdit(
        menu, {"layer.merge", Menus::tr("&Merge Down"), "merge"},
        [mergesInto](EditorTab& tab) {
            const LayerId below = mergesInto(tab);
            tab.document().edit(Menus::tr("Merge Down"),
                                [&](Level& level) { mergeDown(level, tab.document().currentLayerId()); });
            tab.document().setCurrentLayer(below);
        },
        [mergesInto](EditorTab& tab) { return bool(mergesInto(tab)); });
    actions.addEdit(
        menu, {"layer.remove", Menus::tr("&Remove Layer"), "trash"},
        [](EditorTab& tab) {
            tab.document().edit(Menus::tr("Remove Layer"), [&](Level& level) {
                for (const LayerId id : tab.document().selectedLayers())
                    if (!isNeededByGame(level, id))
                        removeLayer(level, id);
            });
        },
        [](EditorTab& tab) { return hasLayer(tab) && !isNeededByGame(tab.level(), tab.document().currentLayerId()); });

    menu->addSeparator();
    const auto addStep = [&](const Actions::Spec& spec, bool upward) {
        actions.addEdit(
            menu, spec,
            [upward](EditorTab& tab) {
                tab.document().edit(Menus::tr("Move Layer"),
                                    [&](Level& level) { stepLayer(level, tab.document().currentLayerId(), upward); });
            },
            hasLayer);
    };
    addStep({"layer.raise", Menus::tr("Raise Layer"), "up", keys("Ctrl+Shift+Up")}, true);
    addStep({"layer.lower", Menus::tr("Lower Layer"), "down", keys("Ctrl+Shift+Down")}, false);
    actions.addEdit(
        menu, {"layer.above", Menus::tr("Go to Layer Above"), {}, keys("Ctrl+PgUp")},
        [](EditorTab& tab) { stepCurrent(tab, 1); }, hasLayer);
    actions.addEdit(
        menu, {"layer.below", Menus::tr("Go to Layer Below"), {}, keys("Ctrl+PgDown")},
        [](EditorTab& tab) { stepCurrent(tab, -1); }, hasLayer);

    menu->addSeparator();
    const auto addToggle = [&](const Actions::Spec& spec, bool LayerAttributes::*flag, bool others) {
        actions.addEdit(
            menu, spec, [=](EditorTab& tab) { toggleFlag(tab, spec.text, flag, others); }, hasLayer);
    };
    addToggle({"layer.hide", Menus::tr("Show or Hide Layer"), "eye", keys("Ctrl+H")}, &Layer::visible, false);
    addToggle({"layer.lock", Menus::tr("Lock or Unlock Layer"), "lock", keys("Ctrl+L")}, &Layer::locked, false);
    addToggle({"layer.hideOthers", Menus::tr("Show or Hide Other Layers"), {}, keys("Ctrl+Shift+H")}, &Layer::visible,
              true);
    addToggle({"layer.lockOthers", Menus::tr("Lock or Unlock Other Layers"), {}, keys("Ctrl+Shift+L")}, &Layer::locked,
              true);
}

} // namespace tw
