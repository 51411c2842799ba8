#include "views/canvas/zoom_view.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace tw {
namespace {

constexpr double LowestZoom = 1.0 / 1024;
constexpr double HighestZoom = 64;

/// Powers of two, and one and a half times each, at which pixel art stays even.
double nextZoom(double zoom, bool closer) {
    const double power = std::exp2(std::floor(std::log2(zoom) + 1e-9));
    const double marks[] = {0.75 * power, power, 1.5 * power, 2 * power};
    if (closer)
        return *std::ranges::upper_bound(marks, zoom * 1.001);
    return *(std::ranges::lower_bound(marks, zoom * 0.999) - 1);
}

} // namespace

ZoomView::ZoomView(QWidget* parent) : QGraphicsView(parent) {
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    for (const QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        connect(bar, &QScrollBar::actionTriggered, this, [this] { m_framing = Framing::Free; });
}

void ZoomView::place(double zoom, QPointF scenePoint, QPointF viewportPoint) {
    const QPointF corner = scenePoint * zoom - viewportPoint;
    const QRectF visible(corner / zoom, QSizeF(viewport()->size()) / zoom);
    // Room to push the content almost out of view, and always for where the view is asked to be.
    const QMarginsF room(visible.width(), visible.height(), visible.width(), visible.height());
    const double reach = 1e9 / zoom; // Scroll bars count in ints.
    setTransform(QTransform::fromScale(zoom, zoom));
    setSceneRect(((contentArea() + room * 0.9) | (visible + room * 0.01)) &
                 QRectF(-reach, -reach, 2 * reach, 2 * reach));
    horizontalScrollBar()->setValue(qRound(qBound(-1e9, corner.x(), 1e9)));
    verticalScrollBar()->setValue(qRound(qBound(-1e9, corner.y(), 1e9)));
    emit viewMoved();
}

void ZoomView::widenSceneRect() {
    place(zoom(), toScene({}), {});
}

void ZoomView::setZoom(double zoom, QPointF fixed) {
    m_framing = Framing::Free;
    place(qBound(LowestZoom, zoom, HighestZoom), toScene(fixed), fixed);
}

void ZoomView::stepZoom(int steps, std::optional<QPointF> fixed) {
    double next = zoom();
    for (int step = 0; step < std::abs(steps); ++step)
        next = nextZoom(next, steps > 0);
    setZoom(next, fixed.value_or(QRectF(viewport()->rect()).center()));
}

void ZoomView::frame(const QRectF& area) {
    constexpr int border = 28;
    double zoom =
        std::min((viewport()->width() - border) / area.width(), (viewport()->height() - border) / area.height());
    zoom = qBound(LowestZoom, zoom >= 2 ? std::floor(zoom) : zoom, 4.0);
    place(zoom, area.center(), QRectF(viewport()->rect()).center());
}

void ZoomView::fit() {
    m_framing = Framing::Whole;
    frame(contentArea());
}

void ZoomView::lookAt(QPointF scenePoint) {
    m_framing = Framing::Free;
    place(zoom(), scenePoint, QRectF(viewport()->rect()).center());
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    const QPointF at = event->position();
    if (event->modifiers().testFlag(Qt::ControlModifier) == m_wheelZooms) {
        QPointF way = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.75 : event->pixelDelta();
        way = event->modifiers().testFlag(Qt::ShiftModifier) ? way.transposed() : way;
        m_framing = Framing::Free;
        place(zoom(), toScene(at), at + way);
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    stepZoom(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep, at);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

bool ZoomView::pans(QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove) {
        if (m_panFrom) {
            m_framing = Framing::Free;
            place(zoom(), toScene(*m_panFrom), event.position());
            m_panFrom = event.position();
        }
        return m_panFrom.has_value();
    }
    const bool ends = event.type() == QEvent::MouseButtonRelease;
    const bool endsPan = m_panFrom && event.button() == m_panButton;
    const bool startsPan = event.button() == Qt::MiddleButton || m_spaceHeld;
    if (ends ? !endsPan : !startsPan)
        return false;
    m_panFrom = ends ? std::nullopt : std::optional(event.position());
    m_panButton = event.button();
    showCursor();
    return true;
}

bool ZoomView::viewportEvent(QEvent* event) {
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch && pinch->gestureType() == Qt::ZoomNativeGesture) {
        setZoom(zoom() * (1 + pinch->value()), pinch->position());
        return true;
    }
    auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return (mouse && pans(*mouse)) || QGraphicsView::viewportEvent(event);
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space)
        return QAbstractScrollArea::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): the scene is empty.
    m_spaceHeld = true;
    showCursor();
}

void ZoomView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    showCursor();
}

void ZoomView::focusOutEvent(QFocusEvent* event) {
    m_spaceHeld = false;
    showCursor();
    QGraphicsView::focusOutEvent(event);
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_framing == Framing::Free)
        widenSceneRect();
    else
        frame(m_framing == Framing::Whole ? contentArea() : openingArea());
}

void ZoomView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    emit viewMoved();
}

void ZoomView::setToolCursor(const QCursor& cursor) {
    m_toolCursor = cursor;
    showCursor();
}

void ZoomView::showCursor() {
    QCursor cursor = m_spaceHeld ? Qt::OpenHandCursor : m_toolCursor;
    if (m_panFrom)
        cursor = Qt::ClosedHandCursor;
    if (viewport()->cursor() != cursor)
        viewport()->setCursor(cursor);
}

} // namespace tw
