#include "model/formats/ogmo/ogmo_reader.h"

#include "model/formats/art/sheets.h"
#include "model/formats/art/tile_stack.h"
#include "model/formats/ogmo/ogmo_project.h"
#include "model/formats/ogmo/ogmo_sheet.h"
#include "model/formats/tiled/plain_map.h"
#include "model/level/images/image_file.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QtMath>

namespace tw::formats {
namespace {

constexpr int LargestOgmoCell = 4096;

QSize cellSizeOf(Node layer) {
    return {int(layer["gridCellWidth"].whole(16, 1, LargestOgmoCell)),
            int(layer["gridCellHeight"].whole(16, 1, LargestOgmoCell))};
}

/// The layer's cells in whichever of Ogmo's layouts it has, with whether they come in rows.
std::pair<Node, bool> contentOf(Node layer, std::initializer_list<std::string> keys) {
    for (const std::string& key : keys) {
        if (layer[key])
            return {layer[key], false};
        if (layer[key + "2D"])
            return {layer[key + "2D"], true};
    }
    return {};
}

struct OgmoCells {
    std::vector<Node> nodes; ///< Row by row. A row that was short ends in missing ones.
    qint64 across = 1;
};

/// Ogmo's "gridCellsX" can be stale after a resize, so the rows themselves or the level's width count first.
OgmoCells cellsOf(Node level, Node layer, std::initializer_list<std::string> keys) {
    const auto [content, hasRows] = contentOf(layer, keys);
    const QSize cell = cellSizeOf(layer);
    const qint64 longest = (1 << 28) / std::max(cell.width(), cell.height()), count = content.items().count();
    OgmoCells cells{{}, hasRows ? 1 : layer["gridCellsX"].whole(1, 1, longest)};
    if (hasRows)
        for (const Node row : content.items())
            cells.across = std::max<qint64>(cells.across, row.items().count());
    else if (count != cells.across * layer["gridCellsY"].whole(0, 0, longest))
        cells.across = std::max<qint64>(
            1, (level["width"].integer() - qint64(layer["offsetX"].integer()) + cell.width() - 1) / cell.width());
    const qint64 down = hasRows ? count : count / cells.across;
    if (!hasRows && count % cells.across != 0)
        content.fail(Node::tr("there are %1 cells here, which do not make rows of %2").arg(count).arg(cells.across));
    if (std::max(cells.across, down) > longest || cells.across * down > qint64(limits::Values))
        content.fail(Node::tr("too large: the limit is %1 values a file").arg(limits::Values));
    for (const Node item : content.items()) {
        if (!hasRows) {
            cells.nodes.push_back(item);
            continue;
        }
        const size_t end = cells.nodes.size() + size_t(cells.across);
        for (const Node part : item.items())
            cells.nodes.push_back(part);
        cells.nodes.resize(end);
    }
    return cells;
}

class OgmoReader {
    Q_DECLARE_TR_FUNCTIONS(OgmoReader)

public:
    OgmoReader(Node root, const ReadJob& job) : m_root(root), m_project(root, job.folder), m_folder(job.folder) {}

    LoadedLevel read() {
        if (m_project.path().isEmpty())
            m_loaded.warnings.append(
                tr("no .ogmo project of this level is in its folder or above it, so tiles show as plain colours"));
        else
            m_loaded.parts.append(m_project.path());
        readGeometry();
        m_level.background = ogmoColor(m_project.root()["backgroundColor"].text());
        m_level.properties = valuesOf(m_root, m_project.root()["levelValues"]);
        for (const char* key : {"offsetX", "offsetY"})
            if (m_root[key].number() != 0)
                m_level.properties.set(key, m_root[key].value());
        for (const Node node : m_root["layers"].items()) {
            Layer layer = readLayer(node.record());
            layer.offset += QPointF(node["offsetX"].number(), node["offsetY"].number());
            m_level.layers.push_back(std::move(layer));
        }
        std::ranges::reverse(m_level.layers); // Ogmo lists the top one first.
        addObjectPictures(m_level, std::move(m_decals), m_root);
        m_level.assignIds();
        return std::move(m_loaded);
    }

private:
    /// The finest grid of the layers that have cells.
    void readGeometry() {
        QSize cell(LargestOgmoCell + 1, LargestOgmoCell + 1);
        for (const Node layer : m_root["layers"].items())
            if (contentOf(layer, {"grid", "data", "dataCoords"}).first)
                cell = cell.boundedTo(cellSizeOf(layer));
        if (cell.width() > LargestOgmoCell)
            cell = cellSizeOf(m_root["layers"].items().front());
        const auto cells = [this](const char* key, int side) {
            return int((m_root.required(key).whole(0, 1, 1 << 28) + side - 1) / side);
        };
        m_level.geometry = {.size = {cells("width", cell.width()), cells("height", cell.height())}, .cellSize = cell};
        if (const QString fault = limits::CellBudget().faultAfter(m_level.geometry.size); !fault.isEmpty())
            m_root.fail(fault);
    }

    Layer readLayer(Node node) {
        const Node definition = m_project.definitionOf(node, "layers");
        if (contentOf(node, {"grid"}).first)
            return readGridLayer(node, definition);
        if (contentOf(node, {"data", "dataCoords"}).first)
            return readTileLayer(node, definition);
        Layer layer;
        layer.kind = LayerKind::Objects;
        layer.name = node["name"].text();
        layer.drawOrder = DrawOrder::Index;
        for (const Node entity : node["entities"].items())
            layer.objects.append(readEntity(entity.record()));
        for (const Node decal : node["decals"].items())
            layer.objects.append(readDecal(decal.record(), node, definition));
        return layer;
    }

    Layer stacked(Node node, std::span<const Cell> cells, qint64 across, QSize tileSize) {
        const QSize cell = cellSizeOf(node);
        TileStack stack(m_level.geometry, m_budget, node);
        for (qint64 at = 0; at < std::ssize(cells); ++at)
            if (!cells[at].isEmpty())
                stack.add(cells[at],
                          {QPoint(int(at % across) * cell.width(), int(at / across) * cell.height()), tileSize});
        return stack.take(node["name"].text());
    }

    /// Each character of the legend becomes a tile of its colour and type. The first is the empty cell.
    Layer readGridLayer(Node node, Node definition) {
        QHash<QString, int> ids;
        QList<QColor> colors;
        QString empty = definition["legend"] ? QString() : QStringLiteral("0");
        for (const Node entry : definition["legend"].members()) {
            if (empty.isNull()) {
                empty = entry.keyText();
            } else if (!ids.contains(entry.keyText())) {
                ids.insert(entry.keyText(), int(ids.size()));
                colors.append(ogmoColor(entry.text()));
            }
        }
        const uint32_t firstGid = nextFirstGid(m_level);
        std::vector<Cell> cells;
        const OgmoCells given = cellsOf(m_root, node, {"grid"});
        for (const Node cell : given.nodes) {
            const QString code = cell ? cell.text() : empty;
            if (code != empty && !ids.contains(code))
                ids.insert(code, int(ids.size()));
            cells.push_back({code == empty ? 0 : firstGid + uint32_t(ids[code])});
        }
        Tileset set = swatchTileset(node["name"].text(), cellSizeOf(node), int(ids.size()), colors);
        for (auto id = ids.cbegin(); id != ids.cend(); ++id)
            set.tiles[id.value()].type = id.key();
        addTileset(m_level, std::make_shared<const Tileset>(std::move(set)), node);
        return stacked(node, cells, given.across, cellSizeOf(node));
    }

    ImageRef imageAt(const QString& path, Node copy) {
        if (QFileInfo(path).isFile())
            return {.path = path, .size = imageSizeOf(path)};
        ImageRef image{.data = QByteArray::fromBase64(copy.text().section(',', 1).toLatin1()),
                       .format = QStringLiteral("png")};
        QBuffer buffer(&image.data);
        if (image.size = QImageReader(&buffer).size(); !image.size.isEmpty())
            return image; // The project keeps a copy of each tileset's image.
        m_loaded.warnings.append(tr("the image %1 is missing").arg(QDir::toNativeSeparators(path)));
        return {.path = path};
    }

    OgmoSheet tilesetOf(Node layer, Node label) {
        OgmoSheet& known = m_tilesets[label.text()];
        const Node node = m_project.tileset(label.raw());
        if (known.tileset)
            return known;
        if (!node) {
            if (!m_project.path().isEmpty())
                m_loaded.warnings.append(
                    tr("the project has no tileset “%1”, so its tiles show as plain colours").arg(label.text()));
            known = {std::make_shared<const Tileset>(swatchTileset(label.text(), cellSizeOf(layer), 4096))};
            return known;
        }
        const auto length = [node](const char* key, int least) {
            return int(node[key].whole(least, least, LargestOgmoCell));
        };
        const OgmoCut cut{.tile = {length("tileWidth", 1), length("tileHeight", 1)},
                          .separation = {length("tileSeparationX", 0), length("tileSeparationY", 0)},
                          .margin = {length("tileMarginX", 0), length("tileMarginY", 0)}};
        known = ogmoSheet(label.text(), imageAt(m_project.resolved(node["path"].text()), node["image"]), cut);
        return known;
    }

    /// Flips are either the id's high bits or a list of their own, in Tiled's order both ways.
    Layer readTileLayer(Node node, Node definition) {
        constexpr uint32_t flagsInId = 0x7000'0000;
        const OgmoSheet sheet =
            tilesetOf(node, node["tileset"].raw().empty() ? definition["defaultTileset"] : node["tileset"]);
        const auto& set = sheet.tileset;
        const uint32_t firstGid = addTileset(m_level, set, node);
        const std::vector<Node> flags = cellsOf(m_root, node, {"tileFlags"}).nodes;
        const OgmoCells given = cellsOf(m_root, node, {"data", "dataCoords"});
        std::vector<Cell> cells;
        for (const Node tile : given.nodes) {
            Node::Range coordinates = tile.isList() ? tile.items() : Node::Range();
            const qint64 first = (tile.isList() ? coordinates.front() : tile).whole(-1, -1, INT_MAX);
            qint64 number = first & ~qint64(flagsInId);
            if (first >= 0 && tile.isList()) {
                ++coordinates.first;
                number += coordinates.front().whole(0, 0, INT_MAX) *
                          std::max(1, sheet.columns > 0 ? sheet.columns : set->columns);
            }
            const qint64 id = sheet.idOf(number);
            if (first >= 0 && id >= set->tileCount)
                tile.fail(tr("the tileset “%1” has no tile %2").arg(set->name).arg(number));
            const qint64 listed = cells.size() < flags.size() ? flags[cells.size()].whole(0, 0, 7) : 0;
            cells.push_back({first < 0 ? 0 : uint32_t((firstGid + id) | (first & flagsInId) << 1 | listed << 29)});
        }
        return stacked(node, cells, given.across, set->tileSize);
    }

    Properties valuesOf(Node owner, Node definitions) const {
        QHash<QString, std::string_view> kinds;
        for (const Node definition : definitions.items())
            kinds.insert(definition["name"].text(), definition["definition"].raw());
        Properties values;
        for (const Node node : owner["values"].members()) {
            const std::string_view kind = kinds.value(node.keyText());
            Value value = node.value();
            if (kind == "Color" && ogmoColor(value.toText()).isValid())
                value = ogmoColor(value.toText());
            else if (kind == "Boolean" || kind == "Integer" || kind == "Float")
                value = Field{.type = kind == "Boolean" ? Field::Type::Bool
                                      : kind == "Float" ? Field::Type::Number
                                                        : Field::Type::Int}
                            .coerced(value);
            else if (kind == "Filepath" && value.toText().startsWith(u"proj:"))
                value = FilePath{m_project.resolved(value.toText().section(':', 1))};
            else if (kind == "Filepath" && value.toText().startsWith(u"lvl:"))
                value = FilePath{m_folder.resolved(value.toText().section(':', 1))};
            values.append(node.keyText(), value);
        }
        return values;
    }

    double degreesOf(Node angle) const {
        return m_project.root()["anglesRadians"].flag(true) ? qRadiansToDegrees(angle.number()) : angle.number();
    }

    /// Ogmo places and turns an entity by its origin, and Tiled an object by its top left corner.
    Object readEntity(Node node) const {
        const Node definition = m_project.definitionOf(node, "entities");
        const QSize cell = m_level.geometry.cellSize;
        const QPointF origin(node["originX"].number(definition["origin"]["x"].number()),
                             node["originY"].number(definition["origin"]["y"].number()));
        Object object{.type = node["name"].text(),
                      .size = {node["width"].number(definition["size"]["x"].number(cell.width())),
                               node["height"].number(definition["size"]["y"].number(cell.height()))},
                      .rotation = degreesOf(node["rotation"]),
                      .properties = valuesOf(node, definition["values"])};
        object.position =
            QPointF(node["x"].number(), node["y"].number()) - QTransform().rotate(object.rotation).map(origin);
        for (const char* key : {"originX", "originY", "flippedX", "flippedY", "color", "nodes"}) {
            const Value value = node[key].value();
            if ((value.toNumber() != 0 || value.toBool() || value.as<QString>() || !value.items().empty()) &&
                !object.properties.contains(key))
                object.properties.append(key, value);
        }
        return object;
    }

    Object readDecal(Node node, Node layer, Node definition) {
        const QString folder = (layer["folder"] ? layer : definition)["folder"].text();
        const QString relative = (folder.isEmpty() ? folder : folder + '/') + node["texture"].text();
        const QString path = m_project.path().isEmpty() ? m_folder.resolved(relative) : m_project.resolved(relative);
        if (!m_decalIds.contains(path)) {
            m_decalIds.insert(path, int(m_decalIds.size()));
            m_decals.tiles[m_decalIds[path]].image = imageAt(path, {});
        }
        const QSize image = m_decals.tiles[m_decalIds[path]].image.size;
        m_decals.tileSize = m_decals.tileSize.expandedTo(image);
        const double across = node["scaleX"].number(1), down = node["scaleY"].number(1);
        Object object{.tile = {uint32_t(m_decalIds[path] + 1) | (across < 0 ? Cell::FlipHorizontal : 0) |
                               (down < 0 ? Cell::FlipVertical : 0)},
                      .size = {image.width() * std::abs(across), image.height() * std::abs(down)},
                      .rotation = degreesOf(node["rotation"]),
                      .properties = valuesOf(node, definition["values"])};
        const QPointF fromOrigin((0.5 - node["originX"].number(0.5)) * image.width() * across,
                                 (0.5 - node["originY"].number(0.5)) * image.height() * down);
        object.position =
            QPointF(node["x"].number(), node["y"].number()) + QTransform().rotate(object.rotation).map(fromOrigin);
        return object;
    }

    Node m_root;
    OgmoProject m_project;
    Folder m_folder;
    LoadedLevel m_loaded{.format = OgmoFormat};
    Level& m_level = m_loaded.level;
    limits::CellBudget m_budget;
    QHash<QString, OgmoSheet> m_tilesets;
    QHash<QString, int> m_decalIds;
    Tileset m_decals{.name = QStringLiteral("decals"), .objectAlignment = Tileset::Alignment::Center};
};

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)
};

std::vector<LoadedLevel> readIfOgmo(Node root, const ReadJob& job) {
    if (root.isXml())
        return {};
    const Node first = root["layers"].kind() == Node::Kind::List ? root["layers"].items().front() : Node();
    if (root["width"] && (root["ogmoVersion"] || first["_eid"] || first["gridCellWidth"]))
        return justOne(OgmoReader(root, job).read());
    if (root["levelPaths"])
        throw NotALevel(job.path,
                        Reading::tr("this is an Ogmo project; open one of its levels, which are .json files"));
    return {};
}

} // namespace
} // namespace tw::formats

const tw::FormatInfo tw::OgmoFormat{
    .id = "ogmo",
    .label = [] { return FormatInfo::tr("Ogmo 3 level"); },
    .endings = {".json"},
    .readTree = formats::readIfOgmo,
};
