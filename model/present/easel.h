#pragma once

#include "model/present/camera.h"
#include "model/present/shell.h"
#include "model/sim/motion.h"

namespace tw::sim {

/// How a sprite departs from its art.
struct Pose {
    double degrees = 0;
    Spot scale{1, 1};
    Spot pivot{0.5, 0.5}; ///< What it turns and scales about, as a share of its size.
    double opacity = 1;
    Color wash;     ///< Laid over the art, as when it is hurt or frozen.
    Transform body; ///< In pixels: how the whole that it is a part of is turned.
};

struct Overlays {
    bool routes = false;
    bool ranges = false;
};

/// Builds the draw list of one frame. Places and sizes are in cells, and radii and widths in cell widths.
class Easel {
public:
    Easel(DrawList& list, const Shell& shell, const Camera& camera, Overlays overlays);

    /// For what is drawn in pixels.
    DrawList& list() { return m_list; }
    const Camera& camera() const { return m_camera; }
    const Words& words() const { return m_shell.words(); }
    Overlays overlays() const { return m_overlays; }
    /// The designed area.
    Area map() const { return {{}, Spot(m_shell.description().terrain.size)}; }

    /// In ticks.
    double time() const { return m_time; }
    /// Of the way from where things were to where they are.
    double fraction() const { return m_fraction; }
    /// Ticks since `tick`.
    double since(Tick tick) const { return time() - double(tick); }
    /// From 1 at `tick` down to 0 `length` ticks later.
    double fading(Tick tick, double length) const { return std::clamp(1 - since(tick) / length, 0.0, 1.0); }
    /// A sine of the time, with a period in ticks.
    double wave(double period, double phase = 0) const;
    Spot placeOf(const Motion& motion) const;
    /// The white of a unit that was just hurt, or else `otherwise`.
    Color flashOf(const Health& health, Color otherwise = {}) const;

    /// A cell's width in the view's pixels.
    double unit() const { return camera().cell().x; }
    Spot pixels(Spot place) const { return camera().toPixels(place); }
    Area pixels(const Area& area) const { return {pixels(area.corner), area.size * camera().cell()}; }
    /// The whole cells in view, and `margin` more on each side.
    Area cellsInView(int margin = 0) const;
    bool shows(Spot place) const { return m_nearView.contains(place); }

    /// The game's art of that name.
    Picture art(std::string_view name) const { return Picture::ofGame(m_shell.description().game, name); }
    void ground(const Area& area);
    void decor(draw::Decor depth) { m_list.add(depth); }
    void tile(const Picture& picture, Point cell) { m_list.addTile(picture, pixels(areaOf(cell))); }
    /// Draws the art `name` on each cell in view that holds `value`.
    template <typename Tile>
    void tiles(const Grid<Tile>& grid, Tile value, std::string_view name) {
        const Picture picture = art(name);
        forEachInView(grid, value, [&](Point cell) { tile(picture, cell); });
    }
    template <typename Tile, typename Visit>
    void forEachInView(const Grid<Tile>& grid, Tile value, Visit visit) const {
        forEachCell(cellsInView(1).within({{}, Spot(grid.size())}), [&](Point cell) {
            if (grid[cell] == value)
                visit(cell);
        });
    }

    void sprite(const Picture& picture, Spot centre, Spot size = {1, 1}, const Pose& pose = {});
    void sprite(std::string_view name, Spot centre, Spot size = {1, 1}, const Pose& pose = {}) {
        sprite(art(name), centre, size, pose);
    }
    void fill(const Area& area, Color color) { m_list.add(draw::Box{pixels(area), color}); }
    void disc(Spot centre, double radius, Color fill, Color rim = {}, double width = 0);
    void glow(Spot centre, double radius, Color color);
    void shadow(Spot centre, double radius);
    /// A rounded box, tinted and outlined: a range, a selection or a place to build.
    void mark(const Area& area, Color color);
    void range(Spot centre, double radius, Color color);
    void line(std::vector<Spot> places, Color color, double width);
    /// Dots that march along the cells, shifted by `offset`.
    void route(std::span<const Point> cells, Color color, Spot offset = {0.5, 0.5});
    /// A life bar, which is not drawn while it is full.
    void lifeBar(Spot centre, double width, double share);
    /// Bold outlined text. `height` is in the view's pixels.
    void shout(Spot pixel, std::string text, double height, Color color, double opacity = 1);
    /// Text on a rounded plate that stays inside the view.
    void pill(Spot pixel, std::string text, double height, Color plate, Color color = ink::White);

private:
    Area circleOf(Spot centre, double radius) const {
        return Area::around(pixels(centre), Spot(2, 2) * radius * unit());
    }

    DrawList& m_list;
    const Shell& m_shell;
    const Camera& m_camera;
    Overlays m_overlays;
    double m_time;
    double m_fraction;
    Area m_nearView;
};

} // namespace tw::sim
