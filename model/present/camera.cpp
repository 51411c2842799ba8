#include "model/present/camera.h"

namespace tw::sim {
namespace {

constexpr double LargestCell = 160;
constexpr double MostCellsInView = 1'000'000;

/// The centre nearest `wanted` from which a view of `span` stays between `low` and `high`.
double keptInside(double wanted, double span, double low, double high) {
    return span >= high - low ? (low + high) / 2 : std::clamp(wanted, low + span / 2, high - span / 2);
}

} // namespace

void Camera::resize(Spot view, double pixelRatio) {
    m_view = view.atLeast({1, 1});
    m_pixelRatio = pixelRatio;
}

void Camera::frame(const Framing& framing, double aspect) {
    m_framing = framing;
    m_aspect = aspect;
    place();
}

void Camera::panBy(Spot pixels) {
    m_pan = toCells(view().centre() - pixels) - m_framing.focus;
    place();
}

void Camera::zoomAbout(Spot pixel, double factor) {
    const Spot held = toCells(pixel);
    m_zoom *= factor;
    place();
    panBy(pixel - toPixels(held));
}

void Camera::place() {
    const auto fitting = [this](Spot cells) {
        return std::min({m_view.x / cells.x, m_view.y / (cells.y * m_aspect), LargestCell});
    };
    const Area& bounds = m_framing.bounds;
    const double fitted = fitting(m_framing.shown);
    const double smallest =
        bounds.isEmpty() ? std::sqrt(m_view.x * m_view.y / MostCellsInView) : std::max(fitting(bounds.size), 6.0);
    const double width = std::clamp(fitted * m_zoom, std::min(smallest, fitted), LargestCell);
    m_zoom = width / fitted;

    const auto snapped = [this](double length) {
        const double pixels = length * m_pixelRatio;
        return (pixels < 4 ? pixels : std::floor(pixels + 1e-6)) / m_pixelRatio;
    };
    m_cell = {snapped(width), snapped(width * m_aspect)};

    Spot centre = m_framing.focus + m_pan;
    if (!bounds.isEmpty())
        centre = {keptInside(centre.x, m_view.x / m_cell.x, bounds.corner.x, bounds.end().x),
                  keptInside(centre.y, m_view.y / m_cell.y, bounds.corner.y, bounds.end().y)};
    const auto origin = [this](double view, double offset) {
        return std::round((view / 2 - offset) * m_pixelRatio) / m_pixelRatio;
    };
    m_origin = {origin(m_view.x, centre.x * m_cell.x), origin(m_view.y, centre.y * m_cell.y)};
}

} // namespace tw::sim
