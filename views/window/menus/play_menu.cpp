#include "views/panels/common/panel_parts.h"
#include "views/preview/preview_pane.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/dialogs/link_dialogs.h"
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

    actions.addForTab(menu, {"level.resume", Menus::tr("&Resume the Last Run"), {}, keys("F8")}, &EditorTab::resume,
                      &EditorTab::canResume);

    auto* button = new QToolButton;
    button->setObjectName("play");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    makePrimary(button);
    addSpring(window.topBar());
    QAction* slot = window.topBar()->addWidget(button);
    QObject::connect(button, &QToolButton::clicked, play, [play, stop] {
        QAction* action = stop->isEnabled() ? stop : play;
        action->trigger();
    });
    QObject::connect(&actions, &Actions::refreshed, button, [=] {
        const bool stops = stop->isEnabled();
        slot->setVisible(play->isEnabled());
        button->setText(stops ? Menus::tr("Stop") : Menus::tr("Play"));
        button->setIcon(themedIcon(stops ? "stop" : "play", Qt::white));
        describe(button, button->text(), stops ? Menus::tr("Back to editing (Esc)") : play->toolTip());
    });
}

} // namespace

void addPlayMenu(MainWindow& window) {
    Actions& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Play"));
    addPlayCommands(window, menu);
    menu->addSeparator();
    addSolvingCommands(window, menu);
    menu->addSeparator();
    actions.addForTab(menu, {"play.host", Menus::tr("&Host…")}, askToHost, [](EditorTab& tab) {
        return !tab.session() && rulesOf(tab.level()) && rulesOf(tab.level())->players > 1;
    });
    actions.add(menu, {"play.join", Menus::tr("&Join…")}, [&window] { askToJoin(window); });
}

} // namespace tw
