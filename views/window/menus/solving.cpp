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

void showVerdict(QToolButton* badge, EditorTab* tab) {
    const bool applies = tab && tab->mode() != EditorTab::Mode::Playing && rulesOf(tab->level());
    badge->setVisible(applies);
    if (!applies)
        return;
    const LiveVerdict& verdict = verdictOf(*tab);
    const std::optional<Solution>& solution = verdict.solution();
    const bool isWinnable = solution && solution->verdict == Verdict::Winnable;
    const QPalette palette = QApplication::palette();
    badge->setIcon(!solution                               ? themedIcon("search")
                   : isWinnable                            ? themedIcon("flag", colorOf(Tone::Good, palette))
                   : solution->verdict == Verdict::Unknown ? themedIcon("info", colorOf(Tone::Warning, palette))
                                                           : themedIcon("error", colorOf(Tone::Bad, palette)));
    badge->setText(solution ? SolveWording::of(solution->verdict) : Menus::tr("Solving…"));
    describe(badge, badge->text(),
             isWinnable ? Menus::tr("%1 Click to watch.").arg(verdict.explanation()) : verdict.explanation());
}

} // namespace

void addSolving(MainWindow& window, const PanelAdder& add) {
    PanelDock* dock = add("playtest", Menus::tr("Playtest"), Docks::Place::Bottom, Docks::Shown::OnlyForGames,
                          [](EditorTab& tab) { return new PlaytestPanel(tab.canvas(), verdictOf(tab)); });
    auto* badge = new QToolButton;
    badge->setObjectName("verdict");
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setFocusPolicy(Qt::NoFocus);
    window.statusBar()->insertPermanentWidget(1, badge);
    const auto refresh = [&window, badge] { showVerdict(badge, window.currentTab()); };
    QObject::connect(&window.commands(), &Actions::refreshed, badge, refresh);
    QObject::connect(&window, &MainWindow::tabAdded, badge, [badge, refresh](EditorTab* tab) {
        QObject::connect(&verdictOf(*tab), &LiveVerdict::changed, badge, refresh);
    });
    QObject::connect(badge, &QToolButton::clicked, &window, [&window, dock] {
        EditorTab& tab = *window.currentTab();
        const std::optional<Solution> solution = verdictOf(tab).solution();
        if (solution && solution->proof && !tab.session()) {
            tab.play();
            tab.preview()->playback().watch(*solution->proof);
        } else {
            dock->reveal();
        }
    });
}

} // namespace tw
