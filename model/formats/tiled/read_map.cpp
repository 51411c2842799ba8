#include "model/formats/syntax/cell_numbers.h"
#include "model/formats/tiled/packed_cells.h"
#include "model/formats/tiled/tiled_reader.h"
#include "model/level/parallel.h"

namespace tw::formats {
namespace {

constexpr qint64 LargestGid = std::numeric_limits<uint32_t>::max();

CellEncoding encodingOf(Node node, Node sample) {
    using enum CellEncoding;
    static constexpr auto encodings = std::to_array<Word<CellEncoding>>({{Csv, "csv"}, {Base64, "base64"}});
    static constexpr auto compressions =
        std::to_array<Word<CellEncoding>>({{Gzip, "gzip"}, {Zlib, "zlib"}, {Zstd, "zstd"}});
    const Node encoding = node["encoding"], compression = node["compression"];
    const bool isBase64 =
        encoding.raw().empty() ? sample.kind() == Node::Kind::Text : chosenAmong(encoding, encodings) == Base64;
    if (!isBase64 || sample.isList())
        return node.isXml() && encoding.raw().empty() ? Xml : Csv;
    return compression.raw().empty() ? Base64 : chosenAmong(compression, compressions);
}

/// Tiled takes such a layer or chunk for an empty one.
bool isBlankData(Node data) {
    return data.kind() != Node::Kind::List && isBlank(data.raw()) && !data["tile"];
}

void readCellElements(Node data, TileGrid& grid, const QRect& area) {
    const qint64 room = qint64(area.width()) * area.height();
    qint64 count = 0;
    forEachPart(data, "tile", {}, [&](Node tile) {
        if (count == room)
            tile.fail(TiledReader::tr("there are more cells here than %1 x %2").arg(area.width()).arg(area.height()));
        const QPoint place(int(count % area.width()), int(count / area.width()));
        grid.set(area.topLeft() + place, {uint32_t(tile["gid"].whole(0, 0, LargestGid))});
        ++count;
    });
    if (count == 0 && !isBlank(data.raw()))
        data.fail(TiledReader::tr("“encoding” is missing"));
}

QPolygonF readPoints(Node node) {
    QPolygonF points;
    if (!node.isXml()) {
        for (const Node point : node.items())
            points.append({point.record()["x"].number(), point["y"].number()});
        return points;
    }
    const QString text = node["points"].text().simplified();
    for (const QStringView pair : QStringView(text).split(' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = pair.indexOf(',');
        bool hasX = false, hasY = false;
        if (comma >= 0)
            points.append({pair.first(comma).toDouble(&hasX), pair.sliced(comma + 1).toDouble(&hasY)});
        if (!hasX || !hasY || !(points.last().manhattanLength() <= limits::Measure))
            node.fail(TiledReader::tr("a point must be two numbers such as 3,4, not “%1”").arg(pair));
    }
    return points;
}

/// Old files leave out the size of an object that is as large as its tile.
void sizeLikeTile(Object& object, const Level& level) {
    if (object.tile.isEmpty() || (object.size.width() != 0 && object.size.height() != 0))
        return;
    const TileRef shown = level.tileOf(object.tile);
    if (!shown)
        return;
    const Tile* tile = shown.tileset->findTile(shown.id);
    const QSize size = !tile || tile->image.isNull() ? shown.tileset->tileSize
                       : tile->part.isNull()         ? tile->image.size
                                                     : tile->part.size();
    object.size = {object.size.width() != 0 ? object.size.width() : size.width(),
                   object.size.height() != 0 ? object.size.height() : size.height()};
}

} // namespace

void failToBeOneOf(Node node, const QString& choices) {
    node.failToBe(TiledReader::tr("one of %1").arg(choices));
}

bool isTiledFile(Node root, std::string_view type) {
    if (root.isXml() || root["type"])
        return (root.isXml() ? root.key() : root["type"].raw()) == type;
    // Before Tiled 1.0, JSON files did not say.
    return root["tilewidth"] && type == (root["layers"] ? "map" : "tileset");
}

void sortTilesets(std::vector<TilesetRef>& tilesets) {
    std::ranges::stable_sort(tilesets, {}, &TilesetRef::firstGid);
}

Level TiledReader::readMap(Node root) {
    if (!isTiledFile(root, "map"))
        root.fail(tr("this is not a Tiled map"));
    m_readsAsTiled = true;
    Level level;
    readMapAttributes(root, level);
    if (!level.geometry.infinite) {
        root.required("width");
        root.required("height");
    }
    forEachPart(root, "tileset", "tilesets", [&](Node node) { level.tilesets.push_back(readTilesetRef(node)); });
    sortTilesets(level.tilesets);
    level.layers = readLayers(root, level);
    decodeCells(level);
    level.assignIds();
    return level;
}

CellStyles TiledReader::cellStyles(const Level& level) const {
    CellStyles styles;
    for (const std::vector<CellBlock>& blocks : m_cellBlocks) {
        CellStyle& style = styles.emplace_back(CellStyle{level.storage.encoding});
        for (const CellBlock& block : blocks) {
            style.encoding = block.encoding;
            style.chunks.append(block.area);
        }
    }
    return styles;
}

void TiledReader::readMapAttributes(Node node, Level& level) {
    constexpr int largestCell = 1 << 16, largestChunk = 1024;
    readFields(node, level.geometry);
    readFields(node, level);
    for (const char* key : {"width", "height"})
        node[key].whole(0, 0, INT_MAX);
    for (const char* key : {"tilewidth", "tileheight"})
        node[key].whole(1, 1, largestCell);
    const Node place = node["width"] ? node["width"] : node;
    if (const QString fault = limits::CellBudget().faultAfter(level.geometry.size); !fault.isEmpty())
        place.fail(fault);
    level.properties = readProperties(node);

    Storage& storage = level.storage;
    readInto(storage.compressionLevel, node["compressionlevel"]);
    const Node chunk = node["editorsettings"]["chunksize"], exported = node["editorsettings"]["export"];
    const auto side = [](Node given) {
        const int length = int(given.whole(0, 0, largestChunk));
        return length > 0 ? length : 16;
    };
    storage.chunkSize = {side(chunk["width"]), side(chunk["height"])};
    storage.exportTarget = m_folder.resolved(exported["target"].text());
    storage.exportFormat = exported["format"].text();
}

std::vector<Layer> TiledReader::readLayers(Node parent, Level& level) {
    static constexpr auto tags = std::to_array<Word<LayerKind>>({{LayerKind::Tiles, "layer"},
                                                                 {LayerKind::Objects, "objectgroup"},
                                                                 {LayerKind::Image, "imagelayer"},
                                                                 {LayerKind::Group, "group"}});
    std::vector<Layer> layers;
    for (const Node node : parent.isXml() ? parent.members() : parent["layers"].items()) {
        std::optional<LayerKind> kind = valueOfWord(node.key(), tags);
        if (!node.isXml() && !node.required("type").raw().empty())
            kind = chosenAmong(node["type"], WordsOf<LayerKind>);
        if (kind && node.isRecord())
            layers.push_back(readLayer(node, *kind, level));
    }
    return layers;
}

void TiledReader::readLayerAttributes(Node node, LayerAttributes& layer) {
    readFields(node, layer);
    if (layer.kind == LayerKind::Image) {
        layer.image = readImage(node);
        if (!node["offsetx"] && !node["offsety"]) { // Before offsets, an image layer's position was in pixels.
            layer.offset = layer.cellOffset;
            layer.cellOffset = {};
        }
    }
    layer.properties = readProperties(node);
}

Layer TiledReader::readLayer(Node node, LayerKind kind, Level& level) {
    Layer layer;
    layer.kind = kind;
    readLayerAttributes(node, layer);
    if (kind == LayerKind::Tiles)
        noteCellBlocks(node, level);
    else if (kind == LayerKind::Group)
        layer.children = readLayers(node, level);
    else if (kind == LayerKind::Objects)
        readObjects(node, level, layer.objects);
    return layer;
}

/// In batches, each with a reader of its own, so that a large layer takes all cores.
void TiledReader::readObjects(Node layer, const Level& level, ObjectList& objects) {
    constexpr size_t inBatch = 2048;
    struct Batch {
        std::vector<Node> nodes;
        ObjectList objects;
        QStringList warnings;
    };
    std::vector<Batch> batches;
    for (const Node node : layer.isXml() ? layer.members() : layer["objects"].items()) {
        if (layer.isXml() && (node.key() != "object" || node.kind() == Node::Kind::Text))
            continue;
        if (batches.empty() || batches.back().nodes.size() == inBatch || node.kind() == Node::Kind::Stretch)
            batches.emplace_back();
        batches.back().nodes.push_back(node);
    }
    const auto readBatch = [&](size_t index) {
        Batch& batch = batches[index];
        TiledReader reader(m_folder, m_linked, batch.warnings);
        reader.m_readsAsTiled = m_readsAsTiled;
        const auto add = [&](Node node) {
            Object object = reader.readObject(node.record());
            sizeLikeTile(object, level);
            batch.objects.append(std::move(object));
        };
        for (const Node node : batch.nodes) {
            if (node.kind() == Node::Kind::Stretch)
                node.forEachInStretch(add);
            else
                add(node);
        }
    };
    // A tile's shapes may be read under the lock of the linked files, for which another thread would wait for ever.
    const bool isMap = !level.geometry.size.isEmpty();
    forEachInParallel(batches.size(), readBatch, isMap ? 0 : 1);
    for (const Batch& batch : batches) {
        objects.appendAll(batch.objects);
        m_warnings += batch.warnings;
    }
}

void TiledReader::spend(Node node, const QRect& area) {
    if (area.width() < 0 || area.height() < 0)
        node.fail(tr("a width or height is negative"));
    if (const QString fault = m_budget.faultAfter(area.size()); !fault.isEmpty())
        node.fail(fault);
    if (!area.isEmpty() && !Geometry{.infinite = true}.paintable().contains(area))
        node.fail(tr("too far out: the limit is %1 cells from the origin").arg(TileGrid::Reach));
}

void TiledReader::noteCellBlocks(Node layer, Level& level) {
    const Node data = layer["data"];
    const Node holder = layer.isXml() ? data : layer;
    std::vector<CellBlock>& blocks = m_cellBlocks.emplace_back();
    const auto note = [&](Node owner, Node cells, QPoint origin) {
        QSize size = level.geometry.size;
        readInto(size, owner["width"], owner["height"]);
        spend(owner, {origin, size});
        blocks.push_back({cells, {origin, size}, encodingOf(holder, cells)});
    };
    forEachPart(holder, "chunk", "chunks", [&](Node chunk) {
        if (!isBlankData(chunk.isXml() ? chunk : chunk.required("data")))
            note(chunk, chunk.isXml() ? chunk : chunk["data"], {chunk["x"].integer(), chunk["y"].integer()});
    });
    if (blocks.empty() && data && !isBlankData(data))
        note(layer, data, layer.isXml() ? QPoint() : QPoint(layer["startx"].integer(), layer["starty"].integer()));
    if (blocks.empty() && !level.geometry.infinite)
        spend(layer, level.geometry.paintable());
    if (holder)
        level.storage.encoding = blocks.empty() ? encodingOf(holder, data) : blocks.front().encoding;
}

void TiledReader::decodeCells(Level& level) {
    std::vector<TileGrid*> grids;
    forEachLayer(level.layers, [&grids](Layer& layer) {
        if (layer.kind == LayerKind::Tiles)
            grids.push_back(&layer.cells);
    });
    qint64 count = 0;
    for (const auto& blocks : m_cellBlocks)
        for (const CellBlock& block : blocks)
            count += qint64(block.area.width()) * block.area.height();
    m_packedLayers.resize(grids.size());
    const auto areApart = [](const std::vector<CellBlock>& blocks, QSize usual) {
        const auto isUsual = [usual](const CellBlock& block) {
            return block.area.size() == usual && block.area.x() % usual.width() == 0 &&
                   block.area.y() % usual.height() == 0;
        };
        return blocks.size() == 1 || std::ranges::all_of(blocks, isUsual);
    };
    const auto decode = [&](size_t index) {
        CellUnpacker unpacker;
        for (const CellBlock& block : m_cellBlocks[index]) {
            if (block.encoding == CellEncoding::Csv)
                CellScanner(block.data).readAll(*grids[index], block.area);
            else if (block.encoding == CellEncoding::Xml)
                readCellElements(block.data, *grids[index], block.area);
            else
                unpacker.read(block.data, block.encoding, *grids[index], block.area);
            if (const QByteArray digits =
                    block.encoding == CellEncoding::Zlib ? wellPackedZlib(block.data) : QByteArray();
                !digits.isEmpty())
                m_packedLayers[index].blocks[PackedLayer::keyOf(block.area)] = digits;
        }
        // Where chunks overlap, the later has changed the cells of the earlier.
        if (m_packedLayers[index].blocks.size() == m_cellBlocks[index].size() &&
            areApart(m_cellBlocks[index], level.storage.chunkSize))
            m_packedLayers[index].cells = *grids[index];
        else
            m_packedLayers[index] = {};
    };
    forEachInParallel(grids.size(), decode, threadsForCells(count));
}

std::shared_ptr<const ObjectTemplate> TiledReader::templateAt(Node path) {
    std::shared_ptr<const ObjectTemplate>& known = m_templates[path.text()];
    if (!known)
        known = m_linked.objectTemplate(m_folder.found(path.text(), m_warnings), m_warnings);
    return known;
}

Node TiledReader::classOf(Node owner) const {
    const Node first = owner.attribute(m_readsAsTiled ? "class" : "type");
    return first.raw().empty() ? owner.attribute(m_readsAsTiled ? "type" : "class") : first;
}

Object TiledReader::readObject(Node node) {
    using Override = Object::Override;
    Object object;
    if (const Node path = node.attribute("template"); !path.raw().empty()) {
        const auto source = templateAt(path);
        object = source->object;
        object.source = source;
        object.id = {};
        object.position = {};
        object.tile = {};
        object.properties = {};
    }
    const auto given = [&](Node member, Override part) {
        if (member && object.source)
            object.overrides |= part;
        return member;
    };
    const bool inheritsBlanks = m_readsAsTiled && object.source && !object.source->missing;
    readInto(object.id, node.attribute("id"));
    if (const Node name = node.attribute("name"); !inheritsBlanks || !name.raw().empty())
        readInto(object.name, given(name, Override::Name));
    if (const Node type = classOf(node); !type.raw().empty())
        object.type = given(type, Override::Type).text();
    readInto(object.position, node.attribute("x"), node.attribute("y"));
    const Node width = node.attribute("width");
    const Node height = node.attribute("height");
    if (!inheritsBlanks || (width.number() > 0 && height.number() > 0))
        readInto(object.size, given(width, Override::Size), given(height, Override::Size));
    readInto(object.rotation, given(node.attribute("rotation"), Override::Rotation));
    readInto(object.opacity, given(node.attribute("opacity"), Override::Opacity));
    readInto(object.visible, given(node.attribute("visible"), Override::Visible));
    object.tile = {uint32_t(given(node.attribute("gid"), Override::Tile).whole(0, INT_MIN, LargestGid))};
    readShape(node, object);
    object.properties = readProperties(node);
    return object;
}

void TiledReader::readShape(Node node, Object& object) {
    const auto mayBeShape = [](Node member) {
        return member.kind() != Node::Kind::Number && member.kind() != Node::Kind::Text;
    };
    bool mayHaveShape = false;
    for (const Node member : node.members())
        mayHaveShape |= mayBeShape(member) && member.key() != "properties" && member.key() != "visible";
    if (!mayHaveShape)
        return;
    for (const Shape shape :
         {Shape::Ellipse, Shape::Capsule, Shape::Point, Shape::Polygon, Shape::Polyline, Shape::Text}) {
        const Node part = node[wordFor(shape)];
        if (!part || (part.kind() == Node::Kind::Flag && !part.flag()))
            continue;
        object.shape = shape;
        object.points = shape == Shape::Polygon || shape == Shape::Polyline ? readPoints(part) : QPolygonF();
        object.text = nullptr;
        if (shape == Shape::Text) {
            ObjectText text{.text = (part.isXml() ? part : part["text"]).text()};
            readFields(part, text);
            object.text = std::make_shared<const ObjectText>(std::move(text));
        }
        if (object.source)
            object.overrides |= Object::Override::Shape;
    }
}

ObjectTemplate TiledReader::readTemplateFile(Node root, const QString& path) {
    if (!isTiledFile(root, "template"))
        root.fail(tr("this is not a Tiled template"));
    m_readsAsTiled = true;
    ObjectTemplate result{.source = path};
    if (const Node tileset = root["tileset"])
        result.tileset = readTilesetRef(tileset.record());
    result.object = readObject(root.required("object").record());
    if (!result.tileset.tileset && !result.object.tile.isEmpty())
        root.fail(tr("the object shows a tile, but “tileset” is missing"));
    if (result.tileset.tileset)
        sizeLikeTile(result.object, {.tilesets = {result.tileset}});
    return result;
}

} // namespace tw::formats
