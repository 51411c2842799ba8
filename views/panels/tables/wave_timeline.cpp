#include "views/panels/tables/wave_timeline.h"

#include "model/edit/tables/table_edits.h"
#include "model/level/game_keys.h"
#include "model/level/images/image_store.h"
#include "views/canvas/key_pointer.h"
#include "views/style/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <set>

namespace tw {
namespace {

constexpr int LanesWidth = 58;
constexpr int RulerHeight = 18;
constexpr int HeadHeight = RulerHeight + 38;
constexpr int TrackHeight = 22;
constexpr int BarCap = 22; ///< Room for the enemy's picture, after the last one has come.
constexpr int GripWidth = 7;

double inTenths(double seconds) {
    return std::round(std::max(0.0, seconds) * 10) / 10;
}

/// The lanes that the level offers: its spawns' numbers, or in a game without spawns its rows.
std::set<int> offeredLanes(const Level& level) {
    std::set<int> lanes{0};
    if (!findById(wavesTableOf(level)->columns, game_key::Lane))
        return lanes;
    const int rows = findById(level.game->things, game_key::Spawn) ? 0 : std::min(level.geometry.size.height(), 64);
    for (int row = 1; row <= rows; ++row)
        lanes.insert(row);
    forEachLayer(level.layers, [&lanes](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (object.type == game_key::Spawn)
                lanes.insert(int(object.properties[game_key::Lane].toInt()));
    });
    return lanes;
}

} // namespace

WaveTimeline::WaveTimeline(Document& document, ImageStore& images) : m_document(document), m_images(images) {
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    describe(this, tr("Waves over time"),
             tr("Drag a group to another time or lane. Its right end stretches the interval, or with Shift the count.\n"
                "Ctrl and the wheel zoom. In play a wave waits until the one before is gone."));
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (isVisible() && change.touches(Change::Aspect::Tables, Change::Aspect::Objects, Change::Aspect::Geometry))
            layOut();
    });
}

void WaveTimeline::layOut() {
    m_spans = waveSpans(m_document.level());
    // The scale holds still under a drag.
    if (!m_drag) {
        m_seconds = 30;
        for (const WaveSpan& span : m_spans)
            m_seconds = std::max(m_seconds, span.last() + 5);
        const int room = std::max(50, viewport()->width() - LanesWidth);
        m_pixelsPerSecond = std::min(std::max(0.5, (room - BarCap) / m_seconds) * m_zoom, 1e9 / m_seconds);
        horizontalScrollBar()->setRange(0, int(m_seconds * m_pixelsPerSecond) + BarCap - room - 1);
        horizontalScrollBar()->setPageStep(room);
        horizontalScrollBar()->setSingleStep(20);
    }
    layLanes();
    verticalScrollBar()->setRange(0, (m_lanes.back().firstTrack + m_lanes.back().tracks) * TrackHeight + HeadHeight -
                                         viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height() - HeadHeight);
    verticalScrollBar()->setSingleStep(TrackHeight / 2);
    viewport()->update();
}

void WaveTimeline::layLanes() {
    std::map<int, std::vector<const WaveSpan*>> byLane;
    for (const int lane : offeredLanes(m_document.level()))
        byLane[lane];
    for (const WaveSpan& span : m_spans)
        byLane[span.lane].push_back(&span);
    // Under a drag the lanes keep their heights, or they would slide from under the pointer.
    const std::vector<Lane> frozen = m_drag ? m_lanes : std::vector<Lane>();
    m_lanes.clear();
    for (auto& [number, spans] : byLane) {
        const auto held = std::ranges::find(frozen, number, &Lane::number);
        const int first = m_lanes.empty() ? 0 : m_lanes.back().firstTrack + m_lanes.back().tracks;
        const int most = held == frozen.end() ? 12 : held->tracks;
        std::ranges::stable_sort(spans, {}, &WaveSpan::first);
        std::vector<double> ends;
        for (const WaveSpan* span : spans) {
            auto track = std::ranges::find_if(ends, [span](double end) { return end <= span->first; });
            if (track == ends.end())
                track = std::ssize(ends) < most ? ends.insert(ends.end(), 0) : std::ranges::min_element(ends);
            *track = span->last() + BarCap / m_pixelsPerSecond;
            m_trackOfRow[span->row] = first + int(track - ends.begin());
        }
        m_lanes.push_back({number, first, held == frozen.end() ? std::max(1, int(ends.size())) : most});
    }
}

double WaveTimeline::xOf(double seconds) const {
    return LanesWidth + seconds * m_pixelsPerSecond - horizontalScrollBar()->value();
}

double WaveTimeline::yOf(int track) const {
    return HeadHeight + track * TrackHeight - verticalScrollBar()->value();
}

QRectF WaveTimeline::rectOf(const WaveSpan& span) const {
    return {xOf(span.first), yOf(m_trackOfRow.value(span.row)) + 2,
            (span.last() - span.first) * m_pixelsPerSecond + BarCap, TrackHeight - 4};
}

const WaveSpan* WaveTimeline::spanAt(QPointF point) const {
    const auto found = std::find_if(m_spans.rbegin(), m_spans.rend(),
                                    [&](const WaveSpan& span) { return rectOf(span).contains(point); });
    return found == m_spans.rend() || point.y() < HeadHeight || point.x() < LanesWidth ? nullptr : &*found;
}

void WaveTimeline::paintLanes(QPainter& painter) const {
    for (const Lane& lane : m_lanes) {
        const QRectF name(0, yOf(lane.firstTrack), LanesWidth, lane.tracks * TrackHeight);
        painter.fillRect(name, palette().window());
        painter.fillRect(QRectF(0, name.bottom() - 1, viewport()->width(), 1), palette().mid());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(name.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         lane.number == 0 ? tr("Any") : tr("Lane %1").arg(lane.number));
    }
}

void WaveTimeline::paintBar(QPainter& painter, const WaveSpan& span) const {
    const QRectF bar = rectOf(span);
    if (!bar.intersects(viewport()->rect()))
        return;
    const Level& level = m_document.level();
    const TableType& enemies = enemiesTableOf(level, *wavesTableOf(level));
    const QList<Properties>& kinds = level.findTable(enemies.id)->rows;
    const Value& name = level.findTable(game_key::Waves)->rows[span.row][game_key::Enemy];
    const auto kind = std::ranges::find(kinds, name, [&enemies](const Properties& row) { return row[enemies.key]; });
    const QColor color = QColor::fromHsl(int(215 + (kind - kinds.begin()) * 137) % 360, 130, 105);
    painter.setPen(span.row == m_current ? QPen(palette().color(QPalette::Text), 1.5) : Qt::NoPen);
    painter.setBrush(kind == kinds.end() ? colorOf(Tone::Bad, palette()) : color);
    painter.drawRoundedRect(bar, 5, 5);
    if (kind != kinds.end())
        painter.drawImage(QRectF(bar.left() + 2, bar.top() + 1, 16, 16),
                          m_images.art(enemies.artOf(*kind), QSize(16, 16) * devicePixelRatioF()));
    painter.setPen(Qt::white);
    const QRectF words = bar.adjusted(20, 0, -GripWidth, 0);
    for (const QString& text : {tr("%1 × %2").arg(QString::number(span.count), enemies.labelOf(name.toText())),
                                QString::number(span.count)}) {
        if (fontMetrics().horizontalAdvance(text) <= words.width()) {
            painter.drawText(words, Qt::AlignVCenter, text);
            break;
        }
    }
    painter.fillRect(QRectF(bar.right() - 5, bar.top() + 4, 2, bar.height() - 8), QColor(255, 255, 255, 150));
}

void WaveTimeline::paintHeader(QPainter& painter) const {
    const int width = viewport()->width();
    painter.fillRect(0, 0, width, HeadHeight, palette().window());
    const int samples = int(std::clamp(m_seconds * m_pixelsPerSecond / 3, 1.0, 20'000.0));
    const std::vector<double> rates = lifePerSecond(m_spans, m_seconds, samples);
    const double peak = std::max(1e-6, std::ranges::max(rates));
    QPolygonF curve{{xOf(0), HeadHeight}};
    for (int at = 0; at < samples; ++at)
        if (const double x = xOf((at + 0.5) * m_seconds / samples); x > -50 && x < width + 50)
            curve.append({x, HeadHeight - 1 - rates[at] / peak * (HeadHeight - RulerHeight - 5)});
    curve.append({curve.last().x(), HeadHeight});
    QColor color = colorOf(Tone::Bad, palette());
    painter.setPen(QPen(color, 1.5));
    painter.drawPolyline(curve);
    color.setAlpha(55);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(curve);

    painter.setPen(palette().color(QPalette::PlaceholderText));
    double freeFrom = -1e18;
    int wave = 0;
    for (const WaveSpan& span : m_spans) {
        const double x = xOf(span.waveStart);
        const bool startsWave = span.wave != wave;
        wave = span.wave;
        if (!startsWave || x < freeFrom || x < -200 || x > width)
            continue;
        const int seconds = int(span.waveStart);
        const QString text = tr("%1 · %2:%3").arg(wave).arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
        painter.fillRect(QRectF(std::floor(x), 0, 1, viewport()->height()), QColor(128, 136, 152, 90));
        painter.drawText(QRectF(x + 4, 0, 200, RulerHeight), Qt::AlignVCenter, text);
        freeFrom = x + fontMetrics().horizontalAdvance(text) + 8;
    }
    painter.fillRect(0, 0, LanesWidth, HeadHeight, palette().window());
    painter.drawText(QRect(8, 0, LanesWidth, RulerHeight), Qt::AlignVCenter, tr("Wave"));
    painter.setPen(colorOf(Tone::Bad, palette()));
    painter.drawText(QRect(8, RulerHeight, LanesWidth, HeadHeight - RulerHeight), Qt::AlignVCenter,
                     tr("%1\nlife/s").arg(peak, 0, 'f', peak < 10 ? 1 : 0));
}

void WaveTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const WaveSpan& span : m_spans)
        paintBar(painter, span);
    paintLanes(painter);
    paintHeader(painter);
    if (m_spans.empty())
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No waves: the level is a sandbox."));
}

void WaveTimeline::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void WaveTimeline::showEvent(QShowEvent* /*event*/) {
    layOut();
}

void WaveTimeline::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    const double seconds = (event->position().x() - xOf(0)) / m_pixelsPerSecond;
    m_zoom = qBound(1.0, m_zoom * std::pow(1.3, event->angleDelta().y() / 120.0), 100.0);
    layOut();
    horizontalScrollBar()->setValue(int(LanesWidth + seconds * m_pixelsPerSecond - event->position().x()));
}

void WaveTimeline::change(const WaveSpan& span, const Properties& values) {
    const TableType& table = *wavesTableOf(m_document.level());
    std::vector<CellEdit> edits;
    for (const auto& [column, value] : values)
        if (findById(table.columns, column))
            edits.push_back({span.row, column, value});
    m_document.redraft(tr("Edit %1").arg(table.label), [&](Level& level) { setTableCells(level, table, edits); });
}

void WaveTimeline::mousePressEvent(QMouseEvent* event) {
    const WaveSpan* span = spanAt(event->position());
    m_current = span ? span->row : -1;
    m_document.commit();
    if (span && event->button() == Qt::LeftButton)
        m_drag = {event->position(), *span, event->position().x() > rectOf(*span).right() - GripWidth};
    viewport()->update();
}

void WaveTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        const WaveSpan* span = spanAt(event->position());
        if (!span)
            return viewport()->setCursor(Qt::ArrowCursor);
        const bool isOnGrip = event->position().x() > rectOf(*span).right() - GripWidth;
        return viewport()->setCursor(isOnGrip ? Qt::SizeHorCursor : Qt::OpenHandCursor);
    }
    m_drag->moved = m_drag->moved || (event->position() - m_drag->from).manhattanLength() > 3;
    if (!m_drag->moved)
        return;
    const WaveSpan span = m_drag->span;
    const double by = (event->position().x() - m_drag->from.x()) / m_pixelsPerSecond;
    const double length = span.last() - span.first + by;
    if (!m_drag->stretches) {
        const auto lane = std::ranges::find_if(
            m_lanes, [&](const Lane& own) { return event->position().y() < yOf(own.firstTrack + own.tracks); });
        change(span, {{game_key::Delay, inTenths(span.first - span.waveStart + by)},
                      {game_key::Lane, (lane == m_lanes.end() ? m_lanes.back() : *lane).number}});
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || span.count == 1) {
        change(span,
               {{game_key::Count, 1 + int(qBound(0.0, std::round(length / std::max(0.1, span.interval)), 9999.0))}});
    } else {
        change(span, {{game_key::Interval, inTenths(length / (span.count - 1))}});
    }
}

void WaveTimeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
    m_document.commit();
    layOut();
}

void WaveTimeline::keyPressEvent(QKeyEvent* event) {
    const QPoint direction = directionOf(*event);
    if (m_spans.empty() || m_drag || direction.isNull())
        return QAbstractScrollArea::keyPressEvent(event);
    m_current = std::clamp(m_current + direction.y(), 0, int(m_spans.size()) - 1);
    const WaveSpan span = *std::ranges::find(m_spans, m_current, &WaveSpan::row);
    const int way = direction.x();
    m_document.commit();
    if (way != 0 && event->modifiers().testFlag(Qt::ShiftModifier))
        change(span, {{game_key::Interval, inTenths(span.interval + way * 0.1)}});
    else if (way != 0)
        change(span, {{game_key::Delay, inTenths(span.first - span.waveStart + way)}});
    m_document.commit();
    viewport()->update();
}

} // namespace tw
