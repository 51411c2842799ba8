#include "views/preview/stage/stage_view.h"

#include "views/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace tw {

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
    connect(&playback, &Playback::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&playback, &Playback::reloaded, this, [this] { m_decor.setLevel(m_playback.level()); });
}

void StageView::setGameView(GameView* view) {
    m_view = view;
    m_camera.recentre(true);
    m_sprites.clear();
    if (!view)
        return;
    setAccessibleDescription(view->hint());
    connect(view, &GameView::changed, viewport(), qOverload<>(&QWidget::update));
    connect(view, &GameView::recentreRequested, this, [this] { m_camera.recentre(false); });
    connect(view, &GameView::panRequested, this, [this](QPointF share) {
        m_camera.panBy(-share * height());
        viewport()->update();
    });
}

void StageView::setOverlays(Overlays overlays) {
    m_overlays = overlays;
    viewport()->update();
}

const Camera& StageView::camera() {
    if (isLive()) {
        const QSizeF cell = m_playback.level().geometry.cellSize;
        m_camera.frame(m_view->framing(), viewport()->size(), cell.height() / cell.width(), devicePixelRatioF());
    }
    return m_camera;
}

void StageView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, palette().dark());
    if (!isLive())
        return;
    if (const QSizeF cell = camera().cell(); std::exchange(m_cachedCell, cell) != cell)
        m_sprites.clear();
    const double time = m_playback.time();
    Easel easel(*painter, {m_playback.level(), m_camera, m_sprites, m_decor, m_overlays, time,
                           std::min(1.0, time - double(m_playback.game().tick() - 1))});
    m_view->paint(easel);
    easel.decor(Decor::Depth::OverThings);
    m_view->paintEvents(easel);
    paintPhase(easel);
}

void StageView::paintPhase(Easel& easel) {
    const QRectF view = viewport()->rect();

    if (m_playback.phase() == Playback::Phase::Countdown) {
        const double count = std::ceil(m_playback.countdown());
        const double left = 1 - (count - m_playback.countdown());
        easel.painter().fillRect(view, faded(ink::Dark, std::min(0.4, m_playback.countdown())));
        easel.shout(view.center(), QString::number(count), 84 + 40 * left * left * left, ink::Gold, 4 * left);
    } else if (m_playback.phase() == Playback::Phase::Loading) {
        easel.pill(view.center(), tr("Loading…"), 15, faded(ink::Dark, 0.8));
    } else if (m_playback.hasEnded()) {
        easel.painter().fillRect(view, faded(ink::Dark, 0.4));
    }
}

void StageView::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    if (!isLive())
        return;
    const QPointF place = camera().toCells(event->position());
    m_view->hover(place);
    if (event->button() == Qt::RightButton)
        m_view->cancel();
    if (event->button() != Qt::LeftButton || !m_view->press(place))
        m_panningFrom = event->position();
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (!isLive())
        return;
    if (m_panningFrom) {
        m_camera.panBy(event->position() - *std::exchange(m_panningFrom, event->position()));
        viewport()->update();
        return;
    }
    const QPointF place = camera().toCells(event->position());
    m_view->hover(place);
    if (event->buttons() & Qt::LeftButton)
        m_view->drag(place);
}

void StageView::mouseReleaseEvent(QMouseEvent* event) {
    m_panningFrom.reset();
    if (isLive() && event->button() == Qt::LeftButton)
        m_view->release();
}

void StageView::wheelEvent(QWheelEvent* event) {
    if (!isLive())
        return;
    camera();
    if (m_view->wheelScrolls() != bool(event->modifiers() & Qt::ControlModifier))
        m_camera.panBy(QPointF(event->angleDelta()) / 2);
    else
        m_camera.zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
    viewport()->update();
}

void StageView::leaveEvent(QEvent*) {
    if (isLive())
        m_view->hover(std::nullopt);
}

void StageView::focusOutEvent(QFocusEvent* event) {
    if (m_view)
        m_view->focusLost();
    QGraphicsView::focusOutEvent(event);
}

} // namespace tw
