#include "views/panels/generator/generator_panel.h"

#include "model/design/regenerate.h"
#include "model/design/step_plan.h"
#include "model/design/steps/parameter.h"
#include "model/design/waves.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/play/wording.h"
#include "views/panels/common/panel_parts.h"
#include "views/panels/generator/seed_gallery.h"
#include "views/panels/generator/step_form.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QAction>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QListWidgetItem>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QScrollArea>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace tw {
namespace {

Decoration noiseDecoration(const Level& level, const generate::Step& step) {
    const generate::Noise noise = std::get<generate::NoiseBands>(step.kind).noise;
    return cellColors(level.geometry.paintable(),
                      [noise, seed = step.seed](QPoint start, int stride, std::span<QRgb> colors) {
                          std::vector<int32_t> values(colors.size());
                          noise.row(seed, start.x(), start.y(), stride, values);
                          std::ranges::transform(values, colors.begin(), [](int32_t value) {
                              return qPremultiply(qRgba(value >> 8, value >> 8, value >> 8, 215));
                          });
                      });
}

/// The tiles and things that a step names, which tell it from others of its kind.
QStringList namesIn(const Properties& values, const std::vector<Parameter>& parameters, const Level& level) {
    QStringList names;
    for (const Parameter& parameter : parameters) {
        const Value& value = values[parameter.field.id];
        for (const Value& row : parameter.kind == Parameter::Kind::Rows ? value.items() : Value::List())
            names += namesIn(row.members(), parameter.columns, level);
        if ((parameter.kind == Parameter::Kind::Tile || parameter.kind == Parameter::Kind::Thing) &&
            !value.toText().isEmpty())
            names.append(Wording::of(sim::phrase("%1", sim::Name{value.toText().toStdString()}), level));
    }
    return names;
}

bool hasOwnWaves(const Level& level) {
    const TableType* type = wavesTableOf(level);
    return type && !level.findTable(type->id)->rows.isEmpty() && level.findTable(type->id)->rows != type->defaultRows;
}

/// Ends the steps with a clearing, unless they have one, so that they put nothing under what was placed by hand.
void spareThings(Generator& generator, const Level& level) {
    const Layer* things = thingsLayerOf(level);
    const StepType clearing = clearingStep();
    const auto clears = [&clearing](const Properties& step) { return clearing.describes(step); };
    if (things && !things->objects.isEmpty() && std::ranges::none_of(generator.steps, clears))
        generator.steps.append(newStep(clearing, level, {}));
}

} // namespace

GeneratorPanel::GeneratorPanel(CanvasView& canvas, ImageStore& images)
    : m_canvas(canvas), m_document(canvas.document()), m_images(images), m_live(m_document), m_seed(new QLineEdit),
      m_form(new StepForm(m_document, images)), m_kinds(new QMenu(this)) {
    m_kinds->setToolTipsVisible(true);
    for (const StepType& type : allStepTypes())
        if (type.suits(m_document.level()))
            m_kinds->addAction(type.label, this, [this, type] { addStep(type); })->setToolTip(type.help);
    describe(m_steps, tr("Generator steps"), tr("Steps run from the top down. Clear a box to switch one off"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* scroller = new QScrollArea;
    auto* padded = new QWidget;
    stack(padded, {m_form}, -1)->addStretch();
    padded->layout()->setContentsMargins(10, 6, 8, 8);
    scroller->setWidget(padded);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    stack(m_body, {makeSeedBar(), m_steps, makeStepBar(), scroller}, 3);
    m_invitation = makeInvitation();
    stack(this, {m_body, m_invitation}, -1);

    connect(m_steps, &QListWidget::currentRowChanged, this, &GeneratorPanel::refresh);
    connect(m_steps, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        change(tr("Switch Step"), [&](Generator& generator) {
            generator.steps[m_steps->row(item)].set(step_key::On, item->checkState() == Qt::Checked);
        });
    });
    connect(m_form, &StepForm::edited, this, [this](const Properties& step, bool isFinal) {
        change(
            tr("Change Step"), [&](Generator& generator) { generator.steps[m_steps->currentRow()] = step; }, isFinal);
    });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        using enum Change::Aspect;
        if (change.touches(Generator, LayerTree, LayerAttributes, Tilesets, Geometry))
            refresh();
        else if (change.touches(HandMade) && m_showsHandMade->isChecked())
            showOverlays();
    });
    refresh();
}

QToolBar* GeneratorPanel::makeSeedBar() {
    QToolBar* bar = smallBar();
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{1,15})"), m_seed));
    describe(m_seed, tr("Generator seed"), tr("The same seed and steps always make the same level"));
    QLabel* label = noteLabel(tr("Seed"));
    label->setContentsMargins(4, 0, 6, 0);
    bar->addWidget(label);
    bar->addWidget(m_seed);
    const auto takeSeed = [this](qint64 seed) {
        change(tr("Change Seed"), [seed](Generator& generator) { generator.seed = seed; });
    };
    connect(m_seed, &QLineEdit::editingFinished, this, [this, takeSeed] {
        if (m_seed->text().toLongLong() != m_live.wanted().seed)
            takeSeed(m_seed->text().toLongLong());
    });
    addButton(bar, "dice", tr("Roll a New Seed"), [this] { rollDice(); });
    addButton(bar, "gallery", tr("Seed Gallery…"), [this, takeSeed] {
        SeedGallery gallery(m_document.level(), m_images, this);
        connect(&gallery, &SeedGallery::seedChosen, this, takeSeed);
        gallery.exec();
    });
    return bar;
}

QToolBar* GeneratorPanel::makeStepBar() {
    QToolBar* bar = smallBar();
    addMenuButton(bar, "plus", tr("Add Step"), m_kinds);
    addButton(bar, "up", tr("Move Step Up"), [this] { moveStep(-1); });
    addButton(bar, "down", tr("Move Step Down"), [this] { moveStep(1); });
    addButton(bar, "trash", tr("Remove Step"), [this] {
        change(tr("Remove Step"), [this](Generator& generator) { generator.steps.removeAt(m_steps->currentRow()); });
    });
    addSpring(bar);
    m_showsNoise = addButton(bar, "noise", tr("Show the Raw Noise"), [this] { showOverlays(); });
    m_showsHandMade = addButton(bar, "pin", tr("Show What Was Made by Hand"), [this] { showOverlays(); });
    m_showsNoise->setCheckable(true);
    m_showsHandMade->setCheckable(true);
    addMenuButton(bar, "more", tr("More"), makeMoreMenu());
    return bar;
}

QMenu* GeneratorPanel::makeMoreMenu() {
    auto* menu = new QMenu(this);
    const auto addEdit = [&](const QString& text, const std::function<void(Level&)>& edit) {
        return menu->addAction(text, this, [this, text, edit] { m_document.edit(text, edit); });
    };
    menu->addAction(tr("Generate Again"), this, [this] { change(tr("Generate"), [](Generator&) {}); });
    QAction* only = menu->addAction(tr("Generate into the Selection Only"));
    only->setCheckable(true);
    connect(only, &QAction::toggled, &m_live, &LiveGenerator::setSelectionOnly);
    menu->addSeparator();
    m_needSelection << addEdit(tr("Bake the Selection"),
                               [this](Level& level) { bake(level, m_document.selectedCells()); })
                    << addEdit(tr("Release Hand-made Cells in the Selection"),
                               [this](Level& level) { releaseHandMade(level, m_document.selectedCells()); });
    addEdit(tr("Release All Hand-made Cells"), [](Level& level) { releaseHandMade(level, std::nullopt); });
    menu->addSeparator();
    addEdit(tr("Keep the Result and Drop the Steps"), dropGenerator);
    connect(menu, &QMenu::aboutToShow, this, [this] {
        for (QAction* action : std::as_const(m_needSelection))
            action->setEnabled(m_document.hasSelectedCells());
    });
    return menu;
}

QWidget* GeneratorPanel::makeInvitation() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(noteLabel(tr("Steps such as noise, caves and roads make tiles from a seed. Whatever you have "
                                   "painted by hand stays as it is.")));
    if (const auto& game = m_document.level().game; game && !game->generator.isEmpty()) {
        auto* usual = new QPushButton(tr("Use the Steps of %1").arg(literalLabel(game->label)));
        describe(usual, usual->text(), tr("Adds the game's default steps"));
        makePrimary(usual);
        connect(usual, &QPushButton::clicked, this, [this] {
            change(tr("Add Steps"), [this](Generator& generator) {
                Level next{.game = m_document.level().game, .generator = {.steps = m_document.level().game->generator}};
                claimTable(next, game_key::Waves); // The level's own waves are the designer's work.
                generator.steps = next.generator.steps;
                spareThings(generator, m_document.level());
            });
        });
        layout->addWidget(usual);
    }
    auto* add = new QPushButton(themedIcon("plus"), tr("Add a Step"));
    describe(add, add->text());
    add->setMenu(m_kinds);
    layout->addWidget(add);
    layout->addStretch();
    return page;
}

void GeneratorPanel::change(const QString& text, const std::function<void(Generator&)>& edit, bool isFinal) {
    Generator next = m_live.wanted();
    edit(next);
    if (const QString fault = faultBeforeGenerating(m_document.level(), next); !fault.isEmpty())
        return emit m_canvas.notice(fault);
    const bool takesWaves = makesWaves(next) && !makesWaves(m_live.wanted()) && hasOwnWaves(m_document.level());
    if (!takesWaves || confirm(this, tr("This step replaces the level's own waves."), tr("Replace Waves")))
        m_live.request(text, next, isFinal);
    QTimer::singleShot(0, this, &GeneratorPanel::refresh);
}

void GeneratorPanel::rollDice() {
    change(tr("Change Seed"),
           [](Generator& generator) { generator.seed = QRandomGenerator::global()->bounded(1, 1'000'000); });
}

void GeneratorPanel::addStep(const StepType& type) {
    Properties step = newStep(type, m_document.level(), m_canvas.brush().stamp().firstCell());
    if (const Layer* layer = m_document.currentLayer();
        layer && layer->kind == LayerKind::Tiles && step.contains(step_key::Layer))
        step.set(step_key::Layer, layer->name);
    const int place = m_steps->currentRow() + 1;
    change(tr("Add Step"), [&](Generator& generator) {
        const bool isFirst = generator.steps.isEmpty();
        generator.steps.insert(place, step);
        if (isFirst && type.paint)
            spareThings(generator, m_document.level());
    });
    refresh();
    m_steps->setCurrentRow(place);
}

void GeneratorPanel::moveStep(int by) {
    const int from = m_steps->currentRow();
    if (from + by < 0 || from + by >= m_steps->count())
        return;
    change(tr("Move Step"), [&](Generator& generator) { generator.steps.move(from, from + by); });
    m_steps->setCurrentRow(from + by);
}

void GeneratorPanel::refresh() {
    const Generator generator = m_live.wanted();
    const int count = int(generator.steps.size());
    m_body->setVisible(count > 0);
    m_invitation->setVisible(count == 0);
    if (!m_seed->hasFocus() || !m_seed->isModified())
        m_seed->setText(QString::number(generator.seed));

    const QSignalBlocker quiet(m_steps);
    const int current = std::clamp(m_steps->currentRow(), 0, std::max(0, count - 1));
    while (m_steps->count() < count)
        m_steps->addItem(QString());
    while (m_steps->count() > count)
        delete m_steps->takeItem(count);
    for (int row = 0; row < count; ++row) {
        const Properties step = completedStep(generator.steps[row], m_document.level());
        const std::optional<StepType> type = stepTypeOf(step);
        QStringList names =
            type ? namesIn(step, type->parameters, m_document.level()) : QStringList(step[step_key::Type].toText());
        const QString label = type ? type->label : tr("Unknown");
        names.removeAll(label);
        m_steps->item(row)->setText(names.isEmpty() ? label : tr("%1: %2").arg(label, Wording::list(names)));
        m_steps->item(row)->setToolTip(type ? type->help : QString());
        m_steps->item(row)->setCheckState(step[step_key::On].toBool() ? Qt::Checked : Qt::Unchecked);
        if (row == current)
            m_form->showStep(step);
    }
    m_steps->setCurrentRow(current);
    m_steps->setFixedHeight(std::clamp(count, 2, 6) * std::max(m_steps->sizeHintForRow(0), 16) + 6);
    showOverlays();
}

void GeneratorPanel::showOverlays() {
    const Level& level = m_document.level();
    const std::optional<generate::Step> step = StepPlan::stepAt(level, m_steps->currentRow());
    const bool isNoise = step && std::holds_alternative<generate::NoiseBands>(step->kind);
    m_showsNoise->setEnabled(isNoise);
    m_canvas.setOverlay(CanvasView::Overlay::Noise,
                        isVisible() && isNoise && m_showsNoise->isChecked() ? noiseDecoration(level, *step) : nullptr);
    m_canvas.setOverlay(CanvasView::Overlay::HandMade,
                        isVisible() && m_showsHandMade->isChecked()
                            ? maskDecoration(handMadeMask(level), QColor(255, 196, 40, 120))
                            : nullptr);
}

void GeneratorPanel::showEvent(QShowEvent* /*event*/) {
    showOverlays();
}

void GeneratorPanel::hideEvent(QHideEvent* /*event*/) {
    showOverlays();
}

} // namespace tw
