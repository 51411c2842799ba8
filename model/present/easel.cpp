#include "model/present/easel.h"

namespace tw::sim {

Easel::Easel(DrawList& list, const Shell& shell, const Camera& camera, Overlays overlays)
    : m_list(list), m_shell(shell), m_camera(camera), m_overlays(overlays), m_time(shell.time()),
      m_fraction(std::min(1.0, since(shell.game().tick() - 1))), m_nearView(cellsInView(4)) {}

double Easel::wave(double period, double phase) const {
    return std::sin(2 * std::numbers::pi * (time() / period + phase));
}

Spot Easel::placeOf(const Motion& motion) const {
    return cellsOf(motion.was) + cellsOf(motion.at - motion.was) * fraction();
}

Color Easel::flashOf(const Health& health, Color otherwise) const {
    const double flash = fading(health.hurtAt, 9);
    return flash > 0 ? faded(ink::White, 0.6 * flash) : otherwise;
}

Area Easel::cellsInView(int margin) const {
    const Spot end = camera().toCells(camera().view().end());
    return Area::between(Spot(cellUnder(camera().toCells({}))), {std::ceil(end.x), std::ceil(end.y)}).grown(margin);
}

void Easel::ground(const Area& area) {
    const Look& look = m_shell.description().look;
    const Area cells = area.within(cellsInView());
    // The pattern starts near the view, since far from its origin a texture loses precision.
    const Point corner = cellUnder(cells.corner);
    const Point start = corner - Point{corner.x % look.groundCells.x, corner.y % look.groundCells.y};
    if (!cells.isEmpty())
        m_list.add(
            draw::Pattern{Picture(look.ground), pixels(Area(Spot(start), Spot(look.groundCells))), pixels(cells)});
    decor(draw::Decor::UnderTerrain);
}

void Easel::sprite(const Picture& picture, Spot centre, Spot size, const Pose& pose) {
    if (!shows(centre))
        return;
    const Area box = pixels(Area::around(centre, size));
    const Transform posed = Transform::about(pose.pivot * box.size, pose.degrees, pose.scale);
    m_list.add(draw::Sprite{picture, box.size, posed.then({.origin = box.corner}).then(pose.body), pose.wash},
               pose.opacity);
}

void Easel::disc(Spot centre, double radius, Color fill, Color rim, double width) {
    m_list.add(draw::Oval{circleOf(centre, radius), fill, {rim, std::max(1.0, width * unit())}});
}

void Easel::glow(Spot centre, double radius, Color color) {
    const draw::Gradient light{
        pixels(centre), pixels(centre + Spot(radius, 0)), {{0, color}, {1, faded(color, 0)}}, true};
    m_list.add(draw::Oval{circleOf(centre, radius), light});
}

void Easel::shadow(Spot centre, double radius) {
    m_list.add(draw::Oval{Area::around(pixels(centre), Spot(2, 0.64) * radius * unit()), faded(ink::Dark, 0.22)});
}

void Easel::mark(const Area& area, Color color) {
    m_list.add(
        draw::Box{pixels(area).grown(-1), faded(color, 0.16), std::min(8.0, unit() / 6), {faded(color, 0.9), 1.5}});
}

void Easel::range(Spot centre, double radius, Color color) {
    disc(centre, radius, faded(color, 0.13), faded(color, 0.8), 1.5 / unit());
}

void Easel::line(std::vector<Spot> places, Color color, double width) {
    for (Spot& place : places)
        place = pixels(place);
    m_list.add(draw::Path{std::move(places), {color, width * unit()}});
}

void Easel::route(std::span<const Point> cells, Color color, Spot offset) {
    const double march = std::fmod(time() / 80 + 1, 0.5);
    for (size_t index = 1; index < cells.size(); ++index) {
        const Spot from(cells[index - 1]);
        const Spot way = Spot(cells[index]) - from;
        if (shows(from))
            for (const double share : {march, march + 0.5})
                disc(from + way * share + offset, std::max(0.07, 1.6 / unit()), color);
    }
}

void Easel::lifeBar(Spot centre, double width, double share) {
    if (share >= 1 || !shows(centre))
        return;
    const double height = std::clamp(unit() * width / 7, 5.0, 8.0);
    const Area bar = Area::around(pixels(centre), {width * unit(), height});
    Area left = bar.grown(-1);
    left.size.x *= share;
    m_list.add(draw::Box{bar, faded(ink::Dark, 0.85), height / 2});
    m_list.add(draw::Box{left, share > 0.5 ? ink::Green : share > 0.25 ? ink::Gold : ink::Red, height / 2 - 1});
}

void Easel::shout(Spot pixel, std::string text, double height, Color color, double opacity) {
    const draw::Font font{height, draw::Font::Weight::ExtraBold};
    m_list.add(draw::Text{{pixel, {}}, std::move(text), font, color, {}, {ink::Dark, 2 + height / 9}}, opacity);
}

void Easel::pill(Spot pixel, std::string text, double height, Color plate, Color color) {
    const draw::Font font{height, draw::Font::Weight::Bold};
    const Area view = camera().view();
    Area box = Area::around(pixel, {m_shell.widthOf(text, font) + height, height * 1.55});
    if (view.contains(pixel))
        box.corner.x = std::max(2.0, std::min(box.corner.x, view.size.x - box.size.x - 2));
    m_list.add(draw::Box{box, plate, box.size.y / 2});
    m_list.add(draw::Text{box, std::move(text), font, color});
}

} // namespace tw::sim
