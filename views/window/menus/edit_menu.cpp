#include "model/edit/cells/areas.h"
#include "model/edit/clip.h"
#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/layer_edits.h"
#include "model/formats/level_io.h"
#include "views/canvas/tools/all_tools.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/dialogs/command_dialogs.h"
#include "views/window/dialogs/replace_dialog.h"
#include "views/window/menus/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace tw {
namespace {

const char* const ClipType = "application/x-tilewright-clip";

bool isOnObjects(EditorTab& tab) {
    return tab.document().currentLayer() && tab.document().currentLayer()->kind == LayerKind::Objects;
}

bool hasSelection(EditorTab& tab) {
    return isOnObjects(tab) ? !tab.document().selectedObjects().isEmpty() : tab.document().hasSelectedCells();
}

void copySelection(EditorTab& tab) {
    const Document& document = tab.document();
    const Level clip =
        isOnObjects(tab)
            ? clipOf(tab.level(), document.selectedObjects())
            : clipOf(tab.level(), Stamp::captured(tab.level(), document.selectedLayers(), document.selectedCells()));
    if (clip.layers.empty())
        return tab.showNotice(Menus::tr("The selection holds no tile of this layer."));
    auto* data = new QMimeData;
    data->setData(ClipType, levelBytes(clip));
    QApplication::clipboard()->setMimeData(data);
}

void deleteSelection(EditorTab& tab, const QString& text) {
    const Document& document = tab.document();
    tab.document().edit(text, [&](Level& level) {
        if (isOnObjects(tab))
            return removeObjects(level, document.selectedObjects());
        for (const LayerId id : document.selectedLayers())
            applyPatch(level, {id}, erasePatch(level, {id}, document.selectedCells()));
    });
}

void pasteObjects(EditorTab& tab, const Level& clip, bool inPlace) {
    Document& document = tab.document();
    const bool hasLayer = document.useLayerOfKind(LayerKind::Objects);
    const CanvasView& canvas = tab.canvas();
    const Projection projection = canvas.projection();
    const QPoint goal = projection.cellAt(canvas.pointer() ? canvas.pointer()->scene : canvas.visibleArea().center());
    LayerId layer = document.currentLayerId();
    QSet<ObjectId> added;
    document.edit(Menus::tr("Paste"), [&](Level& level) {
        std::vector<Object> objects = takeObjects(level, clip);
        QPolygonF positions;
        for (const Object& object : objects)
            positions.append(object.position);
        // By whole cells, so that what was on the grid stays on it.
        const QPoint centre = projection.cellAt(projection.objectToScene().map(positions.boundingRect().center()));
        const QTransform toObjects = projection.objectToScene().inverted();
        const QPointF shift = toObjects.map(projection.anchorOf(goal)) - toObjects.map(projection.anchorOf(centre));
        if (!hasLayer)
            layer = addLayer(level, LayerKind::Objects, Menus::tr("Objects"), {});
        added = addCopies(level, layer, std::move(objects), inPlace ? QPointF() : shift);
    });
    document.setCurrentLayer(layer);
    tab.canvas().setTool(selectObjectsTool());
    document.selectObjects(added);
}

void paste(MainWindow& window, EditorTab& tab, bool inPlace) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    Level clip;
    if (!data || !data->hasFormat(ClipType))
        return tab.showNotice(Menus::tr("Copy some cells or objects first."));
    if (!window.files().attempt(Menus::tr("Cannot Paste"),
                                [&] { clip = levelFromBytes(data->data(ClipType), window.workspace().games); }))
        return;
    if (std::ranges::any_of(clip.layers, [](const Layer& layer) { return !layer.objects.isEmpty(); }))
        return pasteObjects(tab, clip, inPlace);
    Stamp stamp;
    tab.document().useLayerOfKind(LayerKind::Tiles);
    tab.document().edit(Menus::tr("Paste"), [&](Level& level) {
        stamp = takeStamp(level, clip);
        const PaintRules rules{tab.document().currentLayerId()};
        if (inPlace)
            applyPatch(level, rules, stampPatch(level, rules, stamp, maskOf({stamp.origin, stamp.size}), stamp.origin));
    });
    if (stamp.isEmpty())
        return tab.showNotice(Menus::tr("Those tiles belong to another game."));
    if (inPlace)
        return;
    tab.document().selectCells({});
    tab.brush().pick(stamp);
    tab.canvas().setTool(brushTool());
}

void selectAll(EditorTab& tab, bool inverts) {
    Document& document = tab.document();
    if (isOnObjects(tab)) {
        QSet<ObjectId> ids;
        for (const LayerId id : document.selectedLayers())
            for (const Object& object : tab.level().findLayer(id)->objects)
                ids.insert(object.id);
        return document.selectObjects(inverts ? ids - document.selectedObjects() : ids);
    }
    TileGrid mask = maskOf(fillableArea(tab.level(), {}));
    if (inverts)
        fillMasked(mask, document.selectedCells(), {});
    document.selectCells(mask);
}

void addHistoryCommands(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    QAction* undo = actions.addEdit(
        menu, {"edit.undo", Menus::tr("&Undo"), "undo", keys("Ctrl+Z"), AllTabs},
        [](EditorTab& tab) {
            tab.canvas().finishStroke();
            tab.document().undo();
        },
        [](EditorTab& tab) { return tab.document().history().canUndo(); });
    QAction* redo = actions.addEdit(
        menu, {"edit.redo", Menus::tr("&Redo"), "redo", keys("Ctrl+Y; Ctrl+Shift+Z"), AllTabs},
        [](EditorTab& tab) {
            tab.canvas().finishStroke();
            tab.document().redo();
        },
        [](EditorTab& tab) { return tab.document().history().canRedo(); });
    QObject::connect(menu, &QMenu::aboutToShow, &window, [&window, undo, redo] {
        EditorTab* tab = window.currentTab();
        const History* history = tab ? &tab->document().history() : nullptr;
        const QString last = history ? literalLabel(history->text(history->index() - 1)) : QString();
        const QString next = history ? literalLabel(history->text(history->index())) : QString();
        undo->setText(last.isEmpty() ? Menus::tr("&Undo") : Menus::tr("&Undo %1").arg(last));
        redo->setText(next.isEmpty() ? Menus::tr("&Redo") : Menus::tr("&Redo %1").arg(next));
    });
    window.topBar()->addActions({undo, redo});
    window.topBar()->addSeparator();
}

} // namespace

void addEditMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Edit"));
    addHistoryCommands(window, menu);
    menu->addSeparator();
    actions.addEdit(
        menu, {"edit.cut", Menus::tr("Cu&t"), {}, keys("Ctrl+X")},
        [](EditorTab& tab) {
            copySelection(tab);
            deleteSelection(tab, Menus::tr("Cut"));
        },
        hasSelection);
    actions.addEdit(menu, {"edit.copy", Menus::tr("&Copy"), "duplicate", keys("Ctrl+C")}, copySelection, hasSelection);
    actions.addEdit(menu, {"edit.paste", Menus::tr("&Paste"), {}, keys("Ctrl+V")},
                    [&window](EditorTab& tab) { paste(window, tab, false); });
    actions.addEdit(menu, {"edit.pasteInPlace", Menus::tr("Paste &in Place"), {}, keys("Ctrl+Shift+V")},
                    [&window](EditorTab& tab) { paste(window, tab, true); });
    actions.addEdit(
        menu, {"edit.delete", Menus::tr("&Delete"), "trash", keys("Del")},
        [](EditorTab& tab) { deleteSelection(tab, Menus::tr("Delete")); }, hasSelection);
    menu->addSeparator();
    actions.addEdit(menu, {"edit.selectAll", Menus::tr("Select &All"), {}, keys("Ctrl+A")},
                    [](EditorTab& tab) { selectAll(tab, false); });
    actions.addEdit(menu, {"edit.invert", Menus::tr("In&vert Selection"), {}, keys("Ctrl+I")},
                    [](EditorTab& tab) { selectAll(tab, true); });
    actions.addEdit(menu, {"edit.selectNone", Menus::tr("Select &None"), {}, keys("Ctrl+Shift+A")}, [](EditorTab& tab) {
        tab.document().selectCells({});
        tab.document().selectObjects({});
    });
    menu->addSeparator();
    actions.addEdit(
        menu, {"edit.replace", Menus::tr("&Find and Replace Tiles…"), "search", keys("Ctrl+F")},
        [&window](EditorTab& tab) { askToReplaceTiles(tab, window.workspace().images); },
        [](EditorTab& tab) { return !tab.level().tilesets.empty(); });
    menu->addSeparator();
    actions.add(menu, {"edit.command", Menus::tr("&Run a Command…"), {}, keys("Ctrl+Shift+P")},
                [&window] { askForCommand(window); });
    actions.add(menu, {"edit.keys", Menus::tr("&Keys…")}, [&window] { askForKeys(window); });
}

} // namespace tw
