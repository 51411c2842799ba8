#include "model/formats/ldtk/ldtk_definitions.h"

#include "model/formats/art/aseprite.h"
#include "model/formats/art/sheets.h"
#include "model/formats/syntax/cell_numbers.h"
#include "model/level/images/image_file.h"

#include <QDir>

namespace tw::formats {
namespace {

QHash<int, Node> byUid(Node list) {
    QHash<int, Node> nodes;
    for (const Node node : list.items())
        nodes.insert(node.required("uid").integer(), node);
    return nodes;
}

bool isAseprite(const QString& path) {
    return path.endsWith(u".aseprite", Qt::CaseInsensitive) || path.endsWith(u".ase", Qt::CaseInsensitive);
}

QRectF rectOf(Node list) {
    std::array<double, 4> sides{};
    size_t at = 0;
    for (const Node side : list.items())
        if (at < sides.size())
            sides[at++] = std::clamp(side.number(), 0.0, 1e6);
    return {sides[0], sides[1], sides[2], sides[3]};
}

} // namespace

QPointF pairOf(Node list) {
    constexpr double farthest = 1 << 28;
    if (std::array<Cell, 2> whole; list.kind() == Node::Kind::Numbers && CellScanner(list).read(whole) == whole.size())
        return {std::min<double>(whole[0].bits, farthest), std::min<double>(whole[1].bits, farthest)};
    Node::Range items = list.items();
    const double x = items.front().number();
    if (!items.empty())
        ++items.first;
    return {std::clamp(x, -farthest, farthest), std::clamp(items.front().number(), -farthest, farthest)};
}

LdtkDefinitions::LdtkDefinitions(Node project)
    : m_folder(Folder::of(project.source().path())), m_layers(byUid(project["defs"]["layers"])),
      m_entities(byUid(project["defs"]["entities"])), m_tilesetNodes(byUid(project["defs"]["tilesets"])) {}

const QImage& LdtkDefinitions::pixelsOf(const QString& path) {
    if (!m_pixels.contains(path)) {
        QImage& image = m_pixels[path];
        if (QFile file(path);
            QFileInfo(path).isFile() && file.size() < limits::FileBytes && file.open(QIODevice::ReadOnly))
            image = isAseprite(path) ? firstFrameOfAseprite(file.readAll()) : imageInFile(path);
    }
    return m_pixels[path];
}

std::shared_ptr<const Tileset> LdtkDefinitions::tileset(Node uid, QStringList& warnings) {
    const Node node = m_tilesetNodes.value(uid.integer());
    if (!node)
        uid.fail(tr("the project has no tileset with the uid %1").arg(uid.integer()));
    auto& [known, notes] = m_tilesets[uid.integer()];
    if (!known) {
        const auto length = [node](const char* key, int least, int most) {
            return int(node[key].whole(least, least, most));
        };
        const int side = length("tileGridSize", 1, LargestGrid), largest = side * 4096;
        Tileset set{.name = node["identifier"].text(),
                    .tileSize = {side, side},
                    .spacing = length("spacing", 0, LargestGrid),
                    .margin = length("padding", 0, LargestGrid),
                    .image = {.path = m_folder.found(node["relPath"].text(), notes),
                              .size = {length("pxWid", 0, largest), length("pxHei", 0, largest)}}};
        // LDtk counts a tile that the image's edge cuts off, and Tiled does not. Tiles are found by their pixels.
        const QSize fit = set.tilesIn(set.image.size).expandedTo({1, 1});
        set.columns = fit.width();
        set.tileCount = fit.width() * fit.height();
        if (isAseprite(set.image.path) && !pixelsOf(set.image.path).isNull()) {
            set.image = embedded(pixelsOf(set.image.path));
        } else if (set.image.path.isEmpty()) {
            notes.append(tr("the tileset “%1” has no image file, so its tiles show as plain colours").arg(set.name));
            set.image = embedded(paintSheet(set.tileCount, set.columns, set.tileSize, paintSwatch));
            set.spacing = set.margin = 0;
        } else if (isAseprite(set.image.path) || !QFileInfo::exists(set.image.path)) {
            notes.append(tr("the image %1 is missing or cannot be read").arg(QDir::toNativeSeparators(set.image.path)));
        }
        const int theirColumns = std::max(1, node["__cWid"].integer(set.columns));
        const auto annotate = [&](Node id, const QString& name, const Value& value) {
            const int theirs = int(id.whole(0, 0, INT_MAX));
            if (theirs % theirColumns < set.columns && theirs / theirColumns < fit.height())
                set.tiles[theirs / theirColumns * set.columns + theirs % theirColumns].properties.set(name, value);
        };
        for (const Node entry : node["customData"].items())
            annotate(entry["tileId"], QStringLiteral("data"), entry["data"].text());
        for (const Node tag : node["enumTags"].items())
            for (const Node id : tag["tileIds"].items())
                annotate(id, tag["enumValueId"].text(), true);
        known = std::make_shared<const Tileset>(std::move(set));
    }
    warnings += notes;
    return known;
}

std::shared_ptr<const Tileset> LdtkDefinitions::intGridTileset(Node layerInstance, int highest) {
    constexpr int highestValue = 1 << 16;
    std::shared_ptr<const Tileset>& known = m_intGrids[layerInstance["layerDefUid"].integer()];
    if (known && known->tileCount >= highest)
        return known;
    std::map<int, Tile> tiles;
    QList<QColor> colors;
    for (const Node entry : layer(layerInstance["layerDefUid"])["intGridValues"].items()) {
        const int id = int(entry["value"].whole(qint64(tiles.size()) + 1, 1, highestValue)) - 1;
        colors.resize(std::max<qsizetype>(colors.size(), id + 1));
        colors[id] = entry["color"].color();
        tiles[id] = {.type = entry["identifier"].text(), .properties = {{"value", id + 1}, {"color", colors[id]}}};
    }
    const int side = int(layerInstance["__gridSize"].whole(16, 1, LargestGrid)),
              count = std::max(highest, int(colors.size()));
    Tileset set = swatchTileset(layerInstance["__identifier"].text(), {side, side}, count, colors);
    set.tileCount = std::max(set.tileCount, count);
    set.tiles = std::move(tiles);
    known = std::make_shared<const Tileset>(std::move(set));
    return known;
}

ImageRef LdtkDefinitions::partOf(const QString& path, const QRect& part) {
    const auto [entry, isNew] = m_parts.try_emplace({path, part.x(), part.y(), part.width(), part.height()});
    if (const QImage& whole = pixelsOf(path); isNew && whole.rect().intersects(part))
        entry->second = part == whole.rect() && !isAseprite(path) ? ImageRef{.path = path, .size = part.size()}
                                                                  : embedded(whole.copy(part & whole.rect()));
    return entry->second;
}

ImageRef LdtkDefinitions::entityPicture(Node tile) {
    QStringList warnings; // The tileset's own say the same.
    const QString path = m_folder.found(tilesetNode(tile["tilesetUid"])["relPath"].text(), warnings);
    const QRect part = tile["srcRect"]
                           ? rectOf(tile["srcRect"]).toRect()
                           : QRect(tile["x"].integer(), tile["y"].integer(), tile["w"].integer(), tile["h"].integer());
    return path.isEmpty() || part.isEmpty() ? ImageRef() : partOf(path, part);
}

ImageRef LdtkDefinitions::background(Node level, QStringList& warnings) {
    const QString path = m_folder.found(level["bgRelPath"].text(), warnings);
    ImageRef image = partOf(path, rectOf(level["__bgPos"]["cropRect"]).toRect());
    if (image.isNull())
        warnings.append(tr("the image %1 is missing or cannot be read").arg(QDir::toNativeSeparators(path)));
    return image;
}

} // namespace tw::formats
