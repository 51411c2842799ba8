#pragma once

#include "model/present/geometry.h"

namespace tw::sim {

/// What a game wants to be seen. All in cells.
struct Framing {
    Area bounds; ///< The camera stays inside. Empty for a map without edges.
    Spot shown;  ///< What must fit in the view until the player zooms.
    Spot focus;  ///< What the camera follows where the bounds do not fit.
};

/// Maps cells to the view's pixels. Cells are a whole number of device pixels, so that tiles join and stay sharp.
class Camera {
public:
    void resize(Spot view, double pixelRatio);
    /// `aspect` is a cell's height over its width.
    void frame(const Framing& framing, double aspect);
    void panBy(Spot pixels);
    void zoomAbout(Spot pixel, double factor);
    /// Gives up the player's panning.
    void recentre() { m_pan = {}; }

    Spot cell() const { return m_cell; }
    double pixelRatio() const { return m_pixelRatio; }
    Area view() const { return {{}, m_view}; }
    Spot toPixels(Spot cells) const { return m_origin + cells * m_cell; }
    Spot toCells(Spot pixel) const { return {(pixel.x - m_origin.x) / m_cell.x, (pixel.y - m_origin.y) / m_cell.y}; }

private:
    void place();

    Framing m_framing{{}, {1, 1}, {}};
    Spot m_view{1, 1};
    double m_aspect = 1;
    double m_pixelRatio = 1;
    double m_zoom = 1;
    Spot m_pan; ///< In cells, from the focus.
    Spot m_cell{1, 1};
    Spot m_origin;
};

} // namespace tw::sim
