#pragma once

#include <QRectF>

#include <optional>

namespace tw {

/// What a game wants to be seen. All in cells.
struct Framing {
    QRectF bounds; ///< The camera stays inside. Null for a map without edges.
    QSizeF shown;  ///< What must fit in the view until the player zooms.
    QPointF focus; ///< What the camera follows where the bounds do not fit.
};

/// Maps cells to the view's pixels. Cells are a whole number of device pixels, so that tiles join and stay sharp.
class Camera {
public:
    /// `aspect` is a cell's height over its width.
    void frame(const Framing& framing, QSizeF view, double aspect, double pixelRatio);
    void panBy(QPointF pixels);
    void zoomAbout(QPointF pixel, double factor);
    /// Gives up the player's panning, and with `andZoom` the zoom too.
    void recentre(bool andZoom);

    QSizeF cell() const { return m_cell; }
    double pixelRatio() const { return m_pixelRatio; }
    QSizeF view() const { return m_view; }
    QPointF toPixels(QPointF cells) const {
        return m_origin + QPointF(cells.x() * m_cell.width(), cells.y() * m_cell.height());
    }
    QPointF toCells(QPointF pixel) const {
        return {(pixel.x() - m_origin.x()) / m_cell.width(), (pixel.y() - m_origin.y()) / m_cell.height()};
    }

private:
    void place();

    Framing m_framing{{}, {1, 1}, {}};
    QSizeF m_view{1, 1};
    double m_aspect = 1;
    double m_pixelRatio = 1;
    double m_zoom = 1;
    QPointF m_pan; ///< In cells, from the focus.
    QSizeF m_cell{1, 1};
    QPointF m_origin;
};

} // namespace tw
