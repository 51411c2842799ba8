#include "model/formats/tiled/measured_image.h"
#include "model/formats/tiled/tiled_reader.h"

#include <QDir>

namespace tw::formats {
namespace {

constexpr int MostWangColors = 255;

/// Of a JSON list, or of an XML attribute with commas. An empty place gives `gap`.
std::vector<int> numbersIn(Node node, int gap) {
    std::vector<int> numbers;
    if (node.isList()) {
        for (const Node item : node.items())
            numbers.push_back(item.integer(gap));
        return numbers;
    }
    for (const QString& part : node.text().split(',')) {
        bool isNumber = true;
        numbers.push_back(part.trimmed().isEmpty() ? gap : part.toInt(&isNumber));
        if (!isNumber)
            node.failToBe(TiledReader::tr("whole numbers between commas"));
    }
    return numbers;
}

int tileIdOf(Node node) {
    return int(node.whole(0, 0, Cell::GidMask));
}

/// Calls `visit(Node, int id)`. Before Tiled 1.2, JSON had a record with the ids as keys.
template <typename Visit>
void forEachTile(Node tileset, Visit visit) {
    if (tileset.isXml() || !tileset["tiles"].isRecord())
        return forEachPart(tileset, "tile", "tiles", [&visit](Node tile) { visit(tile, tileIdOf(tile["id"])); });
    for (const Node tile : tileset["tiles"].members())
        visit(tile.record(), std::clamp<int>(tile.keyText().toInt(), 0, Cell::GidMask));
}

/// The colours that Tiled gives to terrains, which had none.
QColor terrainColor(size_t index) {
    static constexpr std::array<QRgb, 15> colors{0xff0000, 0x00ff00, 0x0000ff, 0xff7700, 0x00e9ff,
                                                 0xff00d8, 0xffff00, 0xa000ff, 0x00ffa1, 0xffa8a8,
                                                 0xb4a8ff, 0x96ffa7, 0x8e7848, 0x5a5a5a, 0x0e7a46};
    return {colors[index % colors.size()]};
}

} // namespace

TilesetRef TiledReader::readTilesetRef(Node node) {
    const auto firstGid = uint32_t(node["firstgid"].whole(1, 1, Cell::GidMask));
    if (const QString source = node["source"].text(); !source.isEmpty())
        return {firstGid, m_linked.tileset(m_folder.found(source, m_warnings), m_warnings)};
    return {firstGid, std::make_shared<const Tileset>(readTileset(node))};
}

Tileset TiledReader::readTilesetFile(Node root, const QString& path) {
    if (!isTiledFile(root, "tileset"))
        root.fail(tr("this is not a Tiled tileset"));
    m_readsAsTiled = true;
    Tileset set = readTileset(root);
    const Node exported = root["editorsettings"]["export"];
    if (exported["target"].raw() != ".")
        set.exportTarget = m_folder.resolved(exported["target"].text());
    set.exportFormat = exported["format"].text();
    set.origin = Tileset::Origin::External;
    set.source = path;
    return set;
}

Tileset TiledReader::readTileset(Node node) {
    Tileset set;
    readFields(node, set);
    for (const char* key : {"tilewidth", "tileheight", "spacing", "margin", "columns", "tilecount"})
        node[key].whole(0, 0, limits::TilesInSet);
    set.image = measured(readImage(node));
    readInto(set.tileOffset, node["tileoffset"]["x"], node["tileoffset"]["y"]);
    set.isometricGrid = node["grid"]["orientation"].raw() == "isometric";
    readInto(set.gridSize, node["grid"]["width"], node["grid"]["height"]);
    if (const Node allowed = node["transformations"])
        readFields(allowed, set.transformations);
    set.properties = readProperties(node);

    // The stated size counts, not today's: cells keep their tiles when the image has since grown wider.
    if (const QSize fit = set.tilesIn(set.image.size); !set.isCollection() && !fit.isEmpty()) {
        if (qint64(fit.width()) * fit.height() > limits::TilesInSet)
            node.fail(tr("too large: the limit is %1 tiles a tileset").arg(limits::TilesInSet));
        set.columns = set.columns > 0 ? set.columns : fit.width();
        set.tileCount = set.tileCount > 0 ? set.tileCount : fit.width() * fit.height();
    }
    readTiles(node, set);
    readTerrains(node, set);
    forEachPart(node.isXml() ? node["wangsets"] : node, "wangset", "wangsets",
                [&](Node wang) { set.wangSets.push_back(readWangSet(wang)); });
    return set;
}

void TiledReader::readTiles(Node node, Tileset& set) {
    std::vector<int> order;
    forEachTile(node, [&](Node tile, int id) {
        if (set.tiles.insert_or_assign(id, readTile(tile)).second)
            order.push_back(id);
    });
    QHash<QString, Node> oldTypes;
    for (const Node types : node["tilepropertytypes"].members())
        oldTypes.insert(types.keyText(), types);
    for (const Node values : node["tileproperties"].members())
        set.tiles[std::clamp<int>(values.keyText().toInt(), 0, Cell::GidMask)].properties =
            readOldProperties(values, oldTypes.value(values.keyText()));

    if (set.isCollection())
        set.tileCount = int(set.tiles.size());
    if (!std::ranges::is_sorted(order) && int(order.size()) == set.tileCount && !node["tiles"].isRecord())
        set.tileOrder = std::move(order);
    if (!set.isCollection())
        std::erase_if(set.tiles, [](const auto& entry) { return entry.second == Tile(); });
}

Tile TiledReader::readTile(Node node) {
    Tile tile;
    tile.type = classOf(node).text();
    readInto(tile.probability, node["probability"]);
    tile.image = measured(readImage(node));
    const QRect part(node["x"].integer(), node["y"].integer(), node["width"].integer(tile.image.size.width()),
                     node["height"].integer(tile.image.size.height()));
    if (part != QRect({0, 0}, tile.image.size))
        tile.part = part;
    tile.properties = readProperties(node);
    forEachPart(node.isXml() ? node["animation"] : node, "frame", "animation",
                [&tile](Node frame) { readFields(frame, tile.animation.emplace_back()); });
    if (const Node shapes = node["objectgroup"]) {
        Level noMap;
        tile.collision = readLayer(shapes, LayerKind::Objects, noMap);
    }
    return tile;
}

ImageRef TiledReader::readImage(Node owner) {
    ImageRef image;
    const Node node = owner["image"];
    Node data;
    if (owner.isXml()) {
        image.path = m_folder.found(node["source"].text(), m_warnings);
        readInto(image.size, node["width"], node["height"]);
        image.transparent = node["trans"].color();
        image.format = node["format"].text();
        data = node["data"];
    } else {
        image.path = m_folder.found(node.text(), m_warnings);
        readInto(image.size, owner["imagewidth"], owner["imageheight"]);
        image.transparent = owner["transparentcolor"].color();
    }
    image.size = image.size.expandedTo({0, 0});
    if (data && image.path.isEmpty())
        image.data = QByteArray::fromBase64(data.text().toLatin1());
    if (const qsizetype comma = image.path.indexOf(u";base64,"); image.path.startsWith(u"data:image/") && comma > 0) {
        image.format = image.path.first(comma).section('/', 1);
        image.data = QByteArray::fromBase64(image.path.section(',', 1).toLatin1());
        image.path.clear();
    }
    if (!image.path.isEmpty() && !QFileInfo::exists(image.path))
        m_warnings.append(tr("the image %1 is missing").arg(QDir::toNativeSeparators(image.path)));
    return image;
}

WangSet TiledReader::readWangSet(Node node) {
    WangSet set;
    readFields(node, set);
    set.properties = readProperties(node);
    const auto addColors = [&](std::string_view xmlTag, std::string_view jsonKey) {
        forEachPart(node, xmlTag, jsonKey, [&](Node part) {
            if (set.colors.size() == MostWangColors)
                part.fail(tr("too large: the limit is %1 colours a Wang set").arg(MostWangColors));
            readFields(part, set.colors.emplace_back());
            set.colors.back().properties = readProperties(part);
        });
        return int(set.colors.size());
    };
    // Before Tiled 1.5, corners and edges each counted their own colours, and XML had a hex digit for each place.
    const int cornerColors = addColors("wangcornercolor", "cornercolors");
    const int edgeColors = addColors("wangedgecolor", "edgecolors") - cornerColors;
    if ((cornerColors > 0) != (edgeColors > 0))
        set.type = cornerColors > 0 ? WangSet::Type::Corner : WangSet::Type::Edge;
    addColors("wangcolor", "colors");
    forEachPart(node, "wangtile", "wangtiles", [&](Node tile) {
        const Node given = tile.required("wangid");
        WangSet::Id id{};
        std::vector<int> places;
        if (given.raw().starts_with("0x"))
            for (size_t at = 0; at < id.size(); ++at)
                places.push_back(int(given.text().toUInt(nullptr, 16) >> (4 * at) & 0xf));
        else
            places = numbersIn(given, 0);
        if (places.size() != id.size() || std::ranges::min(places) < 0 ||
            std::ranges::max(places) > int(set.colors.size()))
            given.failToBe(tr("eight numbers from 0 to %1").arg(set.colors.size()));
        for (size_t at = 0; at < id.size(); ++at)
            id[at] = uint8_t(places[at] + (places[at] > 0 && at % 2 == 0 && edgeColors > 0 ? cornerColors : 0));
        set.tiles[tileIdOf(tile["tileid"])] = id;
    });
    return set;
}

/// Terrains became a Wang set of corners in Tiled 1.5.
void TiledReader::readTerrains(Node node, Tileset& set) {
    WangSet terrains{.name = QStringLiteral("Terrains"), .type = WangSet::Type::Corner};
    forEachPart(node.isXml() ? node["terraintypes"] : node, "terrain", "terrains", [&](Node part) {
        WangColor color{.color = terrainColor(terrains.colors.size()), .properties = readProperties(part)};
        readFields(part, color);
        terrains.colors.push_back(std::move(color));
    });
    if (terrains.colors.empty())
        return;
    forEachTile(node, [&terrains](Node tile, int id) {
        static constexpr std::array<size_t, 4> places{7, 1, 5, 3}; // Top left, top right, bottom left, bottom right.
        const std::vector<int> corners = numbersIn(tile["terrain"], -1);
        for (size_t at = 0; at < std::min(corners.size(), places.size()); ++at)
            if (corners[at] >= 0 && corners[at] < std::min(int(terrains.colors.size()), MostWangColors))
                terrains.tiles[id][places[at]] = uint8_t(corners[at] + 1);
    });
    set.wangSets.push_back(std::move(terrains));
}

} // namespace tw::formats
