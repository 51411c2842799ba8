#pragma once

#include "model/formats/ldtk/ldtk_fields.h"

#include <list>

namespace tw::formats {

/// Levels arranged as LDtk wants them: one list of layers, tilesets and kinds of entity for the whole project, square
/// grids, and one tileset a layer.
struct LdtkProject {
    Q_DECLARE_TR_FUNCTIONS(LdtkProject)

public:
    /// A sheet of square tiles. Any other tileset is drawn into one.
    struct Sheet {
        int uid = 0;
        QString identifier;
        std::shared_ptr<const Tileset> source;
        Tileset cut;               ///< Image, tile size, gaps and columns as written.
        std::map<int, int> places; ///< By the source's ids, where the tiles were drawn afresh.

        int placeOf(int id) const { return places.contains(id) ? places.at(id) : id; }
        QRect rectOf(int id) const;
    };
    enum class LayerType { Tiles, IntGrid, Entities };
    struct LayerDefinition {
        int uid = 0;
        QString name;
        QString identifier;
        LayerType type = LayerType::Tiles;
        int grid = 16;
        double opacity = 1;
        /// Not the instance's, since LDtk counts a layer's columns from that one.
        QPoint offset;
        QPointF parallax{1, 1};
        const Sheet* sheet = nullptr;
        std::shared_ptr<const Tileset> values; ///< Of an IntGrid.
        int highestValue = 0;
    };
    struct EntityDefinition {
        int uid = 0;
        QString identifier;
        QSize size;
        std::optional<bool> isEllipse; ///< Of those that show no tile.
        Value picture;                 ///< Of the first.
        bool picturesDiffer = false;
        LdtkFields fields;
    };
    /// The cells of one tileset, or the objects, of a layer, with what its groups add to it.
    struct LayerPart {
        const Layer* layer = nullptr;
        const TilesetRef* tileset = nullptr;
        QPointF offset;
        bool visible = true;
    };
    struct PlacedLevel {
        Level map;
        int uid = 0;
        QString identifier;
        QString iid;
        QRect cells;
        QPoint inWorld;
        std::map<const LayerDefinition*, LayerPart> parts;
        QHash<ObjectId, LdtkPlace> places;

        int grid() const { return map.geometry.cellSize.width(); }
        QSize pixels() const { return cells.size() * grid(); }
    };

    LdtkProject(std::span<const Level> sources, WriteJob& job);

    /// The part of a sheet that the object shows, or null.
    Value pictureOf(const PlacedLevel& level, const Object& object) const;
    /// An entity has no name, text or picture of its own, so those become fields.
    Properties fieldsOf(const PlacedLevel& level, const Object& object) const;
    const EntityDefinition& entityOf(const Object& object) const { return entities.at(object.type); }
    QString iidOf(const PlacedLevel& level, const LayerDefinition& layer) const;

    LdtkNames names;
    QString iid;
    QString worldIid;
    std::list<Sheet> sheets;
    std::list<LayerDefinition> layers;            ///< Bottom first.
    std::map<QString, EntityDefinition> entities; ///< By the objects' type.
    LdtkFields levelFields;
    std::list<PlacedLevel> levels;

private:
    void addLevel(const Level& source);
    void addLayers(PlacedLevel& level, const std::vector<Layer>& list, const LayerPart& group, double opacity);
    void addTileLayer(PlacedLevel& level, LayerPart part, double opacity);
    void addObjects(PlacedLevel& level, const LayerPart& part, double opacity);
    void addEntityKind(const PlacedLevel& level, const Object& object);
    void learnEntityFields();
    QString identifierFor(const QString& name, const QString& fallback, QSet<QString>& taken);
    LayerDefinition& place(PlacedLevel& level, const LayerPart& part, LayerDefinition wanted);
    const Sheet* addSheet(const std::shared_ptr<const Tileset>& set, int grid);
    void redraw(Sheet& sheet, int side);
    void leaveOutIf(bool isLost, const QString& what);

    WriteJob& m_job;
    QHash<const Tileset*, const Sheet*> m_sheetsBySource;
    std::list<LayerDefinition>::iterator m_above; ///< Just above the level's layers so far.
    QSet<QString> m_layerIdentifiers, m_sheetIdentifiers, m_entityIdentifiers, m_levelIdentifiers, m_iids;
    int m_worldRight = 0;
};

} // namespace tw::formats
