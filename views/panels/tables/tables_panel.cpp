#include "views/panels/tables/tables_panel.h"

#include "model/design/step_plan.h"
#include "model/design/steps/parameter.h"
#include "model/level/game_keys.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/generator/step_form.h"
#include "views/panels/tables/table_view.h"
#include "views/panels/tables/unlock_grid.h"
#include "views/panels/tables/wave_timeline.h"
#include "views/style/theme.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>

namespace tw {

TablesPanel::TablesPanel(Document& document, ImageStore& images) : m_document(document), m_images(images) {
    const Level& level = document.level();
    m_tabs->setAccessibleName(tr("Tables"));
    m_tabs->setExpanding(false);
    for (const TableType& type : level.game->tables) {
        auto* table = new TableView(document, type.id, images);
        connect(table, &TableView::notice, this, &TablesPanel::notice);
        addPage(table, type.label, type.help, table);
        if (&type == wavesTableOf(level))
            addPage(new WaveTimeline(document, images), tr("Timeline"), tr("The waves over time and by lane"), table);
        if (UnlockGrid::suits(type))
            addPage(new UnlockGrid(document, images), tr("Unlocks"), tr("The stage at which each tool can be used"),
                    table);
    }
    if (m_tableOfPage.isEmpty()) {
        QLabel* none = noteLabel(tr("This game has no tables."));
        none->setAlignment(Qt::AlignCenter);
        stack(this, {none, m_tabs, m_pages}, 0);
        return;
    }
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins({});
    row->addWidget(m_tabs, 1, Qt::AlignBottom);
    row->addWidget(makeButtons());
    stack(this, {top, m_pages}, 1);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
}

void TablesPanel::addPage(QWidget* page, const QString& label, const QString& help, TableView* table) {
    m_tabs->setTabToolTip(m_tabs->addTab(literalLabel(label)), plainTip(help));
    m_pages->addWidget(page);
    m_tableOfPage.append(table);
}

QWidget* TablesPanel::makeButtons() {
    QToolBar* bar = smallBar();
    QList<QAction*> forRows;
    const auto add = [&](const QString& icon, const QString& text, const std::function<void(TableView&)>& run) {
        return addButton(bar, icon, text, [this, run] { run(*m_tableOfPage[m_tabs->currentIndex()]); });
    };
    QAction* builder = addButton(bar, "chart", tr("Build Waves…"), [this] { buildWaves(); });
    forRows << add("plus", tr("Add Row (Insert)"), &TableView::addRow)
            << add("duplicate", tr("Duplicate Rows"), &TableView::duplicate)
            << add("trash", tr("Delete Rows"), &TableView::remove)
            << add("up", tr("Move Rows Up (Alt+Up)"), [](TableView& view) { view.shift(-1); })
            << add("down", tr("Move Rows Down (Alt+Down)"), [](TableView& view) { view.shift(1); })
            << add("fill-down", tr("Fill Down (Ctrl+D)"), &TableView::fillDown);
    add("import", tr("Import CSV…"), &TableView::importCsv);
    add("export", tr("Export CSV…"), &TableView::exportCsv);
    for (TableView* table : std::as_const(m_tableOfPage)) {
        table->setContextMenuPolicy(Qt::ActionsContextMenu);
        table->addActions(forRows);
    }
    const auto followPage = [this, builder, forRows](int page) {
        builder->setVisible(wavesTableOf(m_document.level()) && m_tableOfPage[page]->type().id == game_key::Waves);
        for (QAction* action : forRows)
            action->setEnabled(m_pages->widget(page) == m_tableOfPage[page]);
    };
    connect(m_tabs, &QTabBar::currentChanged, this, followPage);
    followPage(0);
    return bar;
}

void TablesPanel::goTo(const QString& table, int row, const QString& column) {
    for (int page = 0; page < m_pages->count(); ++page) {
        if (m_pages->widget(page) == m_tableOfPage[page] && m_tableOfPage[page]->type().id == table) {
            m_tabs->setCurrentIndex(page);
            m_tableOfPage[page]->goTo(row, column);
        }
    }
}

/// The table follows the dialog's sliders as a draft, which Cancel takes back.
void TablesPanel::buildWaves() {
    m_document.commit();
    const Level before = m_document.level();
    const QList<Properties>& steps = before.generator.steps;
    const StepType type = wavesStep();
    const auto own = std::ranges::find_if(steps, [&type](const Properties& step) { return type.describes(step); });
    Properties step = own == steps.end() ? newStep(type, before, {}) : completedStep(*own, before);
    step.set(step_key::On, true);

    FormDialog dialog(tr("Build Waves"), tr("Replace Waves"), this);
    const QSpinBox* seed = dialog.addNumber(tr("Seed"), int(before.generator.seed % 1'000'000'000), 0, 999'999'999);
    auto* form = new StepForm(m_document, m_images, {step_key::Variant});
    dialog.addWide(form);
    form->showStep(step);
    const auto showWaves = [&] {
        Level planned = before;
        planned.generator = {seed->value(), {step}};
        m_document.redraft(tr("Build Waves"), [&](Level& level) {
            setTableRows(level, *wavesTableOf(level), *StepPlan(planned).waves());
        });
    };
    connect(seed, &QSpinBox::valueChanged, &dialog, showWaves);
    connect(form, &StepForm::edited, &dialog, [&](const Properties& next) {
        step = next;
        showWaves();
    });
    showWaves();
    if (dialog.exec() == QDialog::Accepted)
        m_document.commit();
    else
        m_document.rollBack();
}

} // namespace tw
