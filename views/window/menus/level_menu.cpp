#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "views/panels/common/panel_parts.h"
#include "views/window/dialogs/map_dialogs.h"
#include "views/window/dialogs/tileset_dialogs.h"
#include "views/window/menus/menus.h"

#include <QToolButton>

namespace tw {
namespace {

void addTilesetCommands(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();

    actions.addEdit(menu, {"tileset.add", Menus::tr("&Add Tileset…"), "plus"},
                    [&window](EditorTab& tab) { askForTileset(window, tab); });
    const auto currentIs = [](const QList<Tileset::Origin>& origins) {
        return [=](EditorTab& tab) {
            const TilesetRef* used = tab.document().currentTileset();
            return used && origins.contains(used->tileset->origin);
        };
    };
    using enum Tileset::Origin;
    actions.addEdit(
        menu, {"tileset.edit", Menus::tr("&Edit Tileset…"), "edit"},
        [&window](EditorTab& tab) { editTileset(window, tab); }, currentIs({Embedded, External}));
    actions.addEdit(
        menu, {"tileset.saveAs", Menus::tr("Save Tileset As…")},
        [&window](EditorTab& tab) { askToSaveTileset(window, tab); }, currentIs({Embedded, External}));
    actions.addEdit(
        menu, {"tileset.embed", Menus::tr("Embed Tileset in Map")},
        [](EditorTab& tab) {
            tab.document().edit(Menus::tr("Embed Tileset"), [&tab](Level& level) {
                changeTileset(level, tab.document().currentTileset()->firstGid, [](Tileset& set) {
                    set.origin = Embedded;
                    set.source.clear();
                });
            });
        },
        currentIs({External}));
    actions.addEdit(
        menu, {"tileset.remove", Menus::tr("Remove Tileset"), "trash"},
        [](EditorTab& tab) {
            const TilesetRef used = *tab.document().currentTileset();
            Level without = tab.level();
            removeTileset(without, used.firstGid);
            if (!usesTileset(tab.level(), used.firstGid) ||
                confirm(&tab,
                        Menus::tr("Tiles of “%1” are on the map, and will be erased with it.").arg(used.tileset->name),
                        Menus::tr("Remove Tileset")))
                tab.document().edit(Menus::tr("Remove Tileset"), [&without](Level& level) { level = without; });
        },
        currentIs({Embedded, External, Missing}));
}

} // namespace

void addLevelMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Level"));
    actions.addEdit(menu, {"level.resize", Menus::tr("&Resize…"), "fit"},
                    [&window](EditorTab& tab) { askToResize(tab, window.workspace().images); });
    actions.addEdit(
        menu, {"level.crop", Menus::tr("&Crop to Selection")},
        [](EditorTab& tab) {
            const QRect kept = tab.document().selectedCells().bounds();
            tab.document().edit(Menus::tr("Crop"), [&kept](Level& level) { cropMap(level, kept); });
        },
        [](EditorTab& tab) { return tab.document().hasSelectedCells(); });
    actions.addEdit(menu, {"level.offset", Menus::tr("&Offset…")}, askToOffset);
    menu->addSeparator();
    addTilesetCommands(window, menu);
}

} // namespace tw
