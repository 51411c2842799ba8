#include "model/formats/art/tile_stack.h"
#include "model/formats/ldtk/ldtk_file.h"
#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/syntax/cell_numbers.h"

#include <QDir>

namespace tw::formats {
namespace {

class LdtkLevelReader {
    Q_DECLARE_TR_FUNCTIONS(LdtkLevelReader)

public:
    LdtkLevelReader(LdtkDefinitions& definitions, limits::CellBudget& budget, Node node)
        : m_definitions(definitions), m_budget(budget), m_node(node) {}

    LoadedLevel read(Node world, int usualGrid) {
        m_level.name = m_node["identifier"].text();
        m_level.background = m_node["__bgColor"].color();
        readGeometry(usualGrid);
        numberEntities();
        m_level.properties = fieldsOf(m_node);
        if (world["identifier"])
            m_level.properties.append(LdtkPrefix + "world", world["identifier"].text());
        for (const char* key : {"iid", "worldX", "worldY", "worldDepth"})
            if (m_node[key])
                m_level.properties.append(LdtkPrefix + key, m_node[key].value());

        for (const Node layer : m_node["layerInstances"].items())
            readLayer(layer.record());
        readBackground();
        std::ranges::reverse(m_level.layers); // LDtk lists the top one first.
        addObjectPictures(m_level, std::move(m_pictures), m_node);
        m_level.assignIds();
        return std::move(m_loaded);
    }

private:
    /// The finest grid of the layers that have cells.
    void readGeometry(int usualGrid) {
        int side = INT_MAX;
        for (const Node layer : m_node["layerInstances"].items())
            if (layer["__type"].raw() != "Entities")
                side = std::min(side, gridSizeOf(layer));
        side = side == INT_MAX ? usualGrid : side;
        const auto cells = [&](const char* key) {
            return int((m_node.required(key).whole(0, 1, 1 << 28) + side - 1) / side);
        };
        m_level.geometry = {.size = {cells("pxWid"), cells("pxHei")}, .cellSize = {side, side}};
        if (const QString fault = limits::CellBudget().faultAfter(m_level.geometry.size); !fault.isEmpty())
            m_node.fail(fault);
    }

    /// Before any is read, since a field can refer to one that comes later.
    void numberEntities() {
        int count = 0;
        for (const Node layer : m_node["layerInstances"].items())
            for (const Node entity : layer["entityInstances"].items())
                m_idsByIid.insert(entity["iid"].text(), {++count});
        m_idsByIid.remove({});
    }

    /// Adds the layers that it becomes, the top one first.
    void readLayer(Node node) {
        const size_t first = m_level.layers.size();
        const QString name = node["__identifier"].text();
        const std::string_view type = node["__type"].raw();
        if (type == "Entities") {
            m_level.layers.push_back(readEntities(node));
        } else {
            TileStack tiles(m_level.geometry, m_budget, node);
            const int lift = readTiles(node, tiles);
            const bool hasTiles = !tiles.isEmpty();
            if (hasTiles || type != "IntGrid") {
                m_level.layers.push_back(tiles.take(type == "IntGrid" ? tilesNameOf(name) : name));
                m_level.layers.back().offset.ry() += lift;
            }
            if (type == "IntGrid") {
                m_level.layers.push_back(readIntGrid(node));
                m_level.layers.back().visible = !hasTiles; // As in LDtk, where its tiles show in its place.
            }
        }
        const Node definition = m_definitions.layer(node["layerDefUid"]);
        for (Layer& layer : std::span(m_level.layers).subspan(first)) {
            layer.visible &= node["visible"].flag(true);
            layer.opacity *= node["__opacity"].number(1);
            layer.offset += totalOffsetOf(node);
            layer.parallax = {1 - definition["parallaxFactorX"].number(), 1 - definition["parallaxFactorY"].number()};
        }
    }

    /// Gives how far up it has put the tiles, so that one which is larger than the grid stays in its own cell.
    int readTiles(Node node, TileStack& stack) {
        // An empty layer of tiles brings its tileset too, for painting with.
        const bool isPaintable = node["__type"].raw() == "Tiles" && m_definitions.tilesetNode(node["__tilesetDefUid"]);
        if (!isPaintable && !node["gridTiles"].hasItems() && !node["autoLayerTiles"].hasItems())
            return 0;
        const auto set = m_definitions.tileset(node.required("__tilesetDefUid"), m_loaded.warnings);
        const uint32_t firstGid = addTileset(m_level, set, node);
        const Node sheet = m_definitions.tilesetNode(node["__tilesetDefUid"]);
        const int stride = set->tileSize.width() + sheet["spacing"].integer();
        const QPoint padding = QPoint(1, 1) * sheet["padding"].integer();
        QPoint shift = pivotShiftOf(m_definitions.layer(node["layerDefUid"]), gridSizeOf(node), set->tileSize.width());
        const int lift = shift.y() + set->tileSize.height() - gridSizeOf(node);
        shift.ry() -= lift;
        bool hasCutTiles = false;
        const auto add = [&](Node tile) {
            const QPoint source = pairOf(tile.required("src")).toPoint() - padding;
            const qint64 id = qint64(source.y() / stride) * set->columns + source.x() / stride;
            if (source.x() < 0 || source.y() < 0 || source.x() / stride >= set->columns || id >= set->tileCount) {
                hasCutTiles = true;
                return;
            }
            const qint64 flips = tile["f"].whole(0, 0, 3);
            const Cell cell{(firstGid + uint32_t(id)) | (flips & 1 ? Cell::FlipHorizontal : 0) |
                            (flips & 2 ? Cell::FlipVertical : 0)};
            stack.add(cell, {pairOf(tile.required("px")).toPoint() + shift, set->tileSize}, tile["a"].number(1));
        };
        node["gridTiles"].forEachItem(add);
        node["autoLayerTiles"].forEachItem(add);
        if (hasCutTiles)
            m_loaded.warnings.append(
                tr("tiles that the edge of the image of “%1” cuts off were left out").arg(set->name));
        return lift;
    }

    Layer readIntGrid(Node node) {
        const int side = gridSizeOf(node), farthest = (1 << 28) / side;
        const QSize size(int(node["__cWid"].whole(0, 0, farthest)), int(node["__cHei"].whole(0, 0, farthest)));
        if (const QString fault = limits::CellBudget().faultAfter(size); !fault.isEmpty())
            node.fail(fault);
        TileGrid values;
        if (const Node list = node["intGridCsv"]; list.kind() == Node::Kind::Numbers || !list.items().empty())
            CellScanner(list).readAll(values, {{0, 0}, size});
        else // Before 0.8, only the cells that were set, with values from 0.
            for (const Node entry : node["intGrid"].items())
                if (const int at = int(entry["coordId"].whole(0, 0, qint64(size.width()) * size.height() - 1));
                    !size.isEmpty())
                    values.set({at % size.width(), at / size.width()},
                               {uint32_t(entry["v"].whole(0, -1, INT_MAX) + 1)});
        const uint32_t highest = highestIn(values);
        if (highest > limits::TilesInSet)
            node.fail(tr("too large: the limit for an IntGrid value is %1").arg(limits::TilesInSet));

        const uint32_t firstGid = addTileset(m_level, m_definitions.intGridTileset(node, int(highest)), node);
        TileStack stack(m_level.geometry, m_budget, node);
        values.forEachCell([&](QPoint place, Cell value) {
            stack.add({firstGid + value.bits - 1}, {place * side, QSize(side, side)});
        });
        Layer layer = stack.take(node["__identifier"].text());
        layer.className = IntGridClass;
        return layer;
    }

    Cell pictureOf(const ImageRef& image, const QString& type) {
        if (image.isNull())
            return {};
        int& id = m_pictureIds[{image.data.constData(), image.path + '\n' + type}];
        if (id == 0) {
            id = int(m_pictures.tiles.size()) + 1;
            m_pictures.tiles[id - 1] = {.type = type, .image = image};
            m_pictures.tileSize = m_pictures.tileSize.expandedTo(image.size);
        }
        return {uint32_t(id)};
    }

    Layer readEntities(Node node) {
        Layer layer;
        layer.kind = LayerKind::Objects;
        layer.name = node["__identifier"].text();
        layer.drawOrder = DrawOrder::Index;
        if (node["__gridSize"] && gridSizeOf(node) != m_level.geometry.cellSize.width())
            layer.properties.append(LdtkPrefix + "gridSize", gridSizeOf(node));
        for (const Node entity : node["entityInstances"].items()) {
            const Node definition = m_definitions.entity(entity["defUid"]);
            const QSizeF size(entity["width"].number(definition["width"].number()),
                              entity["height"].number(definition["height"].number()));
            const QPointF pivot = pairOf(entity["__pivot"]);
            Object object{.id = m_level.takeObjectId(),
                          .type = entity["__identifier"].text(),
                          .position = pairOf(entity.required("px")) -
                                      QPointF(pivot.x() * size.width(), pivot.y() * size.height()),
                          .size = size,
                          .properties = fieldsOf(entity)};
            object.tile = pictureOf(m_definitions.entityPicture(entity["__tile"]), object.type);
            if (object.tile.isEmpty() && definition["renderMode"].raw() == "Ellipse")
                object.shape = Shape::Ellipse;
            if (entity["iid"])
                object.properties.append(LdtkPrefix + "iid", entity["iid"].text());
            layer.objects.append(std::move(object));
        }
        return layer;
    }

    /// As an object unless it repeats, since an image layer cannot be scaled.
    void readBackground() {
        const Node place = m_node["__bgPos"];
        const ImageRef image =
            place && m_node["bgRelPath"] ? m_definitions.background(m_node, m_loaded.warnings) : ImageRef();
        if (image.isNull())
            return;
        const QPointF scale = pairOf(place["scale"]);
        Layer& layer = m_level.layers.emplace_back();
        layer.name = QStringLiteral("background");
        layer.locked = true;
        if (m_node["bgPos"].raw() == "Repeat") {
            layer.kind = LayerKind::Image;
            layer.image = image;
            layer.repeatX = true;
            layer.repeatY = true;
            layer.offset = {(m_node["pxWid"].number() - image.size.width()) * m_node["bgPivotX"].number(0.5),
                            (m_node["pxHei"].number() - image.size.height()) * m_node["bgPivotY"].number(0.5)};
            return;
        }
        layer.kind = LayerKind::Objects;
        layer.objects.append({.tile = pictureOf(image, {}),
                              .position = pairOf(place["topLeftPx"]),
                              .size = {image.size.width() * scale.x(), image.size.height() * scale.y()}});
    }

    Properties fieldsOf(Node owner) const {
        Properties fields;
        for (const Node field : owner["fieldInstances"].items())
            if (const Node value = field["__value"]; value && !field["__identifier"].text().startsWith(LdtkTileField))
                fields.append(field["__identifier"].text(), fieldValue(value, field["__type"].raw()));
        return fields;
    }

    Value fieldValue(Node node, std::string_view type) const {
        constexpr std::string_view array = "Array<";
        if (type.starts_with(array) && type.ends_with('>')) {
            Value::List items;
            for (const Node item : node.items())
                items.push_back(item ? fieldValue(item, type.substr(array.size(), type.size() - array.size() - 1))
                                     : Value());
            return items;
        }
        if (type == "Float")
            return node.value().toNumber();
        if (type == "Color")
            return node.color();
        if (type == "FilePath")
            return FilePath{m_definitions.folder().resolved(node.text())};
        if (const ObjectId target = m_idsByIid.value(node["entityIid"].text()))
            return target;
        Value value = node.value();
        if (node.isRecord() || type.find("Enum.") != std::string_view::npos)
            value.customType = latin1(type).section('.', -1);
        return value;
    }

    LdtkDefinitions& m_definitions;
    limits::CellBudget& m_budget;
    Node m_node;
    LoadedLevel m_loaded{.format = LdtkFormat};
    Level& m_level = m_loaded.level;
    QHash<QString, ObjectId> m_idsByIid;
    std::map<std::pair<const void*, QString>, int> m_pictureIds;
    Tileset m_pictures{.name = QStringLiteral("pictures"),
                       .objectAlignment = Tileset::Alignment::TopLeft,
                       .fillMode = Tileset::FillMode::PreserveAspect};
};

/// What is painted on them could not be saved.
void lockRuleLayers(Level& level, Node content) {
    for (const Node instance : content["layerInstances"].items()) {
        const std::string_view type = instance["__type"].raw();
        if (type != "IntGrid" && type != "AutoLayer")
            continue;
        const QString name = instance["__identifier"].text();
        const auto made = std::ranges::find(level.layers, type == "IntGrid" ? tilesNameOf(name) : name, &Layer::name);
        if (made == level.layers.end())
            continue;
        made->locked = true;
        forEachLayer(made->children, [](Layer& layer) { layer.locked = true; });
    }
}

/// `only` is the root of one separate level file, or missing for all levels.
std::vector<LoadedLevel> readProject(Node project, Node only, const ReadJob& job) {
    LdtkFile file(project);
    limits::CellBudget budget;
    std::vector<LoadedLevel> levels;
    for (const LdtkFile::Entry& entry : file.entries()) {
        if (only && entry.listed["uid"].raw() != only["uid"].raw())
            continue;
        std::optional<Tree> separate;
        const Original ownFile = only || entry.file.isEmpty() ? Original() : Original::read(entry.file);
        if (!ownFile.isNull())
            separate.emplace(Source(ownFile.bytes(), entry.file), Tree::Syntax::Json);
        const Node content = only ? only : separate ? separate->root() : entry.listed;
        levels.push_back(file.read(entry, content, budget));
        if (job.options.keepsOriginal)
            lockRuleLayers(levels.back().level, content);
        if (only || separate)
            levels.back().parts.append(only ? project.source().path() : entry.file);
        // It is that file which changes when somebody edits the level.
        if (separate && job.options.keepsOriginal && realPathOf(ldtkProjectOf(entry.file)) == realPathOf(job.path))
            levels.back().original = ownFile.compacted();
    }
    for (const Node layer : project["defs"]["layers"].items())
        if (!layer["autoRuleGroups"].items().empty() && !levels.empty())
            levels.front().warnings.append(LdtkLevelReader::tr(
                "auto-layer rules are not run here, so the tiles that they placed stay as they are"));
    return levels;
}

} // namespace

int gridSizeOf(Node layerInstance) {
    return int(layerInstance["__gridSize"].whole(16, 1, LdtkDefinitions::LargestGrid));
}

QPoint pivotShiftOf(Node definition, int grid, int tileSide) {
    const QPointF pivot(std::clamp(definition["tilePivotX"].number(), 0.0, 1.0),
                        std::clamp(definition["tilePivotY"].number(), 0.0, 1.0));
    return (pivot * (grid - tileSide)).toPoint();
}

QPointF totalOffsetOf(Node layerInstance) {
    return {layerInstance["__pxTotalOffsetX"].number(), layerInstance["__pxTotalOffsetY"].number()};
}

QString tilesNameOf(const QString& intGridName) {
    return intGridName + " tiles";
}

LdtkFile::LdtkFile(Node project) : m_root(project), m_definitions(project) {
    const auto addWorld = [this](Node world) {
        QStringList warnings;
        for (const Node listed : world["levels"].items()) {
            const QString link = listed["layerInstances"] ? QString() : listed["externalRelPath"].text();
            m_entries.push_back({world, listed, m_definitions.folder().found(link, warnings)});
        }
    };
    addWorld(project);
    for (const Node world : project["worlds"].items())
        addWorld(world);
}

LoadedLevel LdtkFile::read(const Entry& entry, Node content, limits::CellBudget& budget) {
    const int usualGrid = int(m_root["defaultGridSize"].whole(16, 1, LdtkDefinitions::LargestGrid));
    return LdtkLevelReader(m_definitions, budget, content.record()).read(entry.world, usualGrid);
}

/// Separate level files lie in a folder that has the name of their project.
QString LdtkFile::projectPathOf(const QString& levelFile) {
    const QString stem = Folder::of(levelFile).path();
    return QFileInfo(stem + ".ldtk").isFile() || !QFileInfo(stem + ".json").isFile() ? stem + ".ldtk" : stem + ".json";
}

bool isFromLdtk(const Level& level) {
    return level.properties.contains(LdtkPrefix + "iid") || level.properties.contains(LdtkPrefix + "worldX");
}

std::vector<LoadedLevel> readLdtk(Node root, const ReadJob& job) {
    const bool isProject = root["defs"] && (root["levels"] || root["worlds"]);
    if (root.isXml() || (!isProject && !root["layerInstances"]))
        return {};
    if (root["defs"]) {
        std::vector<LoadedLevel> levels = readProject(root, {}, job);
        if (levels.empty())
            throw NotALevel(job.path, LdtkLevelReader::tr("this LDtk project has no levels"));
        return levels;
    }
    const QString path = LdtkFile::projectPathOf(job.path);
    if (QFileInfo(path).isFile()) {
        std::vector<LoadedLevel> levels = readProject(Tree(Source(path), Tree::Syntax::Json).root(), root, job);
        if (!levels.empty())
            return levels;
    }
    throw FileError(job.path, LdtkLevelReader::tr("this LDtk level needs its project, which should be %1 and list it")
                                  .arg(QDir::toNativeSeparators(path)));
}

} // namespace tw::formats
