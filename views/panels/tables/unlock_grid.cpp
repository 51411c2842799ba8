#include "views/panels/tables/unlock_grid.h"

#include "model/level/game_keys.h"
#include "model/level/images/image_store.h"
#include "views/canvas/key_pointer.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tw {
namespace {

constexpr int NamesWidth = 140;
constexpr int ToolHeight = 26;
constexpr int StagesHeight = 22;
constexpr int MostStages = 100'000;

/// A stage is a wave, a goal, or else a row of the map.
int lastStageOf(const Level& level) {
    if (const Table* goals = level.findTable(game_key::Goals))
        return int(goals->rows.size());
    const Table* waves = level.findTable(game_key::Waves);
    qint64 last = waves ? 1 : level.geometry.size.height();
    for (const Properties& row : waves ? waves->rows : QList<Properties>())
        last = std::max(last, row[game_key::Wave].toInt());
    return int(std::min<qint64>(last, MostStages));
}

} // namespace

UnlockGrid::UnlockGrid(Document& document, ImageStore& images) : m_document(document), m_images(images) {
    setFrameShape(NoFrame);
    describe(this, tr("Unlocks by stage"),
             tr("Drag a marker, type a number or use the arrow keys to choose the stage that unlocks a tool"));
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Tables, Change::Aspect::Geometry))
            layOut();
    });
    claimTyping(this, [this](const QKeyEvent& key) { typeDigit(key.text()[0].digitValue()); });
}

/// Digits that follow one another make one number.
void UnlockGrid::typeDigit(int digit) {
    if (digit < 0 || m_current >= rows().size())
        return;
    const bool goesOn = m_typed == unlockOf(m_current) && m_typed * 10 + digit <= MostStages;
    m_typed = (goesOn ? m_typed * 10 : 0) + digit;
    if (m_typed > 0)
        m_document.edit(tr("Change Unlock"), [this](Level& level) {
            setTableCells(level, type(), {{m_current, game_key::Unlock, m_typed}});
        });
}

const TableType& UnlockGrid::type() const {
    return *findById(m_document.level().game->tables, game_key::Tools);
}

const QList<Properties>& UnlockGrid::rows() const {
    return m_document.level().findTable(game_key::Tools)->rows;
}

int UnlockGrid::unlockOf(int row) const {
    return int(std::clamp<qint64>(rows()[row][game_key::Unlock].toInt(), 1, MostStages));
}

void UnlockGrid::layOut() {
    viewport()->update();
    if (m_dragging)
        return;
    m_reached = std::max(1, lastStageOf(m_document.level()));
    m_stages = m_reached + 1;
    for (int row = 0; row < rows().size(); ++row)
        m_stages = std::max(m_stages, unlockOf(row));
    const QSize room = viewport()->size() - QSize(NamesWidth, StagesHeight);
    m_stageWidth = std::clamp(room.width() / m_stages, 30, 80);
    horizontalScrollBar()->setRange(0, m_stages * m_stageWidth - room.width());
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, int(rows().size()) * ToolHeight - room.height());
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(ToolHeight / 2);
}

QRect UnlockGrid::cellRect(int row, int stage) const {
    return {NamesWidth + (stage - 1) * m_stageWidth - horizontalScrollBar()->value(),
            StagesHeight + row * ToolHeight - verticalScrollBar()->value(), m_stageWidth, ToolHeight};
}

void UnlockGrid::paintRow(QPainter& painter, int row) const {
    const QRectF marker = cellRect(row, unlockOf(row));
    QColor color = unlockOf(row) > m_reached ? colorOf(Tone::Warning, palette()) : palette().color(QPalette::Highlight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(marker.center(), 8, 8);
    color.setAlpha(90);
    painter.setBrush(color);
    painter.drawRoundedRect(
        QRectF(QPointF(marker.center().x(), marker.center().y() - 4),
               QPointF(std::max(marker.center().x(), cellRect(row, m_reached).right() - 4.0), marker.center().y() + 4)),
        4, 4);

    const QRect name(0, int(marker.top()), NamesWidth, ToolHeight);
    painter.fillRect(name, row == m_current && hasFocus() ? palette().midlight() : palette().window());
    painter.drawImage(QRect(8, name.top() + 3, 20, 20),
                      m_images.art(type().artOf(rows()[row]), QSize(20, 20) * devicePixelRatioF()));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        name.adjusted(34, 0, 0, 0), Qt::AlignVCenter,
        fontMetrics().elidedText(type().labelOf(rows()[row][type().key].toText()), Qt::ElideRight, NamesWidth - 38));
}

void UnlockGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const int first = horizontalScrollBar()->value() / m_stageWidth + 1;
    const int last = std::min(m_stages, first + viewport()->width() / m_stageWidth);
    for (int stage = first; stage <= last; ++stage) {
        const QRect column(cellRect(0, stage).left(), 0, m_stageWidth, viewport()->height());
        painter.fillRect(column, stage > m_reached ? palette().window() : palette().base());
        painter.fillRect(column.adjusted(m_stageWidth - 1, 0, 0, 0), palette().mid());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = verticalScrollBar()->value() / ToolHeight;
         row < rows().size() && cellRect(row, 1).top() < viewport()->height(); ++row)
        paintRow(painter, row);
    painter.fillRect(0, 0, viewport()->width(), StagesHeight, palette().window());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(0, 0, NamesWidth - 8, StagesHeight), Qt::AlignRight | Qt::AlignVCenter, tr("Stage"));
    painter.setClipRect(viewport()->rect().adjusted(NamesWidth, 0, 0, 0));
    for (int stage = first; stage <= last; ++stage)
        painter.drawText(QRect(cellRect(0, stage).left(), 0, m_stageWidth, StagesHeight), Qt::AlignCenter,
                         QString::number(stage));
}

void UnlockGrid::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void UnlockGrid::moveMarker(int stage) {
    if (m_current < rows().size())
        m_document.draft(tr("Change Unlock"), [&](Level& level) {
            setTableCells(level, type(), {{m_current, game_key::Unlock, std::clamp(stage, 1, m_stages)}});
        });
}

void UnlockGrid::mousePressEvent(QMouseEvent* event) {
    const int row = (event->pos().y() - cellRect(0, 1).top()) / ToolHeight;
    if (event->pos().y() < StagesHeight || row >= rows().size())
        return;
    m_current = row;
    m_typed = 0;
    m_dragging = event->button() == Qt::LeftButton && event->pos().x() >= NamesWidth;
    viewport()->update();
    mouseMoveEvent(event);
}

void UnlockGrid::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragging)
        moveMarker((event->pos().x() - cellRect(0, 1).left()) / m_stageWidth + 1);
}

void UnlockGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_dragging = false;
    m_document.commit();
    layOut();
}

void UnlockGrid::keyPressEvent(QKeyEvent* event) {
    const QPoint way = directionOf(*event);
    m_typed = 0;
    if (rows().isEmpty() || way.isNull())
        return QAbstractScrollArea::keyPressEvent(event);
    m_current = std::clamp(m_current + way.y(), 0, int(rows().size()) - 1);
    if (way.x() != 0)
        moveMarker(unlockOf(m_current) + way.x());
    m_document.commit();
    verticalScrollBar()->setValue(std::clamp(
        verticalScrollBar()->value(),
        (m_current + 1) * ToolHeight - std::max(ToolHeight, verticalScrollBar()->pageStep()), m_current * ToolHeight));
    viewport()->update();
}

} // namespace tw
