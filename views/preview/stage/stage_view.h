#pragma once

#include "views/preview/stage/game_view.h"

#include <QGraphicsView>
#include <QKeyEvent>

namespace tw {

/// Shows the game, and hands the mouse to its view. Keys pass through to the parent.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    StageView(Playback& playback, QWidget* parent);

    /// Null while there is no game.
    void setGameView(GameView* view);
    void setOverlays(Overlays overlays);
    const Camera& camera();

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
    bool isLive() const { return m_view && m_playback.hasGame(); }
    void paintPhase(Easel& easel);

    Playback& m_playback;
    GameView* m_view = nullptr;
    SpriteCache m_sprites;
    Decor m_decor{m_sprites.images()};
    Camera m_camera;
    QSizeF m_cachedCell; ///< The size that the art in m_sprites was drawn for.
    Overlays m_overlays;
    std::optional<QPointF> m_panningFrom;
};

} // namespace tw
