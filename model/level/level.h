#pragma once

#include "model/level/tileset.h"

namespace tw {

struct GameDefinition;

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };
enum class StaggerAxis { X, Y };
enum class StaggerIndex { Odd, Even };
enum class CellEncoding { Csv, Xml, Base64, Gzip, Zlib, Zstd };

/// The shape of the map's grid.
struct Geometry {
    Orientation orientation = Orientation::Orthogonal;
    RenderOrder renderOrder = RenderOrder::RightDown;
    QSize size{0, 0};       ///< In cells.
    QSize cellSize{16, 16}; ///< In pixels.
    bool infinite = false;
    int hexSide = 0;
    StaggerAxis staggerAxis = StaggerAxis::Y;
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    QPoint skew;

    /// The cells that can hold a tile.
    QRect paintable() const;
    /// Whether every other row or column is shifted by half a cell. Otherwise the grid's lines are straight.
    bool isStaggered() const { return orientation == Orientation::Staggered || orientation == Orientation::Hexagonal; }
    bool isShifted(int line) const { return ((line & 1) != 0) != (staggerIndex == StaggerIndex::Even); }
    bool operator==(const Geometry&) const = default;
};

/// How Tiled's formats store the map. It is kept, so that saving does not change a file's style.
struct Storage {
    CellEncoding encoding = CellEncoding::Csv;
    int compressionLevel = -1;
    QSize chunkSize{16, 16};
    QString exportTarget; ///< An absolute path.
    QString exportFormat;

    bool operator==(const Storage&) const = default;
};

struct Table {
    QString id;
    QList<Properties> rows;

    bool operator==(const Table&) const = default;
};

/// The steps that make a level's cells and things, as the file holds them.
struct Generator {
    qint64 seed = 1;
    QList<Properties> steps;
    Properties unknown;

    bool operator==(const Generator&) const = default;
};

/// Layers and objects whose file gives them the id of an earlier one. In memory each has an id of its own, which
/// leads here to the one that its file keeps.
struct RepeatedIds {
    QHash<LayerId, LayerId> layers;
    QHash<ObjectId, ObjectId> objects;

    LayerId inFile(LayerId id) const { return layers.value(id, id); }
    ObjectId inFile(ObjectId id) const { return objects.value(id, id); }
    bool operator==(const RepeatedIds&) const = default;
};

/// All that a Tiled map can hold, plus a game's settings and tables. A copy is cheap and shares nothing that can
/// change, so undo steps, previews and background jobs simply keep one.
struct Level {
    QString name;
    QString className;
    Geometry geometry;
    QColor background;
    QPointF parallaxOrigin;
    Storage storage;
    std::vector<TilesetRef> tilesets; ///< By rising `firstGid`.
    std::vector<Layer> layers;        ///< Bottom first.
    Properties properties;
    LayerId nextLayerId{1};
    ObjectId nextObjectId{1};
    RepeatedIds repeatedIds;

    std::shared_ptr<const GameDefinition> game; ///< Null for a plain map.
    Properties settings;
    QList<Table> tables;
    Generator generator;
    Properties unknown; ///< Keys of the level file that this version does not know.

    const Layer* findLayer(LayerId id) const;
    Layer* findLayer(LayerId id);
    /// The lowest layer of that name and kind.
    const Layer* findLayer(QAnyStringView layerName, LayerKind kind) const;
    Layer* findLayer(QAnyStringView layerName, LayerKind kind);
    const Table* findTable(QAnyStringView id) const;
    Table* findTable(QAnyStringView id);

    TileRef tileOf(Cell cell) const;
    /// The tile that an object shows, which may be its template's, and that tile's flips.
    std::pair<TileRef, Cell> tileOf(const Object& object) const;
    /// The cells of a fixed map, or those of an infinite one that hold tiles (its stated size while none does).
    QRect usedCells() const;

    LayerId takeLayerId() { return {nextLayerId.value++}; }
    ObjectId takeObjectId() { return {nextObjectId.value++}; }
    /// Gives a fresh id to each layer and object that has none or shares one, and notes the latter in `repeatedIds`.
    /// Readers call this last.
    void assignIds();

    bool operator==(const Level& other) const;
};

} // namespace tw
