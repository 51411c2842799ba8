#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/io/limits.h"
#include "model/formats/tiled/cell_style.h"
#include "model/formats/tiled/field_reader.h"
#include "model/formats/tiled/linked_files.h"

namespace tw::formats {

/// Reads Tiled's maps, tilesets and templates, from XML and JSON alike, and lends its parts to the level file.
class TiledReader {
    Q_DECLARE_TR_FUNCTIONS(TiledReader)

public:
    TiledReader(Folder folder, LinkedFiles& linked, QStringList& warnings)
        : m_folder(std::move(folder)), m_linked(linked), m_warnings(warnings) {}

    Level readMap(Node root);
    /// Of the map that was read.
    CellStyles cellStyles(const Level& level) const;
    const PackedLayers& packedLayers() const { return m_packedLayers; }
    Tileset readTilesetFile(Node root, const QString& path);
    ObjectTemplate readTemplateFile(Node root, const QString& path);

    /// All but tilesets and layers.
    void readMapAttributes(Node node, Level& level);
    TilesetRef readTilesetRef(Node node);
    /// `layer.kind` must be set.
    void readLayerAttributes(Node node, LayerAttributes& layer);
    Object readObject(Node node);
    /// Of the map, layer or object `owner`.
    Properties readProperties(Node owner);
    /// Counts an area of cells against the limits.
    void spend(Node node, const QRect& area);

private:
    /// A layer's or a chunk's cells, not yet decoded.
    struct CellBlock {
        Node data;
        QRect area;
        CellEncoding encoding;
    };

    std::vector<Layer> readLayers(Node parent, Level& level);
    Layer readLayer(Node node, LayerKind kind, Level& level);
    void readObjects(Node layer, const Level& level, ObjectList& objects);
    void noteCellBlocks(Node layer, Level& level);
    void decodeCells(Level& level);
    Node classOf(Node owner) const;
    void readShape(Node node, Object& object);
    std::shared_ptr<const ObjectTemplate> templateAt(Node path);

    Value readTypedValue(Node property);
    Value readMember(Node node);
    Value valueOfType(Node node, Value::Type type);
    Properties readOldProperties(Node values, Node types);

    Tileset readTileset(Node node);
    void readTiles(Node node, Tileset& set);
    Tile readTile(Node node);
    ImageRef readImage(Node owner);
    WangSet readWangSet(Node node);
    void readTerrains(Node node, Tileset& set);

    Folder m_folder;
    LinkedFiles& m_linked;
    QStringList& m_warnings;
    /// In Tiled's own files, where an instance cannot have an empty name or size, and `class` outweighs `type`.
    bool m_readsAsTiled = false;
    limits::CellBudget m_budget;
    std::vector<std::vector<CellBlock>> m_cellBlocks; ///< For each tile layer, bottom first.
    PackedLayers m_packedLayers;
    QHash<QString, std::shared_ptr<const ObjectTemplate>> m_templates;
};

/// Whether the root is a Tiled file of that type: "map", "tileset" or "template".
bool isTiledFile(Node root, std::string_view type);
/// By rising first id, as a Level wants them.
void sortTilesets(std::vector<TilesetRef>& tilesets);

} // namespace tw::formats
