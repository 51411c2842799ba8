#pragma once

#include "model/present/viewport.h"
#include "views/drawing/list_painter.h"
#include "views/preview/playback.h"
#include "views/preview/stage/decor.h"

#include <QGraphicsView>
#include <QKeyEvent>

namespace tw {

/// Draws the presenter's list, and hands it the mouse. Keys pass through to the parent.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    StageView(Playback& playback, QWidget* parent);

    /// Null while there is no game.
    void setPresenter(sim::Presenter* presenter);
    void setOverlays(sim::Overlays overlays);
    /// For a stage that has a game.
    const sim::Camera& camera();

signals:
    /// The mouse may have changed what the presenter shows.
    void acted();

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
    void keyReleaseEvent(QKeyEvent* event) override { event->ignore(); }
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Null while there is no game.
    sim::Viewport* liveViewport();

    Playback& m_playback;
    sim::Presenter* m_presenter = nullptr;
    std::unique_ptr<sim::Viewport> m_viewport;
    ListPainter m_painter;
    Decor m_decor{m_painter.sprites().images()};
    sim::Spot m_cachedCell; ///< The size that the painter's sprites were drawn for.
    sim::Overlays m_overlays;
};

} // namespace tw
