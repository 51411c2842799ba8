#pragma once

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace tw {

class CanvasView;
class ImageStore;

/// The whole level in small, with a frame around what the canvas shows. Dragging moves the canvas.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(CanvasView& canvas, ImageStore& images);
    ~Minimap() override;

    QSize minimumSizeHint() const override { return {80, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Picture {
        QImage image;
        QRectF area;
    };

    void redraw();
    QTransform sceneToWidget() const;

    CanvasView& m_canvas;
    ImageStore& m_images;
    Picture m_picture;
    bool m_isStale = true;
    QTimer m_delay;
    QFutureWatcher<Picture> m_job;
};

} // namespace tw
