#include "model/formats/io/limits.h"
#include "model/formats/io/parallel.h"
#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/packed_cells.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {
namespace {

/// The cells of a fixed map that lie outside it, as they do where a file's layer was larger than its map.
QRect strayCells(const TileGrid& cells, const Geometry& geometry) {
    const QRect map = geometry.paintable();
    if (std::ranges::all_of(cells.chunkAreas(), [&map](const QRect& chunk) { return map.contains(chunk); }))
        return {};
    const QRect used = cells.bounds();
    return map.contains(used) ? QRect() : used;
}

bool sameText(const Object& a, const Object& b) {
    return a.text == b.text || (a.text && b.text && *a.text == *b.text);
}

} // namespace

void TiledWriter::writeMap(const Level& level) {
    prepareCells(level);
    m_out.openRecord("map");
    writeHeader("map");
    writeFields(level.geometry);
    writeFields(level);
    if (m_dialect != Dialect::Lua) {
        if (level.storage.compressionLevel != -1 || !isXml())
            m_out.whole("compressionlevel", level.storage.compressionLevel);
        writeEditorSettings(level.storage);
    } else if (!level.parallaxOrigin.isNull()) {
        m_out.openRecord("parallaxorigin", Layout::Inline);
        m_out.number("x", level.parallaxOrigin.x());
        m_out.number("y", level.parallaxOrigin.y());
        m_out.close();
    }
    writeProperties(level.properties, Layout::Lines);
    m_out.openList("tilesets");
    for (const TilesetRef& set : level.tilesets) {
        m_out.openRecord("tileset", isLinked(*set.tileset) ? Layout::Inline : Layout::Lines);
        writeTilesetRef(set);
        m_out.close();
    }
    m_out.close();
    writeLayers(level.layers, level);
    m_out.close();
}

void TiledWriter::writeEditorSettings(const Storage& storage) {
    const bool hasChunkSize = storage.chunkSize != Storage().chunkSize;
    const bool hasExport = !storage.exportTarget.isEmpty() || !storage.exportFormat.isEmpty();
    if (!hasChunkSize && !hasExport)
        return;
    m_out.openRecord("editorsettings", Layout::Inline);
    if (hasChunkSize) {
        m_out.openRecord("chunksize", Layout::Inline);
        m_out.whole("width", storage.chunkSize.width());
        m_out.whole("height", storage.chunkSize.height());
        m_out.close();
    }
    if (hasExport) {
        m_out.openRecord("export", Layout::Inline);
        if (!storage.exportTarget.isEmpty())
            m_out.text("target", m_folder.relative(storage.exportTarget));
        m_out.text("format", storage.exportFormat);
        m_out.close();
    }
    m_out.close();
}

/// Compressing is the slow part, so all layers go through it at once, before anything is written.
void TiledWriter::prepareCells(const Level& level) {
    std::vector<const Layer*> layers;
    std::vector<QRect> areas;
    limits::CellBudget budget;
    qint64 count = 0;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.kind != LayerKind::Tiles)
            return;
        layers.push_back(&layer);
        const QRect stray = strayCells(layer.cells, level.geometry);
        const QRect grown({0, 0}, level.geometry.size.expandedTo({stray.right() + 1, stray.bottom() + 1}));
        areas.push_back(budget.faultAfter(grown.size()).isEmpty() ? grown : QRect({0, 0}, level.geometry.size));
        if (!stray.isEmpty() && !areas.back().contains(stray))
            leaveOut(tr("cells outside the map"));
        count += layer.cells.chunkAreas().size() * TileGrid::ChunkSide * TileGrid::ChunkSide;
    });
    std::vector<std::vector<CellBlock>> blocks(layers.size());
    const auto prepare = [&](size_t index) {
        const TileGrid& cells = layers[index]->cells;
        const bool isPacked = level.storage.encoding >= CellEncoding::Base64;
        CellPacker packer(level.storage);
        for (const QRect& area :
             level.geometry.infinite ? occupiedChunks(cells, level.storage.chunkSize) : QList{areas[index]})
            blocks[index].push_back({area, isPacked ? packer.packed(cells, area) : QByteArray()});
    };
    forEachInParallel(layers.size(), prepare, threadsForCells(count));
    for (size_t index = 0; index < layers.size(); ++index)
        m_cellBlocks[layers[index]] = std::move(blocks[index]);
}

void TiledWriter::writeLayers(const std::vector<Layer>& layers, const Level& level) {
    m_out.openList("layers");
    for (const Layer& layer : layers)
        writeLayer(layer, level, layer.kind == LayerKind::Tiles ? "layer" : wordFor(layer.kind));
    m_out.close();
}

void TiledWriter::writeLayer(const Layer& layer, const Level& level, Key key) {
    m_out.openRecord(key);
    if (!isXml())
        m_out.word("type", wordFor(layer.kind));
    writeFields(layer.attributes());
    const std::vector<CellBlock> blocks = m_cellBlocks.take(&layer);
    if (layer.kind == LayerKind::Tiles) {
        QRect area;
        for (const CellBlock& block : blocks)
            area |= block.area;
        if (level.geometry.infinite && m_dialect == Dialect::Json) {
            m_out.whole("startx", area.x());
            m_out.whole("starty", area.y());
        } else if (level.geometry.infinite) {
            area.setSize(level.geometry.size);
        }
        m_out.whole("width", area.width());
        m_out.whole("height", area.height());
    }
    if (layer.kind == LayerKind::Image && layer.image.isNull() && !isXml())
        m_out.word("image", "");
    writeImage(layer.image);
    writeProperties(layer.properties, Layout::Lines);
    if (layer.kind == LayerKind::Tiles) {
        writeCells(layer, blocks, level);
    } else if (layer.kind == LayerKind::Group) {
        writeLayers(layer.children, level);
    } else if (layer.kind == LayerKind::Objects) {
        m_out.openList("objects");
        for (const Object& object : layer.objects)
            writeObject(object, true);
        m_out.close();
    }
    m_out.close();
}

void TiledWriter::writeObject(const Object& object, bool isPlaced) {
    m_out.openRecord("object", Layout::Inline);
    if (object.id)
        m_out.whole("id", object.id.value);
    if (object.source ? object.overrides.testFlag(Object::Override::Type) || object.type != object.source->object.type
                      : !object.type.isEmpty() || m_dialect <= Dialect::Json)
        m_out.text("type", object.type);
    if (isPlaced) {
        m_out.number("x", object.position.x());
        m_out.number("y", object.position.y());
    }
    writeObjectBody(object);
    writeProperties(object.properties, Layout::Inline);
    m_out.close();
}

void TiledWriter::writeObjectBody(const Object& object, QSizeF usualSize) {
    using Override = Object::Override;
    static const Object plain;
    const Object& base = object.source ? object.source->object : plain;
    const bool spellsDefaults = !object.source && m_dialect <= Dialect::Json;
    const auto sets = [&](Override part, bool differs) {
        return differs || (object.source && object.overrides & part);
    };
    if (object.source) {
        QString& path = m_templatePaths[object.source.get()];
        if (path.isEmpty())
            path = m_folder.relative(object.source->source);
        m_out.text("template", path);
    }
    if (sets(Override::Name, spellsDefaults || object.name != base.name))
        m_out.text("name", object.name);
    if (object.tile.bits != 0)
        m_out.whole("gid", object.tile.bits);
    if (sets(Override::Size, spellsDefaults || object.size != (object.source ? base.size : usualSize))) {
        m_out.number("width", object.size.width());
        m_out.number("height", object.size.height());
    }
    if (sets(Override::Rotation, spellsDefaults || object.rotation != base.rotation))
        m_out.number("rotation", object.rotation);
    if (sets(Override::Opacity, object.opacity != base.opacity))
        m_out.number("opacity", object.opacity);
    if (sets(Override::Visible, spellsDefaults || object.visible != base.visible))
        m_out.flag("visible", object.visible);
    if (sets(Override::Shape,
             spellsDefaults || object.shape != base.shape || object.points != base.points || !sameText(object, base)))
        writeShape(object);
}

void TiledWriter::writeShape(const Object& object) {
    const Key key = wordFor(object.shape);
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        m_out.openList(key, Layout::Inline);
        for (const QPointF& point : object.points) {
            m_out.openRecord({}, Layout::Inline);
            m_out.number("x", point.x());
            m_out.number("y", point.y());
            m_out.close();
        }
        m_out.close();
    } else if (object.shape == Shape::Text) {
        const ObjectText text = object.text ? *object.text : ObjectText();
        m_out.openRecord(key, Layout::Inline);
        m_out.text("text", text.text);
        writeFields(text);
        m_out.close();
    } else if (object.shape != Shape::Rectangle) {
        m_out.flag(key, true);
    }
}

void TiledWriter::writeTemplateFile(const ObjectTemplate& source) {
    m_out.openRecord("template");
    if (!isXml())
        m_out.word("type", "template");
    if (source.tileset.tileset) {
        m_out.openRecord("tileset", Layout::Inline);
        writeTilesetRef(source.tileset);
        m_out.close();
    }
    writeObject(source.object, false);
    m_out.close();
}

void TiledWriter::writeArea(const QRect& area) {
    m_out.whole("x", area.x());
    m_out.whole("y", area.y());
    m_out.whole("width", area.width());
    m_out.whole("height", area.height());
}

void TiledWriter::writeEncoding(CellEncoding encoding) {
    if (encoding >= CellEncoding::Base64)
        m_out.word("encoding", "base64");
    else if (m_dialect == Dialect::Lua || (isXml() && encoding == CellEncoding::Csv))
        m_out.word("encoding", isXml() ? "csv" : "lua");
    if (encoding > CellEncoding::Base64)
        m_out.word("compression", wordFor(encoding));
}

QString TiledWriter::textOf(const Value& value) const {
    return value.as<FilePath>() ? m_folder.relative(value.toText()) : value.toText();
}

void TiledWriter::leaveOut(const QString& what) {
    if (!m_leftOut.contains(what))
        m_leftOut.append(what);
}

} // namespace tw::formats
