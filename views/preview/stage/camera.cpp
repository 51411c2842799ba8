#include "views/preview/stage/camera.h"

#include <cmath>

namespace tw {
namespace {

constexpr double LargestCell = 160;
constexpr double MostCellsInView = 1'000'000;

/// The centre nearest `wanted` from which a view of `span` stays between `low` and `high`.
double keptInside(double wanted, double span, double low, double high) {
    return span >= high - low ? (low + high) / 2 : std::clamp(wanted, low + span / 2, high - span / 2);
}

} // namespace

void Camera::frame(const Framing& framing, QSizeF view, double aspect, double pixelRatio) {
    m_framing = framing;
    m_view = view.expandedTo({1, 1});
    m_aspect = aspect;
    m_pixelRatio = pixelRatio;
    place();
}

void Camera::panBy(QPointF pixels) {
    m_pan = toCells(QRectF({}, m_view).center() - pixels) - m_framing.focus;
    place();
}

void Camera::zoomAbout(QPointF pixel, double factor) {
    const QPointF held = toCells(pixel);
    m_zoom *= factor;
    place();
    panBy(pixel - toPixels(held));
}

void Camera::recentre(bool andZoom) {
    m_pan = {};
    m_zoom = andZoom ? 1 : m_zoom;
    place();
}

void Camera::place() {
    const auto fitting = [this](QSizeF cells) {
        return std::min({m_view.width() / cells.width(), m_view.height() / (cells.height() * m_aspect), LargestCell});
    };
    const QRectF& bounds = m_framing.bounds;
    const double fitted = fitting(m_framing.shown);
    const double smallest = bounds.isNull() ? std::sqrt(m_view.width() * m_view.height() / MostCellsInView)
                                            : std::max(fitting(bounds.size()), 6.0);
    const double width = std::clamp(fitted * m_zoom, std::min(smallest, fitted), LargestCell);
    m_zoom = width / fitted;

    const auto snapped = [this](double length) {
        const double pixels = length * m_pixelRatio;
        return (pixels < 4 ? pixels : std::floor(pixels + 1e-6)) / m_pixelRatio;
    };
    m_cell = {snapped(width), snapped(width * m_aspect)};

    QPointF centre = m_framing.focus + m_pan;
    if (!bounds.isNull())
        centre = {keptInside(centre.x(), m_view.width() / m_cell.width(), bounds.left(), bounds.right()),
                  keptInside(centre.y(), m_view.height() / m_cell.height(), bounds.top(), bounds.bottom())};
    const auto origin = [this](double view, double offset) {
        return std::round((view / 2 - offset) * m_pixelRatio) / m_pixelRatio;
    };
    m_origin = {origin(m_view.width(), centre.x() * m_cell.width()),
                origin(m_view.height(), centre.y() * m_cell.height())};
}

} // namespace tw
