#pragma once

#include <QGraphicsView>

namespace tw {

/// A view that zooms about the pointer, and pans with Space or the middle button.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ZoomView(QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    /// Keeps what is at the viewport's point `fixed` in its place.
    void setZoom(double zoom, QPointF fixed);
    void setZoom(double zoom) { setZoom(zoom, QRectF(viewport()->rect()).center()); }
    /// So many steps along the scale of round zoom factors.
    void stepZoom(int steps, std::optional<QPointF> fixed = {});
    /// Shows all the content, and goes on doing so as the view is resized until the user moves it.
    void fit();
    void lookAt(QPointF scenePoint);
    /// Whether it has a zoom and place of its own, rather than following its content.
    bool wasMoved() const { return m_framing == Framing::Free; }
    /// Whether the wheel zooms without Ctrl, and scrolls with it.
    void setWheelZooms(bool zooms) { m_wheelZooms = zooms; }

    QPointF toScene(QPointF viewportPoint) const { return viewportTransform().inverted().map(viewportPoint); }
    QRectF visibleArea() const { return viewportTransform().inverted().mapRect(QRectF(viewport()->rect())); }

signals:
    void viewMoved();

protected:
    /// What `fit` shows, and what scrolling stays near.
    virtual QRectF contentArea() const = 0;
    /// What shows until the user moves the view.
    virtual QRectF openingArea() const = 0;
    void widenSceneRect();
    bool isPanning() const { return m_panFrom.has_value() || m_spaceHeld; }
    void setToolCursor(const QCursor& cursor);

    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// What the view keeps showing as it is resized.
    enum class Framing { Opening, Whole, Free };

    void frame(const QRectF& area);
    void place(double zoom, QPointF scenePoint, QPointF viewportPoint);
    bool pans(QMouseEvent& event);
    void showCursor();

    QGraphicsScene m_scene;
    std::optional<QPointF> m_panFrom;
    Qt::MouseButton m_panButton = Qt::NoButton;
    QCursor m_toolCursor;
    bool m_spaceHeld = false;
    bool m_wheelZooms = false;
    Framing m_framing = Framing::Opening;
    int m_wheelAngle = 0;
};

} // namespace tw
