#include "views/panels/playtest/playtest_panel.h"
#include "views/preview/preview_pane.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/menus/menus.h"

#include <QApplication>
#include <QStatusBar>
#include <QToolButton>

namespace tw {
namespace {

LiveVerdict& verdictOf(EditorTab& tab) {
    auto* verdict = tab.findChild<LiveVerdict*>({}, Qt::FindDirectChildrenOnly);
    return verdict ? *verdict : *new LiveVerdict(tab.document(), &tab);
}

bool hasWinToWatch(EditorTab& tab) {
    const std::optional<Solution>& solution = verdictOf(tab).solution();
    return solution && solution->proof && !tab.session();
}

void watchWin(EditorTab& tab) {
    if (!hasWinToWatch(tab))
        return;
    const auto proof = *verdictOf(tab).solution()->proof;
    tab.play();
    tab.preview()->playback().watch(proof);
}

void showVerdict(QToolButton* badge, EditorTab* tab) {
    const bool applies = tab && tab->mode() != EditorTab::Mode::Playing && rulesOf(tab->level());
    badge->setVisible(applies);
    if (!applies)
        return;
    const LiveVerdict& verdict = verdictOf(*tab);
    const std::optional<Solution>& solution = verdict.solution();
    const bool isWinnable = solution && solution->verdict == Verdict::Winnable;
    const QPalette palette = QApplication::palette();
    if (!solution)
        badge->setIcon(themedIcon("search"));
    else if (isWinnable)
        badge->setIcon(themedIcon("flag", colorOf(Tone::Good, palette)));
    else if (solution->verdict == Verdict::Unknown)
        badge->setIcon(themedIcon("info", colorOf(Tone::Warning, palette)));
    else
        badge->setIcon(themedIcon("error", colorOf(Tone::Bad, palette)));
    badge->setText(solution ? SolveWording::of(solution->verdict) : Menus::tr("Solving…"));
    describe(badge, badge->text(),
             isWinnable ? Menus::tr("%1 Click to watch.").arg(verdict.explanation()) : verdict.explanation());
}

} // namespace

void addSolvingCommands(MainWindow& window, QMenu* menu) {
    window.commands().addForTab(menu, {"play.watchWin", Menus::tr("&Watch the Win"), {}, keys("Ctrl+F5")}, watchWin,
                                hasWinToWatch);
    window.commands().addEdit(
        menu, {"play.playtest", Menus::tr("Start or Stop a Play&test"), {}, keys("F7")},
        [&window](EditorTab&) { window.docks().reveal<PlaytestPanel>("playtest").startOrStop(); },
        [](EditorTab& tab) { return rulesOf(tab.level()) != nullptr; });
}

void addSolving(MainWindow& window, const PanelAdder& add) {
    PanelDock* dock =
        add("playtest", Menus::tr("Playtest"), Docks::Place::Bottom, Docks::Shown::OnlyForGames, [](EditorTab& tab) {
            auto* panel = new PlaytestPanel(tab.canvas(), verdictOf(tab));
            QObject::connect(panel, &PlaytestPanel::winWanted, &tab, [&tab] { watchWin(tab); });
            return panel;
        });
    auto* badge = new QToolButton;
    badge->setObjectName("verdict");
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setFocusPolicy(Qt::NoFocus);
    window.statusBar()->insertPermanentWidget(2, badge);
    QObject::connect(&window.commands(), &Actions::refreshed, badge,
                     [badge](EditorTab* tab) { showVerdict(badge, tab); });
    QObject::connect(&window, &MainWindow::tabAdded, badge, [&window](EditorTab* tab) {
        QObject::connect(&verdictOf(*tab), &LiveVerdict::changed, &window.commands(), &Actions::refresh);
    });
    QObject::connect(badge, &QToolButton::clicked, &window, [&window, dock] {
        if (EditorTab& tab = *window.currentTab(); hasWinToWatch(tab))
            watchWin(tab);
        else
            dock->reveal();
    });
}

} // namespace tw
