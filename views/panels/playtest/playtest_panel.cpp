#include "views/panels/playtest/playtest_panel.h"

#include "model/play/wording.h"
#include "views/canvas/canvas_view.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/playtest/guide_view.h"
#include "views/panels/playtest/stage_chart.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

#include <cmath>

namespace tw {
namespace {

Decoration heatDecoration(const HeatMap& heat) {
    int64_t most = 1;
    QRect bounds;
    for (const auto& [cell, count] : heat) {
        most = std::max(most, count);
        bounds |= QRect(cell.x, cell.y, 1, 1);
    }
    QHash<QPoint, QRgb> tints;
    for (const auto& [cell, count] : heat) {
        // The root keeps the rare places visible beside the commonest.
        const double share = std::sqrt(double(count) / double(most));
        tints.insert({cell.x, cell.y}, qPremultiply(qRgba(255, int(230 * (1 - share)), 20, int(60 + 160 * share))));
    }
    return cellColors(bounds, [tints](QPoint cell, int step, std::span<QRgb> colors) {
        for (QRgb& color : colors) {
            color = tints.value(cell);
            cell.rx() += step;
        }
    });
}

} // namespace

PlaytestPanel::PlaytestPanel(CanvasView& canvas, const LiveVerdict& verdict)
    : m_canvas(canvas), m_run(new QPushButton), m_runs(new QSpinBox), m_heat(new QComboBox), m_summary(new QLabel) {
    auto* reason = new QLabel;
    reason->setObjectName("verdictReason");
    reason->setTextFormat(Qt::PlainText);
    reason->setWordWrap(true);
    auto* watch = new QPushButton(tr("Watch the Win"));
    describe(watch, watch->text(), tr("Play the inputs that prove this level winnable"));
    connect(watch, &QPushButton::clicked, this, &PlaytestPanel::winWanted);
    const auto showVerdict = [reason, watch, &verdict] {
        const std::optional<Solution>& solution = verdict.solution();
        watch->setVisible(solution && solution->proof);
        reason->setText(solution ? tr("%1: %2").arg(SolveWording::of(solution->verdict), verdict.explanation())
                                 : verdict.explanation());
    };
    auto* top = new QHBoxLayout;
    auto* pages = new QStackedWidget;
    pages->addWidget(makeResults());
    const sim::Rules* rules = rulesOf(canvas.document().level());
    if (const sim::Guide* guide = rules ? rules->presentation->guide : nullptr) {
        pages->addWidget(new GuideView(canvas.document(), *guide));
        auto* tabs = new QTabBar;
        tabs->setDrawBase(false);
        describe(tabs, tr("Pages"), tr("What the bots found, or the game's own guide to this level"));
        tabs->addTab(tr("Results"));
        tabs->addTab(Wording::of(sim::Phrase{guide->title}));
        connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
        connect(m_run, &QPushButton::clicked, tabs, [tabs] { tabs->setCurrentIndex(0); });
        tabs->setCurrentIndex(1);
        top->addWidget(tabs);
    }
    top->addWidget(reason, 1);
    top->addWidget(watch);
    top->addLayout(makeControls());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(pages, 1);

    connect(&verdict, &LiveVerdict::changed, reason, showVerdict);
    connect(&canvas.document(), &Document::changed, this, [this] {
        if (m_report || m_job.isRunning())
            showReport(std::nullopt, tr("The level has changed. Run the playtest again."));
    });
    connect(&m_progress, &QTimer::timeout, this,
            [this] { m_summary->setText(tr("Played %1 of %2…").arg(m_played->load()).arg(m_runs->value())); });
    showVerdict();
    showReport(std::nullopt);
    setEnabled(rulesOf(canvas.document().level()) != nullptr);
    if (!isEnabled())
        reason->setText(tr("Only levels of the built-in games can be playtested."));
}

QLayout* PlaytestPanel::makeControls() {
    m_runs->setRange(3, 100'000);
    m_runs->setValue(PlaytestOptions().runs);
    m_runs->setSuffix(tr(" games"));
    describe(m_runs, tr("Games"), tr("How many games the bots play"));
    m_heat->addItem(tr("No heat map"));
    m_heat->addItem(tr("Deaths"), int(Heat::Deaths));
    m_heat->addItem(tr("Traffic"), int(Heat::Traffic));
    m_heat->addItem(tr("Damage"), int(Heat::Damage));
    describe(m_heat, tr("Heat map"), tr("Colour the map by where units died, moved or were shot at"));
    connect(m_run, &QPushButton::clicked, this, &PlaytestPanel::startOrStop);
    connect(m_heat, &QComboBox::currentIndexChanged, this, &PlaytestPanel::showHeat);
    auto* row = new QHBoxLayout;
    row->addWidget(m_heat);
    row->addWidget(m_runs);
    row->addWidget(m_run);
    return row;
}

QWidget* PlaytestPanel::makeResults() {
    const sim::Rules* rules = rulesOf(m_canvas.document().level());
    const sim::Referee referee = rules ? *rules->referee : sim::Referee();
    const QString mean = tr("The mean at the end of each stage");
    m_life = new StageChart(Wording::of(sim::Phrase{referee.life}), mean, Tone::Good);
    m_funds = new StageChart(Wording::of(sim::Phrase{referee.funds}), mean, Tone::Warning);
    m_losses = new StageChart(tr("Losses"), tr("How many games were lost at each stage"), Tone::Bad);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setToolTip(tr("In brackets, the 95% interval. Times are means over the wins."));
    auto* results = new QWidget;
    auto* row = new QHBoxLayout(results);
    row->setContentsMargins({});
    row->addWidget(m_summary);
    for (StageChart* chart : {m_life, m_funds, m_losses})
        row->addWidget(chart, 1);
    return results;
}

void PlaytestPanel::startOrStop() {
    const bool stops = m_job.isRunning();
    showReport(std::nullopt);
    if (stops)
        return;
    using Result = std::pair<std::optional<PlaytestReport>, QString>;
    m_played = std::make_shared<std::atomic<int>>(0);
    m_job.start(
        [level = m_canvas.document().level(), runs = m_runs->value(),
         played = m_played](const BackgroundJob::Stops& cancelled) {
            const Playable playable(level);
            if (const QString fault = PlaytestWording::faultOf(playable, level); !fault.isEmpty())
                return Result(std::nullopt, fault);
            return Result(playtest(playable, {.runs = runs, .stops = cancelled, .onRun = [played] { ++*played; }}), {});
        },
        [this](const Result& result) { showReport(result.first, result.second); });
    m_progress.start(100);
    m_runs->setEnabled(false);
    m_run->setText(tr("Stop"));
    describe(m_run, tr("Stop"), tr("Stop the playtest"));
}

void PlaytestPanel::showReport(const std::optional<PlaytestReport>& report, const QString& note) {
    m_job.cancel();
    m_progress.stop();
    m_report = report;
    m_runs->setEnabled(true);
    m_run->setText(tr("Run"));
    describe(m_run, tr("Run"), tr("Let bots of three skills play the level many times"));
    std::map<int, double> life, funds, losses;
    QStringList lines{note.isEmpty() ? tr("Press Run to let bots of three skills play this level.") : note};
    if (report) {
        const QString difficulty = QLocale().toString(report->difficulty(), 'f', 2);
        lines = {report->all.ended() > 0 ? tr("Difficulty %1 (a bot estimate)").arg(difficulty)
                                         : tr("No game was won or lost"),
                 tr("All: %1").arg(PlaytestWording::of(report->all))};
        for (const sim::Skill skill : sim::AllSkills)
            lines.append(
                tr("%1: %2").arg(PlaytestWording::of(skill), PlaytestWording::of(report->bySkill[size_t(skill)])));
        for (const auto& [stage, tally] : report->stages) {
            life[stage] = double(tally.life) / tally.runs;
            funds[stage] = double(tally.funds) / tally.runs;
            losses[stage] = tally.losses;
        }
    }
    m_summary->setText(lines.join('\n'));
    m_summary->setAlignment(report ? Qt::AlignTop : Qt::AlignCenter);
    m_summary->setWordWrap(!report);
    for (StageChart* chart : {m_life, m_funds, m_losses})
        chart->setVisible(report.has_value());
    m_life->setValues(life);
    m_funds->setValues(funds);
    m_losses->setValues(losses);
    m_heat->setVisible(report && std::ranges::any_of(report->heat, [](const HeatMap& heat) { return !heat.empty(); }));
    if (m_heat->currentIndex() > 0)
        showHeat();
}

void PlaytestPanel::showHeat() {
    const QVariant kind = m_heat->currentData();
    m_canvas.setOverlay(CanvasView::Overlay::Heat,
                        m_report && kind.isValid() ? heatDecoration(m_report->heat[kind.toInt()]) : Decoration());
}

} // namespace tw
