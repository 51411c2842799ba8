#include "views/preview/stage/stage_view.h"

#include "views/drawing/qt_values.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace tw {
namespace {

sim::Viewport::Button buttonOf(const QMouseEvent& event) {
    using enum sim::Viewport::Button;
    if (event.button() == Qt::LeftButton)
        return Left;
    return event.button() == Qt::RightButton ? Right : Other;
}

} // namespace

StageView::StageView(Playback& playback, QWidget* parent) : QGraphicsView(parent), m_playback(playback) {
    // A frame is drawn whole from the game's state, with no item for any unit, and the camera does the scrolling.
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Game"));
    setMinimumSize(160, 160);
    connect(&playback, &Playback::reloaded, this, [this] { m_decor.setLevel(m_playback.level()); });
}

void StageView::setPresenter(sim::Presenter* presenter) {
    m_presenter = presenter;
    m_viewport = presenter ? std::make_unique<sim::Viewport>(*presenter) : nullptr;
    m_painter.sprites().clear();
    if (presenter)
        setAccessibleDescription(QString::fromStdString(presenter->hint()));
    liveViewport();
}

void StageView::setOverlays(sim::Overlays overlays) {
    m_overlays = overlays;
    viewport()->update();
}

sim::Viewport* StageView::liveViewport() {
    if (!m_presenter || !m_playback.hasGame())
        return nullptr;
    m_presenter->camera().resize(toArea(viewport()->rect()).size, devicePixelRatioF());
    return m_viewport.get();
}

const sim::Camera& StageView::camera() {
    liveViewport();
    return m_presenter->camera();
}

void StageView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, palette().dark());
    sim::Viewport* live = liveViewport();
    if (!live)
        return;
    const sim::Camera& seen = m_presenter->camera();
    if (seen.cell() != m_cachedCell)
        m_painter.sprites().clear();
    m_cachedCell = seen.cell();
    m_painter.paint(*painter, live->frame(m_overlays),
                    [&](Decor::Depth depth) { m_decor.paint(*painter, seen, depth); });
}

void StageView::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    if (sim::Viewport* live = liveViewport())
        live->press(toSpot(event->position()), buttonOf(*event));
    emit acted();
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (sim::Viewport* live = liveViewport(); live && live->move(toSpot(event->position())))
        emit acted();
}

void StageView::mouseReleaseEvent(QMouseEvent* event) {
    if (sim::Viewport* live = liveViewport())
        live->release(buttonOf(*event));
    emit acted();
}

void StageView::wheelEvent(QWheelEvent* event) {
    const sim::Spot notches = toSpot(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (sim::Viewport* live = liveViewport())
        live->scroll(toSpot(event->position()), notches, event->modifiers().testFlag(Qt::ControlModifier));
    emit acted();
}

void StageView::leaveEvent(QEvent*) {
    if (m_presenter)
        m_presenter->hover(std::nullopt);
    emit acted();
}

void StageView::focusOutEvent(QFocusEvent* event) {
    if (m_presenter)
        m_presenter->focusLost();
    QGraphicsView::focusOutEvent(event);
}

} // namespace tw
