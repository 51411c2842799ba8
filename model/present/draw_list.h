#pragma once

#include "model/present/color.h"
#include "model/present/geometry.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What a presenter wants drawn, as plain data, in pixels and from back to front.

namespace tw::sim {

class DrawList;

/// An SVG file of the program's resources, or a drawing. It is cheap to copy.
class Picture {
public:
    Picture() = default;
    explicit Picture(std::string file) : m_data(std::make_shared<const Data>(Data{std::move(file)})) {}
    /// Shows the part `frame` of the drawing. Only equal drawings may have the same name.
    Picture(std::string name, DrawList drawing, const Area& frame);

    /// One of a game's own pictures.
    static Picture ofGame(const std::string& game, std::string_view name) {
        return Picture(std::string("games/").append(game).append("/art/").append(name).append(".svg"));
    }
    /// One of those that all games share.
    static Picture shared(std::string_view name) {
        return Picture(std::string("preview/").append(name).append(".svg"));
    }

    bool isNull() const { return !m_data; }
    std::string_view name() const { return m_data ? std::string_view(m_data->name) : std::string_view(); }
    /// Null for a file.
    const DrawList* drawing() const { return m_data ? m_data->drawing.get() : nullptr; }
    const Area& frame() const { return m_data->frame; }
    bool operator==(const Picture& other) const { return m_data == other.m_data || name() == other.name(); }

private:
    struct Data {
        std::string name;
        std::shared_ptr<const DrawList> drawing;
        Area frame;
    };
    std::shared_ptr<const Data> m_data;
};

namespace draw {

struct Gradient {
    Spot from;
    Spot to;
    std::vector<std::pair<double, Color>> stops; ///< From 0 to 1.
    bool isRadial = false;                       ///< Then `from` is its centre, and `to` is on its edge.
};
using Fill = std::variant<Color, Gradient>;

/// Its ends and corners are round.
struct Stroke {
    Color color;
    double width = 0;
};

struct Box {
    Area area;
    Fill fill;
    double radius = 0; ///< Of its corners.
    Stroke rim;
};

struct Oval {
    Area area;
    Fill fill;
    Stroke rim;
};

/// Straight lines through the points. With a fill, it is closed.
struct Path {
    std::vector<Spot> points;
    Stroke line;
    std::optional<Fill> fill;
};

struct Font {
    enum class Weight { Normal = 400, DemiBold = 600, Bold = 700, ExtraBold = 800 };
    double height = 13;
    Weight weight = Weight::Normal;
};

struct Text {
    /// All but the last are centred.
    enum class Layout { OneLine, Wrapped, CutAtEnd, LeftCutAtStart };
    Area area;
    std::string text;
    Font font;
    Color color;
    Layout layout = Layout::OneLine;
    Stroke outline; ///< With one, it is the letters' ink that is centred.
};

/// A picture that is stretched over `size`, and then moved into its place.
struct Sprite {
    Picture picture;
    Spot size;
    Transform placing;
    Color wash; ///< Laid over what the picture covers.
};

/// A picture at its own proportions, in the middle of `area`.
struct Icon {
    Picture picture;
    Area area;
};

/// Plain copies of a picture, each on whole pixels.
struct Tiles {
    Picture picture;
    Spot size;
    std::vector<Spot> corners;
};

/// Fills `area` with copies of a picture, of which one lies on `first`.
struct Pattern {
    Picture picture;
    Area first;
    Area area;
};

/// A square of opaque 0xffRRGGBB values, row by row, stretched without smoothing.
struct Pixels {
    std::shared_ptr<const std::vector<uint32_t>> values;
    int side = 0;
    Area area;
};

/// The place of the layers that a designer added for looks.
enum class Decor { UnderTerrain, UnderThings, OverThings };

} // namespace draw

class DrawList {
public:
    using Figure = std::variant<draw::Box, draw::Oval, draw::Path, draw::Text, draw::Sprite, draw::Icon, draw::Tiles,
                                draw::Pattern, draw::Pixels, draw::Decor>;
    struct Entry {
        Figure figure;
        double opacity = 1;
    };

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Of all that is added from now on.
    void setOpacity(double opacity) { m_opacity = opacity; }
    void add(Figure figure, double opacity = 1);
    /// It joins the last entry where that holds copies of the same picture.
    void addTile(const Picture& picture, const Area& area);

private:
    std::vector<Entry> m_entries;
    double m_opacity = 1;
};

/// Points along a circle, clockwise from the angle `from`, where 0 is up.
std::vector<Spot> arcOf(Spot centre, double radius, double fromDegrees, double degrees);

} // namespace tw::sim
