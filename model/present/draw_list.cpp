#include "model/present/draw_list.h"

namespace tw::sim {

Picture::Picture(std::string name, DrawList drawing, const Area& frame)
    : m_data(std::make_shared<const Data>(
          Data{std::move(name), std::make_shared<const DrawList>(std::move(drawing)), frame})) {}

void DrawList::add(Figure figure, double opacity) {
    m_entries.push_back({std::move(figure), std::clamp(m_opacity * opacity, 0.0, 1.0)});
}

void DrawList::addTile(const Picture& picture, const Area& area) {
    auto* last = m_entries.empty() ? nullptr : std::get_if<draw::Tiles>(&m_entries.back().figure);
    if (last && last->picture == picture && last->size == area.size && m_entries.back().opacity == m_opacity)
        last->corners.push_back(area.corner);
    else
        add(draw::Tiles{picture, area.size, {area.corner}});
}

std::vector<Spot> arcOf(Spot centre, double radius, double fromDegrees, double degrees) {
    const int parts = std::max(1, int(std::ceil(degrees / 4)));
    std::vector<Spot> points;
    for (int part = 0; part <= parts; ++part)
        points.push_back(
            Transform::about(centre, fromDegrees + degrees * part / parts).placeOf(centre - Spot(0, radius)));
    return points;
}

} // namespace tw::sim
