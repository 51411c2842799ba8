#pragma once

#include "model/level/layer.h"

#include <map>
#include <optional>

namespace tw {

struct Frame {
    int tile = 0;
    int milliseconds = 0;
    bool operator==(const Frame&) const = default;
};

/// What a tileset says about one of its tiles. A tile cut from a sheet needs no such entry.
struct Tile {
    QString type;
    double probability = 1;
    ImageRef image; ///< In an image collection.
    QRect part;     ///< Of that image; null for all of it.
    std::vector<Frame> animation;
    std::optional<Layer> collision;
    Properties properties;

    bool operator==(const Tile&) const = default;
};

struct WangColor {
    QString name;
    QString className;
    QColor color;
    int tile = -1;
    double probability = 1;
    Properties properties;

    bool operator==(const WangColor&) const = default;
};

struct WangSet {
    enum class Type { Corner, Edge, Mixed };
    /// Colours from 1, clockwise from the top edge; 0 is unset.
    using Id = std::array<uint8_t, 8>;

    QString name;
    QString className;
    Type type = Type::Mixed;
    int tile = -1;
    std::vector<WangColor> colors;
    std::map<int, Id> tiles;
    Properties properties;

    bool operator==(const WangSet&) const = default;
};

struct Tileset {
    enum class Origin {
        Embedded,
        External,
        Missing, ///< External, and unreadable: only `source` is known.
        Game,    ///< Made from the level's game definition.
    };
    enum class Alignment { Unspecified, TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };
    enum class RenderSize { Tile, Grid };
    enum class FillMode { Stretch, PreserveAspect };
    struct Transformations {
        bool flipHorizontally = false;
        bool flipVertically = false;
        bool rotate = false;
        bool preferUntransformed = false;
        bool operator==(const Transformations&) const = default;
    };

    Origin origin = Origin::Embedded;
    QString source; ///< The absolute path of an external tileset.
    QString name;
    QString className;
    QSize tileSize{0, 0};
    int spacing = 0;
    int margin = 0;
    int tileCount = 0;
    int columns = 0;
    ImageRef image; ///< The sheet; null in an image collection.
    QPoint tileOffset;
    QColor background;
    Alignment objectAlignment = Alignment::Unspecified;
    RenderSize renderSize = RenderSize::Tile;
    FillMode fillMode = FillMode::Stretch;
    bool isometricGrid = false;
    QSize gridSize{0, 0}; ///< Zero where the file has no grid.
    Transformations transformations;
    std::map<int, Tile> tiles;
    /// The order in which the tiles are shown, where that is not by id.
    std::vector<int> tileOrder;
    std::vector<WangSet> wangSets;
    Properties properties;
    QString exportTarget; ///< Where Tiled last exported the tileset's file, as an absolute path.
    QString exportFormat;

    bool isCollection() const { return image.isNull(); }
    const Tile* findTile(int id) const;
    /// One more than the highest id, which in a collection can exceed `tileCount`.
    int idSpan() const;
    /// The ids of all tiles, in the order in which they are shown.
    std::vector<int> tileIds() const;
    /// How many whole tiles fit across and down a sheet of this size.
    QSize tilesIn(QSize sheetSize) const;

    bool operator==(const Tileset&) const = default;
};

/// A tileset as one map uses it. Tilesets are shared between maps, and replaced rather than changed.
struct TilesetRef {
    uint32_t firstGid = 1;
    std::shared_ptr<const Tileset> tileset;

    Cell cellOf(int tileId) const { return {firstGid + uint32_t(tileId)}; }
    bool operator==(const TilesetRef& other) const;
};

/// A tile by its set and its id there.
struct TileRef {
    const Tileset* tileset = nullptr;
    int id = 0;

    explicit operator bool() const { return tileset != nullptr; }
};

/// An object stored in a file of its own, for other objects to take after.
struct ObjectTemplate {
    QString source; ///< An absolute path.
    bool missing = false;
    Object object; ///< Its tile counts from `tileset.firstGid`.
    TilesetRef tileset;

    bool operator==(const ObjectTemplate&) const = default;
};

} // namespace tw
