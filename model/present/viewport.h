#pragma once

#include "model/present/presenter.h"

namespace tw::sim {

/// The place where a game is shown. It draws whole frames, and takes the pointer in pixels, with panning and zooming.
class Viewport {
public:
    enum class Button { Left, Right, Other };

    explicit Viewport(Presenter& presenter) : m_presenter(presenter) {}

    DrawList frame(Overlays overlays);

    void press(Spot pixel, Button button);
    /// False when nothing that is shown can have changed.
    bool move(Spot pixel);
    void release(Button button);
    /// `notches` are those of a mouse wheel.
    void scroll(Spot pixel, Spot notches, bool withControl);

private:
    Presenter& m_presenter;
    std::optional<Spot> m_panningFrom;
    bool m_isDragging = false;
    double m_pannedBy = 0; ///< In pixels, since the button went down.
};

} // namespace tw::sim
