#include "views/canvas/difference_marks.h"

#include "model/analysis/diff.h"

#include <QPainter>
#include <QTimer>
#include <QtConcurrentRun>

namespace tw {
namespace {

/// A box around each object, where its layer puts it.
QList<QRectF> boxesOf(const std::vector<Object>& objects, const Level& level, ImageStore& images) {
    TileArt art(images);
    const ObjectPainter painter(level, art, 1);
    const std::vector<PlacedLayer> layers = placedLayers(level);
    QList<QRectF> boxes;
    for (const Object& object : objects) {
        const auto holder = std::ranges::find_if(
            layers, [&object](const PlacedLayer& placed) { return placed.layer->objects.find(object.id) != nullptr; });
        boxes.append(
            painter.outlineOf(object).boundingRect().translated(holder == layers.end() ? QPointF() : holder->offset));
    }
    return boxes;
}

void paintBoxes(QPainter& painter, const QList<QRectF>& boxes, QColor color, const QRectF& area) {
    QPen pen(color, 2);
    pen.setCosmetic(true);
    color.setAlpha(70);
    painter.setPen(pen);
    painter.setBrush(color);
    const QMarginsF line = QMarginsF(2, 2, 2, 2) / painter.transform().m11();
    for (const QRectF& box : boxes)
        if ((box + line).intersects(area))
            painter.drawRect(box);
}

} // namespace

DifferenceMarks::DifferenceMarks(CanvasView& view, ImageStore& images)
    : QObject(&view), m_view(view), m_images(images) {
    const auto soon = [this] {
        if (m_against != Against::Nothing && !m_delay.isActive())
            m_delay.start(60);
    };
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &DifferenceMarks::start);
    connect(&m_job, &QFutureWatcherBase::finished, this, &DifferenceMarks::show);
    connect(&view.document(), &Document::changed, this, soon);
    connect(&view.document(), &Document::modifiedChanged, this, soon);
}

DifferenceMarks::~DifferenceMarks() {
    m_job.waitForFinished();
}

DifferenceMarks& DifferenceMarks::of(CanvasView& view, ImageStore& images) {
    auto* marks = view.findChild<DifferenceMarks*>();
    return marks ? *marks : *new DifferenceMarks(view, images);
}

void DifferenceMarks::compareWith(Against against, Level other) {
    m_against = against;
    m_other = std::move(other);
    m_tells = true;
    m_view.setOverlay(CanvasView::Overlay::Differences, nullptr);
    start();
}

DifferenceMarks::Found DifferenceMarks::compare(const Level& before, const Level& after, ImageStore& images) {
    const LevelDiff diff = compareLevels(before, after, 0);
    if (diff.cellCount == 0 && diff.differences.empty())
        return {nullptr, tr("Nothing differs.")};
    const auto others = std::ranges::count_if(diff.differences, [](const Difference& one) {
        return one.part != Difference::Part::Cell && one.part != Difference::Part::Object;
    });
    const Decoration decoration = [cells = maskDecoration(diff.cells, QColor(255, 176, 32, 130)),
                                   gone = boxesOf(diff.objectsBefore, before, images),
                                   come = boxesOf(diff.objectsAfter, after, images)](
                                      QPainter& painter, const Projection& projection, const QRectF& area) {
        paintBoxes(painter, gone, QColor(255, 92, 92), area);
        paintBoxes(painter, come, QColor(76, 224, 122), area);
        cells(painter, projection, area);
    };
    return {decoration, tr("Cells (amber): %L1. Objects before (red): %L2; now (green): %L3. Other changes: %L4.")
                            .arg(diff.cellCount)
                            .arg(diff.objectsBefore.size())
                            .arg(diff.objectsAfter.size())
                            .arg(others)};
}

void DifferenceMarks::start() {
    if (m_against == Against::Nothing)
        return;
    if (m_job.isRunning())
        return m_delay.start(60);
    const Document& document = m_view.document();
    m_job.setFuture(QtConcurrent::run(compare, m_against == Against::LastSave ? document.savedLevel() : m_other,
                                      document.level(), std::ref(m_images)));
}

void DifferenceMarks::show() {
    if (m_against == Against::Nothing)
        return;
    m_view.setOverlay(CanvasView::Overlay::Differences, m_job.result().decoration);
    if (m_delay.isActive() || !m_tells)
        return;
    m_tells = false;
    emit m_view.notice(m_job.result().summary);
}

} // namespace tw
