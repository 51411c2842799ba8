#pragma once

#include "model/design/waves.h"
#include "model/edit/document.h"

#include <QAbstractScrollArea>

namespace tw {

class ImageStore;

/// The waves table over time and by lane, under a curve of the enemy life that arrives each second.
class WaveTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    WaveTimeline(Document& document, ImageStore& images);

    /// In the viewport.
    QRectF rectOf(const WaveSpan& span) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Lane {
        int number = 0;
        int firstTrack = 0; ///< Groups that overlap in time get a track each.
        int tracks = 1;
    };
    struct Drag {
        QPointF from;
        WaveSpan span;
        bool stretches = false;
        bool moved = false;
    };

    void layOut();
    void layLanes();
    double xOf(double seconds) const;
    double yOf(int track) const;
    const WaveSpan* spanAt(QPointF point) const;
    void change(const WaveSpan& span, const Properties& values);
    void paintLanes(QPainter& painter) const;
    void paintBar(QPainter& painter, const WaveSpan& span) const;
    void paintHeader(QPainter& painter) const;

    Document& m_document;
    ImageStore& m_images;
    std::vector<WaveSpan> m_spans;
    std::vector<Lane> m_lanes;
    QHash<int, int> m_trackOfRow;
    double m_seconds = 60;
    double m_zoom = 1;
    double m_pixelsPerSecond = 1;
    int m_current = -1; ///< A row of the table.
    std::optional<Drag> m_drag;
};

} // namespace tw
