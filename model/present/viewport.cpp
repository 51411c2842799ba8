#include "model/present/viewport.h"

namespace tw::sim {
namespace {

void paintPhase(Easel& easel, const Clock& clock) {
    const Area view = easel.camera().view();
    if (clock.phase() == Phase::Countdown) {
        const int count = int(std::ceil(clock.countdown()));
        const double left = 1 - (count - clock.countdown());
        easel.list().add(draw::Box{view, faded(ink::Dark, std::min(0.4, clock.countdown()))});
        easel.shout(view.centre(), std::to_string(count), 84 + 40 * left * left * left, ink::Gold, 4 * left);
    } else if (clock.phase() == Phase::Loading) {
        easel.pill(view.centre(), easel.words().say("Loading…"), 15, faded(ink::Dark, 0.8));
    } else if (clock.hasEnded()) {
        easel.list().add(draw::Box{view, faded(ink::Dark, 0.4)});
    }
}

} // namespace

DrawList Viewport::frame(Overlays overlays) {
    DrawList list;
    Easel easel(list, m_presenter.shell(), m_presenter.camera(), overlays);
    m_presenter.paint(easel);
    easel.decor(draw::Decor::OverThings);
    m_presenter.paintEvents(easel);
    paintPhase(easel, m_presenter.shell().clock());
    return list;
}

void Viewport::press(Spot pixel, Button button) {
    const Spot place = m_presenter.camera().toCells(pixel);
    m_presenter.hover(place);
    m_pannedBy = 0;
    if (button == Button::Left && m_presenter.press(place))
        m_isDragging = true;
    else
        m_panningFrom = pixel;
}

bool Viewport::move(Spot pixel) {
    if (m_panningFrom) {
        m_presenter.camera().panBy(pixel - *m_panningFrom);
        m_pannedBy += (pixel - *m_panningFrom).steps();
        m_panningFrom = pixel;
        return true;
    }
    const Spot place = m_presenter.camera().toCells(pixel);
    const std::optional<Spot> before = m_presenter.hand().pointer;
    m_presenter.hover(place);
    if (m_isDragging)
        m_presenter.drag(place);
    return m_isDragging || !before || cellUnder(*before) != cellUnder(place);
}

void Viewport::release(Button button) {
    constexpr double shortestPan = 10;
    m_panningFrom.reset();
    if (button == Button::Right && m_pannedBy < shortestPan)
        m_presenter.cancel();
    if (button != Button::Left)
        return;
    m_isDragging = false;
    m_presenter.release();
}

void Viewport::scroll(Spot pixel, Spot notches, bool withControl) {
    constexpr double pixelsANotch = 60;
    if (m_presenter.wheelScrolls() != withControl)
        m_presenter.camera().panBy(notches * pixelsANotch);
    else
        m_presenter.camera().zoomAbout(pixel, std::pow(1.25, notches.y));
}

} // namespace tw::sim
