#pragma once

#include "model/sim/grid.h"
#include "model/sim/motion.h"
#include "views/preview/stage/decor.h"
#include "views/preview/stage/sprite_cache.h"

#include <QPainter>

#include <span>

namespace tw {

/// The colours that the games' art is made of.
namespace ink {
constexpr QColor Dark(0x1d, 0x23, 0x38), White(0xff, 0xff, 0xff), Red(0xf0, 0x56, 0x4f), Orange(0xf7, 0x92, 0x3a),
    Gold(0xff, 0xc9, 0x3c), Green(0x62, 0xc5, 0x54), Teal(0x2c, 0xc3, 0xb4), Blue(0x4a, 0x9d, 0xf5),
    Ice(0xa8, 0xe4, 0xff), Violet(0x9b, 0x6d, 0xf0), Pink(0xf7, 0x77, 0xb0), Steel(0xa3, 0xb1, 0xc6);
} // namespace ink

inline QColor faded(QColor color, double opacity) {
    color.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return color;
}
inline double cellsOf(sim::Length length) {
    return double(length) / sim::CellLength;
}
inline QPointF cellsOf(sim::Vec place) {
    return {cellsOf(place.x), cellsOf(place.y)};
}
inline QPointF midpointOf(sim::Point cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}
inline sim::Point cellUnder(QPointF place) {
    return {qFloor(place.x()), qFloor(place.y())};
}
inline QPointF stepOf(sim::Direction direction) {
    const sim::Point step = sim::Point().moved(direction);
    return QPoint(step.x, step.y);
}
inline double degreesOf(sim::Direction direction) {
    return 90.0 * int(direction);
}

/// How a sprite departs from its art.
struct Pose {
    double degrees = 0;
    QPointF scale{1, 1};
    QPointF pivot{0.5, 0.5}; ///< What it turns and scales about, as a share of its size.
    double opacity = 1;
    QColor wash = Qt::transparent; ///< Laid over the art, as when it is hurt or frozen.
};

struct Overlays {
    bool routes = false;
    bool ranges = false;
};

/// What a game's view draws one frame with. Places and sizes are in cells, and radii and widths in cell widths.
class Easel {
public:
    struct Scene {
        const Level& level;
        const Camera& camera;
        SpriteCache& sprites;
        Decor& decor;
        Overlays overlays;
        double time = 0;     ///< In ticks.
        double fraction = 1; ///< Of the way from where things were to where they are.
    };

    Easel(QPainter& painter, const Scene& scene);

    QPainter& painter() { return m_painter; }
    const Camera& camera() const { return m_scene.camera; }
    Overlays overlays() const { return m_scene.overlays; }
    double time() const { return m_scene.time; }
    double fraction() const { return m_scene.fraction; }
    /// Ticks since `tick`.
    double since(sim::Tick tick) const { return time() - double(tick); }
    /// From 1 at `tick` down to 0 `length` ticks later.
    double fading(sim::Tick tick, double length) const { return std::clamp(1 - since(tick) / length, 0.0, 1.0); }
    /// A sine of the time, with a period in ticks.
    double wave(double period, double phase = 0) const;
    QPointF placeOf(const sim::Motion& motion) const;
    /// The white of a unit that was just hurt, or else `otherwise`.
    QColor flashOf(const sim::Health& health, QColor otherwise = Qt::transparent) const;

    /// A cell's width in the view's pixels.
    double unit() const { return camera().cell().width(); }
    QPointF pixels(QPointF place) const { return camera().toPixels(place); }
    QRectF pixels(const QRectF& area) const { return {pixels(area.topLeft()), pixels(area.bottomRight())}; }
    /// The cells in view, and `margin` more on each side.
    QRect cellsInView(int margin = 0) const;
    bool shows(QPointF place) const { return m_nearView.contains(place); }

    /// The game's art of that name, at the size of so many cells.
    QImage art(const QString& name, QSizeF size = {1, 1});
    void ground(const QRectF& area);
    void decor(Decor::Depth depth) { m_scene.decor.paint(m_painter, camera(), depth); }
    /// Copies an image of the right size straight onto the cell at its top left.
    void tile(const QImage& image, sim::Point cell);
    /// Draws `art` on each cell in view that holds `value`.
    template <typename Tile>
    void tiles(const sim::Grid<Tile>& grid, Tile value, const QString& name) {
        const QImage image = art(name);
        forEachInView(grid, value, [&](sim::Point cell) { tile(image, cell); });
    }
    template <typename Tile, typename Visit>
    void forEachInView(const sim::Grid<Tile>& grid, Tile value, Visit visit) const {
        const QRect cells = cellsInView(1) & QRect(0, 0, grid.size().x, grid.size().y);
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            for (int x = cells.left(); x <= cells.right(); ++x)
                if (grid[{x, y}] == value)
                    visit(sim::Point{x, y});
    }
    /// `name` is one of the game's, or a resource path.
    void sprite(const QString& name, QPointF centre, QSizeF size = {1, 1}, const Pose& pose = {});

    void disc(QPointF centre, double radius, const QColor& fill, const QColor& rim = Qt::transparent, double width = 0);
    void glow(QPointF centre, double radius, const QColor& color);
    void shadow(QPointF centre, double radius);
    /// A rounded box, tinted and outlined: a range, a selection or a place to build.
    void mark(const QRectF& area, const QColor& color);
    void range(QPointF centre, double radius, const QColor& color);
    void line(const QPolygonF& places, const QColor& color, double width);
    /// Dots that march along the cells, shifted by `offset`.
    void route(std::span<const sim::Point> cells, const QColor& color, QPointF offset = {0.5, 0.5});
    /// A life bar, which is not drawn while it is full.
    void lifeBar(QPointF centre, double width, double share);
    /// Bold outlined text. `height` is in the view's pixels.
    void shout(QPointF pixel, const QString& text, double height, const QColor& color, double opacity = 1);
    /// Text on a rounded plate that stays inside the view.
    void pill(QPointF pixel, const QString& text, double height, const QColor& plate, const QColor& color = ink::White);

private:
    QImage imageOf(const QString& name, QSizeF size, int oversampling);
    QFont fontOf(double height, QFont::Weight weight) const;

    QPainter& m_painter;
    Scene m_scene;
    QRectF m_nearView;
    QString m_artFolder;
};

} // namespace tw
