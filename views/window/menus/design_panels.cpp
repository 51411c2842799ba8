#include "model/design/regenerate.h"
#include "model/edit/live_verdict.h"
#include "model/edit/objects/object_edits.h"
#include "views/panels/generator/generator_panel.h"
#include "views/panels/problems/problems_panel.h"
#include "views/panels/properties/properties_panel.h"
#include "views/panels/tables/tables_panel.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/dialogs/fix_dialog.h"
#include "views/window/menus/menus.h"

#include <QApplication>
#include <QStatusBar>
#include <QToolButton>

namespace tw {
namespace {

void goToPlace(MainWindow& window, EditorTab& tab, const Place& place) {
    for (const FoundObject& found : findObjects(tab.level(), {place.object})) {
        tab.document().setCurrentLayer(found.layer->id);
        tab.document().selectObjects({place.object});
        window.docks().reveal<PropertiesPanel>("properties");
    }
    if (place.cell)
        tab.canvas().pointOut(*place.cell);
    else if (!place.table.isEmpty())
        window.docks().reveal<TablesPanel>("tables").goTo(place.table, place.row, place.column);
    else if (!place.setting.isEmpty())
        window.docks().reveal<PropertiesPanel>("properties").showLevel();
    else if (place.step >= 0)
        window.docks().reveal<GeneratorPanel>("generator").showStep(place.step);
}

void tellWhenWavesAreClaimed(EditorTab& tab) {
    QObject::connect(
        &tab.document(), &Document::changed, &tab, [&tab, last = tab.level().generator](const Change& change) mutable {
            const Generator& now = tab.level().generator;
            const Generator before = last;
            last = now;
            if (change.touches(Change::Aspect::Tables) && before.steps.size() == now.steps.size() &&
                makesWaves(before) && !makesWaves(now))
                tab.showNotice(Menus::tr("The generator's Waves step is now off, so these waves stay as they are."));
        });
}

/// The count of problems in the status bar, which opens their list.
void addProblemCount(MainWindow& window) {
    auto* button = new QToolButton;
    button->setObjectName("problemCount");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    window.statusBar()->insertPermanentWidget(2, button);
    QObject::connect(button, &QToolButton::clicked, &window,
                     [&window] { window.docks().reveal<ProblemsPanel>("problems"); });
    const auto showCount = [&window, button] {
        EditorTab* tab = window.currentTab();
        const int count = tab ? tab->problems().rowCount() : 0;
        // "No problems" would contradict a verdict that the level cannot be won.
        const auto* verdict = tab ? tab->findChild<LiveVerdict*>() : nullptr;
        const bool isLost = verdict && verdict->solution() && verdict->solution()->verdict == Verdict::Unwinnable;
        button->setVisible(tab && tab->kind() == DocumentKind::Level && tab->mode() != EditorTab::Mode::Playing &&
                           ((tab->level().game && !isLost) || count > 0));
        const QPalette palette = QApplication::palette();
        if (count == 0)
            button->setIcon(themedIcon("ok", colorOf(Tone::Good, palette)));
        else if (tab->problems().count(Severity::Error) > 0)
            button->setIcon(themedIcon("error", colorOf(Tone::Bad, palette)));
        else
            button->setIcon(themedIcon("warning", colorOf(Tone::Warning, palette)));
        const QString some = count == 1 ? Menus::tr("1 problem") : Menus::tr("%1 problems").arg(count);
        button->setText(count == 0 ? Menus::tr("No problems") : some);
        describe(button, button->text(), Menus::tr("Show the list of problems"));
    };
    QObject::connect(&window.commands(), &Actions::refreshed, button, showCount);
    QObject::connect(&window, &MainWindow::tabAdded, button, [button, showCount](EditorTab* tab) {
        QObject::connect(&tab->problems(), &ProblemModel::updated, button, showCount);
    });
}

} // namespace

void addDesignPanels(MainWindow& window, const PanelAdder& add) {
    using enum Docks::Place;
    using enum Docks::Shown;
    ImageStore& images = window.workspace().images;
    add("generator", Menus::tr("Generator"), Left, Always,
        [&images](EditorTab& tab) { return new GeneratorPanel(tab.canvas(), images); });
    add("tables", Menus::tr("Tables"), Bottom, OnlyForGames, [&images](EditorTab& tab) {
        auto* panel = new TablesPanel(tab.document(), images);
        QObject::connect(panel, &TablesPanel::notice, &tab, &EditorTab::showNotice);
        tellWhenWavesAreClaimed(tab);
        return panel;
    });
    add("problems", Menus::tr("Problems"), Bottom, OnRequest, [&window, &images](EditorTab& tab) {
        auto* panel = new ProblemsPanel(tab.problems(), images);
        QObject::connect(panel, &ProblemsPanel::placeChosen, &tab,
                         [&window, &tab](const Place& place) { goToPlace(window, tab, place); });
        QObject::connect(panel, &ProblemsPanel::fixesWanted, &tab, &EditorTab::fixesWanted);
        return panel;
    });
    addProblemCount(window);
    QObject::connect(&window, &MainWindow::tabAdded, &window, [&window](EditorTab* tab) {
        QObject::connect(tab, &EditorTab::fixesWanted, tab,
                         [&window, tab](const std::vector<Fix>& fixes) { askToFix(window, *tab, fixes); });
    });
}

} // namespace tw
