#pragma once

#include "model/level/cell.h"
#include "model/level/value.h"

#include <QPolygonF>

#include <memory>

namespace tw {

struct ObjectTemplate;

enum class Shape : uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct ObjectText {
    QString text;
    QString fontFamily = QStringLiteral("sans-serif");
    int pixelSize = 16;
    QColor color = Qt::black;
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    Qt::AlignmentFlag horizontal = Qt::AlignLeft;
    Qt::AlignmentFlag vertical = Qt::AlignTop;

    bool operator==(const ObjectText&) const = default;
};

/// Something placed freely on a map. A game's things are objects too: `type` names their kind in the game
/// definition, and their fields are among the properties.
struct Object {
    /// What an instance of a template sets for itself. Files hold only that; the rest is copied in on reading.
    enum class Override : uint16_t {
        Name = 1 << 0,
        Type = 1 << 1,
        Size = 1 << 2,
        Rotation = 1 << 3,
        Opacity = 1 << 4,
        Visible = 1 << 5,
        Tile = 1 << 6,
        Shape = 1 << 7,
    };

    ObjectId id;
    /// In the map's numbering. Empty for an instance that shows its template's tile.
    Cell tile;
    QString name;
    QString type;
    QPointF position; ///< In pixels.
    QSizeF size{0, 0};
    double rotation = 0; ///< Degrees clockwise about `position`.
    double opacity = 1;
    bool visible = true;
    /// Placed by a generator step, which may take it away again. Any edit by hand clears this.
    bool generated = false;
    Shape shape = Shape::Rectangle;
    QFlags<Override> overrides;
    QPolygonF points;                       ///< Of a polygon or polyline, from `position`.
    std::shared_ptr<const ObjectText> text; ///< Set when `shape` is Text.
    std::shared_ptr<const ObjectTemplate> source;
    Properties properties; ///< Its own, without its template's.
    Properties unknown;    ///< Keys of the level file that this version does not know.

    bool operator==(const Object& other) const;
};

} // namespace tw
