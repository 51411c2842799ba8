#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/file_follower.h"
#include "model/edit/tilesets/tile_edits.h"
#include "views/panels/common/panel_parts.h"
#include "views/preview/preview_pane.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/dialogs/map_dialogs.h"
#include "views/window/dialogs/tileset_dialogs.h"
#include "views/window/menus/menus.h"

namespace tw {
namespace {

void addPlayCommands(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    const auto isPlaying = [](EditorTab& tab) { return tab.mode() != EditorTab::Mode::Editing; };
    QAction* play = actions.addForTab(
        menu, {"level.play", Menus::tr("&Play"), "play", keys("F5")}, [](EditorTab& tab) { tab.play(); },
        [](EditorTab& tab) { return PreviewPane::canPlay(tab.level()); });
    QAction* stop = actions.addForTab(
        menu, {"level.stop", Menus::tr("&Stop Playing"), "stop", keys("Shift+F5")}, [](EditorTab& tab) { tab.stop(); },
        isPlaying);

    auto* button = new QToolButton;
    button->setObjectName("play");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    makePrimary(button);
    addSpring(window.topBar());
    QAction* slot = window.topBar()->addWidget(button);
    QObject::connect(button, &QToolButton::clicked, play,
                     [play, stop] { (stop->isEnabled() ? stop : play)->trigger(); });
    QObject::connect(&actions, &Actions::refreshed, button, [=] {
        const bool stops = stop->isEnabled();
        slot->setVisible(play->isEnabled());
        button->setText(stops ? Menus::tr("Stop") : Menus::tr("Play"));
        button->setIcon(themedIcon(stops ? "stop" : "play", Qt::white));
        describe(button, button->text(), stops ? Menus::tr("Back to editing (Esc)") : play->toolTip());
    });
}

void addTilesetCommands(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();

    actions.addEdit(menu, {"tileset.add", Menus::tr("&Add Tileset…"), "plus"},
                    [&window](EditorTab& tab) { askForTileset(window, tab); });
    const auto currentIs = [](auto... origins) {
        return [=](EditorTab& tab) {
            const TilesetRef* used = tab.document().currentTileset();
            return used && ((used->tileset->origin == origins) || ...);
        };
    };
    using enum Tileset::Origin;
    actions.addEdit(
        menu, {"tileset.edit", Menus::tr("&Edit Tileset…"), "edit"},
        [&window](EditorTab& tab) { editTileset(window, tab); }, currentIs(Embedded, External));
    actions.addEdit(
        menu, {"tileset.saveAs", Menus::tr("Save Tileset As…")},
        [&window](EditorTab& tab) { askToSaveTileset(window, tab); }, currentIs(Embedded, External));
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
        currentIs(External));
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
        currentIs(Embedded, External, Missing));

    QObject::connect(&window, &MainWindow::tabAdded, &window, [&window](EditorTab* tab) {
        QObject::connect(new FileFollower(tab->document(), window.workspace().images), &FileFollower::told, tab,
                         [tab](const QString& text) { tab->showWarnings({text}); });
    });
}

} // namespace

void addLevelMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Level"));
    addPlayCommands(window, menu);
    menu->addSeparator();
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
