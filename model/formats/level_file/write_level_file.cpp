#include "model/formats/level_file/game_data.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/level_file/rows.h"
#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/tiled_writer.h"
#include "model/level/game_level.h"

namespace tw::formats {
namespace {

class LevelFileWriter {
public:
    LevelFileWriter(Output& out, const Level& level, const Folder& folder)
        : m_out(out), m_tiled(m_out, folder, Dialect::LevelFile), m_level(level), m_folder(folder) {}

    void write() {
        const Level implied = impliedLevel();
        m_out.openRecord({});
        m_out.whole("tilewright", LevelFileFormat);
        writeGameName(m_out, m_level, m_folder);
        m_tiled.writeFields(m_level.geometry, implied.geometry);
        m_tiled.writeFields(m_level, implied);
        if (m_level.storage.encoding != CellEncoding::Csv)
            m_out.word("encoding", wordFor(m_level.storage.encoding));
        if (m_level.storage.compressionLevel != -1)
            m_out.whole("compressionlevel", m_level.storage.compressionLevel);
        m_tiled.writeEditorSettings(m_level.storage);
        writeSettings(m_out, m_level);
        writeGenerator(m_out, m_level.generator);
        m_tiled.writeProperties(m_level.properties, Emitter::Layout::Lines);
        writeTilesets();
        writeLayers(m_level.layers);
        writeTables(m_out, m_level);
        m_out.members(m_level.unknown);
        m_out.close();
    }

private:
    /// What a reader takes for the keys that are left out. Notes on the way which layers need numbers.
    Level impliedLevel() {
        Level implied = m_level.game ? bareLevel(m_level.game) : Level();
        forEachLayer(m_level.layers, [&](const Layer& layer) {
            implied.nextLayerId = std::max(implied.nextLayerId, LayerId{layer.id.value + 1});
            for (const Object& object : layer.objects) {
                implied.nextObjectId = std::max(implied.nextObjectId, ObjectId{object.id.value + 1});
                m_hasNumbers |= !object.tile.isEmpty();
            }
            if (layer.kind == LayerKind::Tiles && m_level.game && highestIn(layer.cells) <= m_level.game->tiles.size())
                m_textLayers.insert(&layer);
            else
                m_hasNumbers |= layer.kind == LayerKind::Tiles;
        });
        return implied;
    }

    void writeTilesets() {
        const auto isOwn = [](const TilesetRef& set) { return set.tileset->origin != Tileset::Origin::Game; };
        if (std::ranges::none_of(m_level.tilesets, isOwn) && !(m_level.game && m_hasNumbers))
            return;
        m_out.openList("tilesets");
        for (const TilesetRef& set : m_level.tilesets) {
            const bool isLong = isOwn(set) && !isLinked(*set.tileset);
            m_out.openRecord({}, isLong ? Emitter::Layout::Lines : Emitter::Layout::Inline);
            if (isOwn(set) || !m_level.game) {
                m_tiled.writeTilesetRef(set);
            } else {
                const QStringList names = tileNamesOf(*m_level.game);
                m_out.value("gameTiles", Value::List(names.begin(), names.end()));
            }
            m_out.close();
        }
        m_out.close();
    }

    void writeCells(const Layer& layer) {
        QString symbols;
        if (m_textLayers.contains(&layer)) {
            Properties legend;
            symbols = '.';
            for (const TileType& tile : m_level.game->tiles) {
                legend.append(tile.symbol, tile.id);
                symbols += tile.symbol;
            }
            m_out.value("legend", legend);
        }
        writeRowsOfCells(m_out, layer.cells, m_rowShape, symbols);
    }

    void writeLayers(const std::vector<Layer>& layers) {
        m_out.openList("layers");
        for (const Layer& layer : layers) {
            m_out.openRecord({}, Emitter::Layout::Inline);
            m_tiled.writeFields(layer.attributes());
            if (layer.kind == LayerKind::Image && layer.image.isNull())
                m_out.word("image", "");
            m_tiled.writeImage(layer.image);
            m_tiled.writeProperties(layer.properties, Emitter::Layout::Lines);
            m_out.members(layer.unknown);
            if (layer.kind == LayerKind::Tiles)
                writeCells(layer);
            else if (layer.kind == LayerKind::Objects)
                writeObjectLines(m_out, layer.objects, m_level, m_folder);
            else if (layer.kind == LayerKind::Group)
                writeLayers(layer.children);
            writeHandMade(m_out, layer.handMade, m_rowShape);
            m_out.close();
        }
        m_out.close();
    }

    BraceEmitter m_out;
    TmjWriter m_tiled;
    const Level& m_level;
    const Folder& m_folder;
    QSet<const Layer*> m_textLayers;
    bool m_hasNumbers = false;
    /// Endless where whole rows would be past the limits, so that only chunks with tiles are written.
    Geometry m_rowShape = faultOfWholeRows(m_level).isEmpty() ? m_level.geometry : Geometry{.infinite = true};
};

} // namespace

void writeLevelFile(Output& out, const Level& level, const Folder& folder) {
    LevelFileWriter(out, level, folder).write();
    out << '\n';
}

} // namespace tw::formats
