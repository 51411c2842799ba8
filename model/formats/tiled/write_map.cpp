#include "model/formats/io/limits.h"
#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/measured_image.h"
#include "model/formats/tiled/packed_cells.h"
#include "model/formats/tiled/tiled_writer.h"
#include "model/level/parallel.h"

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

/// The chunks that the file has, while they hold tiles, and chunks of the usual size for all other tiles.
QList<QRect> chunksOf(const TileGrid& cells, const QList<QRect>& own, QSize usualSize) {
    TileGrid others = cells;
    QList<QRect> chunks;
    for (const QRect& chunk : own) {
        bool holdsTiles = false;
        forEachRow(cells, chunk, [&holdsTiles](std::span<const Cell> row, int) {
            holdsTiles = holdsTiles || std::ranges::any_of(row, &Cell::bits);
        });
        if (holdsTiles)
            chunks.append(chunk);
        others.fill(chunk, {});
    }
    chunks += occupiedChunks(others, usualSize);
    std::ranges::stable_sort(chunks, {}, [](const QRect& chunk) { return std::pair(chunk.y(), chunk.x()); });
    return chunks;
}

} // namespace

void TiledWriter::writeMap(const Level& level, const CellStyles& styles, const PackedLayers& known) {
    prepareCells(level, styles, known);
    m_out.openRecord("map");
    writeHeader("map");
    writeMapAttributes(level);
    writeProperties(level.properties, Layout::Lines);
    m_out.openList("tilesets");
    for (const TilesetRef& set : level.tilesets) {
        m_out.openRecord("tileset", isLinked(*set.tileset) ? Layout::Inline : Layout::Lines);
        writeTilesetRef(set);
        m_out.close();
    }
    m_out.close();
    m_out.large("layers", [&] { writeLayers(level.layers, level); });
    m_out.close();
}

void TiledWriter::writeMapAttributes(const Level& level) {
    const Level defaults;
    FieldWriter map = fieldsOf(level, defaults);
    FieldWriter geometry = fieldsOf(level.geometry, defaults.geometry);
    describeMapClass(map);
    describeOrientation(geometry);
    if (m_dialect == Dialect::Json || (isXml() && level.storage.compressionLevel >= 0))
        m_out.whole("compressionlevel", level.storage.compressionLevel);
    describeGrid(geometry, level.geometry);
    describeMapRest(map);
    if (m_dialect != Dialect::Lua) {
        writeEditorSettings(level.storage);
    } else if (!level.parallaxOrigin.isNull()) {
        m_out.openRecord("parallaxorigin", Layout::Inline);
        m_out.number("x", level.parallaxOrigin.x());
        m_out.number("y", level.parallaxOrigin.y());
        m_out.close();
    }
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
    if (hasExport)
        writeExport(storage.exportTarget, storage.exportFormat);
    m_out.close();
}

void TiledWriter::writeExport(const QString& target, const QString& format) {
    m_out.openRecord("export", Layout::Inline);
    if (!target.isEmpty())
        m_out.text("target", m_folder.relative(target));
    if (!format.isEmpty())
        m_out.text("format", format);
    m_out.close();
}

/// Compressing is the slow part, so all layers go through it at once, before anything is written.
void TiledWriter::prepareCells(const Level& level, const CellStyles& styles, const PackedLayers& known) {
    struct Work {
        const Layer* layer;
        CellStyle style;
        QRect area;
    };
    std::vector<Work> works;
    limits::CellBudget budget;
    qint64 count = 0;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.kind != LayerKind::Tiles)
            return;
        const QRect stray = strayCells(layer.cells, level.geometry);
        const QRect grown({0, 0}, level.geometry.size.expandedTo({stray.right() + 1, stray.bottom() + 1}));
        const QRect area = budget.faultAfter(grown.size()).isEmpty() ? grown : QRect({0, 0}, level.geometry.size);
        if (!stray.isEmpty() && !area.contains(stray))
            leaveOut(tr("cells outside the map"));
        const CellStyle style = works.size() < styles.size() ? styles[works.size()] : CellStyle{level.storage.encoding};
        works.push_back({&layer, style, area});
        m_cells[&layer] = {.encoding = style.encoding};
        count += layer.cells.chunkAreas().size() * TileGrid::ChunkSide * TileGrid::ChunkSide;
    });
    const auto prepare = [&](size_t index) {
        const auto& [layer, style, area] = works[index];
        if (style.isSkipped) {
            m_cells.at(layer).blocks = {{QRect(0, 0, 1, 1), "?"}};
            return;
        }
        CellPacker packer(style.encoding, level.storage.compressionLevel);
        const bool isKnown = style.encoding == CellEncoding::Zlib && level.storage.compressionLevel < 0 &&
                             index < known.size() && known[index].cells == layer->cells;
        const auto pack = [&, &cells = layer->cells](const QRect& block) {
            const bool isAtHand = isKnown && known[index].blocks.contains(PackedLayer::keyOf(block));
            return isAtHand ? known[index].blocks.at(PackedLayer::keyOf(block)) : packer.packed(cells, block);
        };
        const bool isPacked = style.encoding >= CellEncoding::Base64;
        for (const QRect& block :
             level.geometry.infinite ? chunksOf(layer->cells, style.chunks, level.storage.chunkSize) : QList{area})
            m_cells.at(layer).blocks.push_back({block, isPacked ? pack(block) : QByteArray()});
    };
    forEachInParallel(works.size(), prepare, threadsForCells(count));
}

void TiledWriter::writeLayers(const std::vector<Layer>& layers, const Level& level) {
    m_out.openList("layers");
    for (const Layer& layer : layers)
        writeLayer(layer, level, layer.kind == LayerKind::Tiles ? "layer" : wordFor(layer.kind));
    m_out.close();
}

void TiledWriter::writeLayerSize(const LayerCells& cells, const Geometry& geometry) {
    QRect area;
    for (const CellBlock& block : cells.blocks)
        area |= block.area;
    if (geometry.infinite && m_dialect == Dialect::Json) {
        m_out.whole("startx", area.x());
        m_out.whole("starty", area.y());
    } else if (geometry.infinite) {
        area.setSize(geometry.size);
    }
    m_out.whole("width", area.width());
    m_out.whole("height", area.height());
}

void TiledWriter::writeLayer(const Layer& layer, const Level& level, Key key) {
    m_out.openRecord(key);
    if (!isXml())
        m_out.word("type", wordFor(layer.kind));
    const LayerAttributes defaults;
    FieldWriter fields = fieldsOf(layer.attributes(), defaults);
    const LayerCells* cells = layer.kind == LayerKind::Tiles ? &m_cells.at(&layer) : nullptr;
    describeObjectLayer(fields, layer);
    describeLayerName(fields, layer);
    if (cells)
        writeLayerSize(*cells, level.geometry);
    describeLayerLook(fields, layer);
    if (layer.kind == LayerKind::Image && layer.image.isNull() && !isXml())
        m_out.word("image", "");
    ImageRef image = measured(layer.image);
    if (m_dialect == Dialect::Lua)
        image.size = {0, 0};
    writeImage(image);
    writeProperties(layer.properties, Layout::Lines);
    if (cells) {
        writeCells(layer, *cells, level.geometry.infinite);
    } else if (layer.kind == LayerKind::Group) {
        m_out.large("layers", [&] { writeLayers(layer.children, level); });
    } else if (layer.kind == LayerKind::Objects) {
        m_out.large("objects", [&] {
            m_out.openList("objects");
            writeObjects(layer.objects);
            m_out.close();
        });
    }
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
    else if (encoding == CellEncoding::Base64 && m_dialect == Dialect::Json)
        m_out.word("compression", "");
}

QString TiledWriter::textOf(const Value& value) const {
    return value.as<FilePath>() ? m_folder.relative(value.toText()) : value.toText();
}

Properties TiledWriter::inOrder(const Properties& properties) const {
    if (m_dialect == Dialect::LevelFile || std::ranges::is_sorted(properties, {}, &Property::name))
        return properties;
    std::vector<Property> list(properties.begin(), properties.end());
    std::ranges::stable_sort(list, {}, &Property::name);
    Properties sorted;
    for (Property& property : list)
        sorted.append(std::move(property.name), std::move(property.value));
    return sorted;
}

void TiledWriter::leaveOut(const QString& what) {
    if (!m_leftOut.contains(what))
        m_leftOut.append(what);
}

} // namespace tw::formats
