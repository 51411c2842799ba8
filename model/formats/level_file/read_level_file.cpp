#include "model/formats/level_file/game_data.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/level_file/rows.h"
#include "model/level/game_level.h"

namespace tw::formats {
namespace {

class LevelFileReader {
    Q_DECLARE_TR_FUNCTIONS(LevelFileReader)

public:
    LevelFileReader(TiledReader& tiled, Level& level) : m_tiled(tiled), m_level(level) {}

    void read(Node root) {
        readGameData(root, m_level);
        if (!root["width"] || !root["height"])
            if (const QSize drawn = RowReader::sizeOfRows(root["layers"]); drawn.isValid())
                m_level.geometry.size = drawn;
        m_tiled.readMapAttributes(root, m_level);
        readInto(m_level.storage.encoding, root["encoding"]);
        readTilesets(root["tilesets"]);
        m_level.layers = readLayers(root["layers"]);
        m_level.unknown = root.unasked();
        if (m_level.game) {
            adoptLayer(TerrainLayer, LayerKind::Tiles);
            adoptLayer(ThingsLayer, LayerKind::Objects);
        }
    }

private:
    /// A layer that was typed as "Terrain", or with no name, is meant to be the game's.
    void adoptLayer(QStringView name, LayerKind kind) {
        if (m_level.findLayer(name, kind))
            return;
        const auto isMeant = [&](const Layer& layer) {
            return layer.kind == kind && (layer.name.isEmpty() || layer.name.trimmed().toLower() == name);
        };
        if (const auto layer = std::ranges::find_if(m_level.layers, isMeant); layer != m_level.layers.end())
            layer->name = name.toString();
    }

    void readTilesets(Node list) {
        std::vector<TilesetRef> own;
        QStringList names = m_level.game ? tileNamesOf(*m_level.game) : QStringList();
        for (const Node entry : list.items()) {
            if (const Node listed = entry.record()["gameTiles"]) {
                names.clear();
                for (const Node name : listed.items())
                    names.append(name.text());
            } else {
                own.push_back(m_tiled.readTilesetRef(entry));
                if (own.back().firstGid <= uint32_t(names.size()))
                    entry.fail(tr("“firstgid” must be above %1, the last of the game's tiles").arg(names.size()));
            }
        }
        sortTilesets(own);
        if (m_level.game)
            m_renumbering = Renumbering(*m_level.game, 1, names, own);
        m_level.tilesets = m_level.game ? m_renumbering.tilesets() : own;
    }

    LayerKind kindOf(Node node) const {
        LayerKind kind = LayerKind::Tiles;
        if (node["layers"])
            kind = LayerKind::Group;
        else if (node["image"])
            kind = LayerKind::Image;
        else if (node["objects"] || (!node["rows"] && !node["chunks"] && node["name"].text() == ThingsLayer))
            kind = LayerKind::Objects;
        readInto(kind, node["type"]);
        const bool hasCells = node["rows"] || node["chunks"];
        if ((hasCells && kind != LayerKind::Tiles) || (node["objects"] && kind != LayerKind::Objects) ||
            (node["layers"] && kind != LayerKind::Group) || (node["image"] && kind != LayerKind::Image))
            node.fail(tr("a layer holds only one of rows, objects, layers and an image"));
        return kind;
    }

    Symbols readLegend(Node legend) const {
        Symbols symbols;
        if (m_level.game)
            for (const TileType& tile : m_level.game->tiles)
                symbols.cells.insert(tile.symbol.unicode(), m_level.game->cellOf(tile.id));
        for (const Node entry : legend.members()) {
            const QList<uint> symbol = entry.keyText().toUcs4();
            if (symbol.size() != 1)
                entry.fail(tr("a key of the legend must be one character, not “%1”").arg(entry.keyText()));
            Cell& cell = symbols.cells[symbol[0]];
            if (entry.kind() == Node::Kind::Number) {
                cell = m_renumbering.of({uint32_t(entry.whole(0, 0, UINT32_MAX))}, entry);
                continue;
            }
            const QString name = entry.text();
            cell = m_level.game ? m_level.game->cellOf(name) : Cell();
            if (cell.isEmpty() && m_level.game)
                cell = m_level.game->cellOf(name.trimmed().toLower());
            if (cell.isEmpty() && !name.isEmpty() && name != u"empty")
                symbols.unknownNames.insert(symbol[0], name);
        }
        return symbols;
    }

    std::vector<Layer> readLayers(Node list) {
        std::vector<Layer> layers;
        for (const Node node : list.items()) {
            Layer& layer = layers.emplace_back();
            layer.kind = kindOf(node.record());
            m_tiled.readLayerAttributes(node, layer);

            RowReader rows(m_tiled, m_level.geometry.infinite ? QSize() : m_level.geometry.size, m_renumbering);
            if (layer.kind == LayerKind::Tiles)
                layer.cells = rows.read(node, readLegend(node["legend"]));
            readObjectLines(node["objects"], m_tiled, m_level, m_renumbering, layer.objects);
            layer.children = readLayers(node["layers"]);
            layer.handMade = rows.readHandMade(node);
            layer.unknown = node.unasked();
        }
        return layers;
    }

    TiledReader& m_tiled;
    Level& m_level;
    Renumbering m_renumbering;
};

} // namespace

Level readLevelFile(Node root, const Folder& folder, const GameCatalog& games, LinkedFiles& linked,
                    QStringList& warnings) {
    const Node format = root.required("tilewright");
    if (const qint64 number = format.whole(0, 1, INT_MAX); number > LevelFileFormat)
        format.fail(LevelFileReader::tr("this level is in format %1, and this Tilewright reads format %2; update it")
                        .arg(number)
                        .arg(LevelFileFormat));
    const auto game = gameNamedIn(root, games, folder);
    Level level = game ? bareLevel(game) : Level();
    TiledReader tiled(folder, linked, warnings);
    LevelFileReader(tiled, level).read(root);
    completeFromGame(level);
    return level;
}

} // namespace tw::formats
