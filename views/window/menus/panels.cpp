#include "views/panels/folder/folder_panel.h"
#include "views/panels/history/history_panel.h"
#include "views/panels/layers/layers_panel.h"
#include "views/panels/minimap/minimap.h"
#include "views/panels/objects/objects_panel.h"
#include "views/panels/palette/palette_panel.h"
#include "views/panels/properties/properties_panel.h"
#include "views/window/menus/menus.h"

namespace tw {

void addPanels(MainWindow& window, QMenu* menu) {
    using enum Docks::Place;
    using enum Docks::Shown;
    ImageStore& images = window.workspace().images;
    const auto add = [&](const QString& id, const QString& title, Docks::Place place, Docks::Shown shown,
                         const PanelDock::Maker& make) {
        PanelDock* dock = window.docks().add(id, title, place, shown, make);
        // One that lies behind another comes to the front, rather than closing.
        QAction* action = window.commands().add(menu, {"panel." + id, title}, [dock] {
            if (dock->visibleRegion().isEmpty())
                dock->enter();
            else
                dock->close();
        });
        action->setCheckable(true);
        const auto follow = [action, dock] {
            action->setChecked(!dock->visibleRegion().isEmpty());
            action->setEnabled(dock->toggleViewAction()->isEnabled());
        };
        QObject::connect(menu, &QMenu::aboutToShow, action, follow);
        QObject::connect(&window.commands(), &Actions::refreshed, action, follow);
        return dock;
    };
    const auto commands = [&window](const QStringList& ids) {
        QList<QAction*> found;
        for (const QString& id : ids)
            found.append(window.commands().find(id));
        return found;
    };

    add("properties", Menus::tr("Properties"), Left, Always,
        [&images](EditorTab& tab) { return new PropertiesPanel(tab.document(), images); });
    add("layers", Menus::tr("Layers"), TopRight, Always, [&window, &images, commands](EditorTab& tab) {
        auto* layerMenu = window.findChild<QMenu*>("layerMenu");
        return new LayersPanel(tab.document(), images,
                               QList{layerMenu->actions().first()} +
                                   commands({"layer.raise", "layer.lower", "layer.duplicate", "layer.remove"}),
                               layerMenu);
    });
    add("objects", Menus::tr("Objects"), TopRight, Always,
        [&images](EditorTab& tab) { return new ObjectsPanel(tab.canvas(), images); });
    add("minimap", Menus::tr("Minimap"), TopRight, Always,
        [&images](EditorTab& tab) { return new Minimap(tab.canvas(), images); });
    add("palette", Menus::tr("Palette"), BottomRight, Always, [&images, commands](EditorTab& tab) {
        return new PalettePanel(tab.document(), tab.brush(), images,
                                commands({"tileset.add", "tileset.edit", "tileset.remove"}));
    });

    addDesignPanels(window, add);
    addSolving(window, add);

    add("history", Menus::tr("History"), BottomRight, OnRequest,
        [&images](EditorTab& tab) { return new HistoryPanel(tab.document(), images); });
    add("folder", Menus::tr("Folder"), Left, OnRequest, [&window, &images](EditorTab& /*tab*/) {
        auto* panel = new FolderPanel(window.files().folder(), window.workspace().games, images);
        QObject::connect(panel, &FolderPanel::levelWanted, &window.files(), &LevelFiles::open, Qt::QueuedConnection);
        return panel;
    });

    menu->addSeparator();
    window.commands().addEdit(menu, {"panel.next", Menus::tr("Go to Next Panel"), {}, keys("F6")},
                              [&window](EditorTab&) { window.docks().stepFocus(1); });
    window.commands().addEdit(menu, {"panel.previous", Menus::tr("Go to Previous Panel"), {}, keys("Shift+F6")},
                              [&window](EditorTab&) { window.docks().stepFocus(-1); });
    window.commands().add(menu, {"panel.reset", Menus::tr("Reset Layout")},
                          [&window] { window.docks().resetLayout(); });
}

} // namespace tw
