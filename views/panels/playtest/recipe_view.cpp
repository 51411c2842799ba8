#include "views/panels/playtest/recipe_view.h"

#include "model/analysis/solve.h"
#include "model/play/description_of.h"
#include "model/play/wording.h"
#include "model/render/shape_painter.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>

namespace tw {
namespace {

using sim::factory::Recipe;
constexpr QSize StepSize(92, 56);
constexpr int ItemSide = 32;

/// In steps.
QSize extentOf(const Recipe& step) {
    QSize extent(0, step.parts.empty());
    for (const Recipe& part : step.parts) {
        const QSize theirs = extentOf(part);
        extent = {std::max(extent.width(), theirs.width()), extent.height() + theirs.height()};
    }
    return extent + QSize(1, 0);
}

} // namespace

RecipeView::RecipeView(const Document& document)
    : m_document(document), m_goals(new QListWidget), m_diagram(new QLabel) {
    describe(m_goals, tr("Goals"), tr("Choose a goal to see how it is made"));
    m_goals->setFixedWidth(170);
    m_goals->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    describe(m_diagram, tr("Recipe"), tr("Each machine with what it gives, from the miners to the goal"));
    m_diagram->setTextFormat(Qt::PlainText);
    m_diagram->setAlignment(Qt::AlignCenter);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_diagram);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_goals);
    row->addWidget(scroller, 1);
    m_wait.setSingleShot(true);
    m_wait.setInterval(300);
    connect(&document, &Document::changed, &m_wait, qOverload<>(&QTimer::start));
    connect(&m_wait, &QTimer::timeout, this, &RecipeView::derive);
    connect(m_goals, &QListWidget::currentRowChanged, this, &RecipeView::showRecipe);
    derive();
}

void RecipeView::derive() {
    m_job.start([level = m_document.level()](
                    const BackgroundJob::Stops&) { return sim::factory::recipesOf(descriptionOf(level)); },
                [this](const auto& recipes) { list(recipes); });
}

void RecipeView::list(const std::vector<sim::factory::GoalRecipe>& recipes) {
    const int chosen = m_goals->currentRow();
    m_goals->clear();
    m_recipes = recipes;
    for (const sim::factory::GoalRecipe& entry : m_recipes) {
        const QString key = QString::fromStdString(entry.goal.shape.key());
        auto* item = new QListWidgetItem(QPixmap::fromImage(shapeImage(key, ItemSide)),
                                         tr("%1. %2").arg(QString::number(m_goals->count() + 1), key));
        if (entry.obstacle)
            item->setForeground(colorOf(Tone::Bad, palette()));
        m_goals->addItem(item);
    }
    m_goals->setCurrentRow(std::min(std::max(chosen, 0), m_goals->count() - 1));
    showRecipe();
}

void RecipeView::showRecipe() {
    m_diagram->setAccessibleDescription({});
    if (m_goals->currentRow() < 0 || m_goals->currentRow() >= int(m_recipes.size()))
        return m_diagram->setText(tr("This level has no goals."));
    const auto& [goal, recipe, obstacle] = m_recipes[m_goals->currentRow()];
    if (!recipe)
        return m_diagram->setText(obstacle ? SolveWording::of(*obstacle, m_document.level())
                                           : tr("No recipe was found, though there may be one."));
    const QSize extent = extentOf(*recipe);
    QPixmap picture(QSize(extent.width() * StepSize.width(), extent.height() * StepSize.height()) *
                    devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    int row = 0;
    paintStep(painter, *recipe, extent.width() - 1, row);
    painter.end();
    m_diagram->setPixmap(picture);
    m_diagram->setAccessibleDescription(inWords(*recipe));
}

QString RecipeView::nameOf(const Recipe& step) const {
    return Wording::labelOf(sim::factory::KindNames[size_t(step.kind)], m_document.level());
}

QString RecipeView::inWords(const Recipe& step) const {
    QStringList parts;
    for (const Recipe& part : step.parts)
        parts.append(inWords(part));
    return tr("%1 (%2)").arg(nameOf(step),
                             parts.isEmpty() ? Wording::labelOf(step.tile, m_document.level()) : Wording::list(parts));
}

QPointF RecipeView::paintStep(QPainter& painter, const Recipe& step, int column, int& row) const {
    const int firstRow = row;
    QList<QPointF> sources;
    for (const Recipe& part : step.parts)
        sources.append(paintStep(painter, part, column - 1, row));
    row += step.parts.empty();
    const QPointF middle((column + 0.5) * StepSize.width(),
                         (firstRow + row - 1) / 2.0 * StepSize.height() + ItemSide / 2.0 + 3);
    const QPointF gap(ItemSide / 2.0 + 5, 0);
    const QPointF tip = middle - gap;
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1.5));
    for (const QPointF source : std::as_const(sources)) {
        const double bend = tip.x() - 18;
        painter.drawPolyline(QPolygonF({source + gap, {bend, source.y()}, {bend, tip.y()}, tip}));
        painter.drawPolyline(QPolygonF({tip + QPointF(-5, -4), tip, tip + QPointF(-5, 4)}));
    }
    const QRectF box(middle - QPointF(ItemSide, ItemSide) / 2, QSizeF(ItemSide, ItemSide));
    painter.save();
    if (step.shape.isEmpty())
        paintDye(painter, step.dye, box);
    else
        paintShape(painter, step.shape, box);
    painter.restore();
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(middle.x() - StepSize.width() / 2.0, box.bottom(), StepSize.width(), 20), Qt::AlignCenter,
                     nameOf(step));
    return middle;
}

} // namespace tw
