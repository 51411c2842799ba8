#include "model/formats/art/sheets.h"
#include "model/formats/tiled/game_tiles.h"
#include "model/formats/tiled/plain_map.h"
#include "model/level/game_level.h"
#include "model/level/images/image_store.h"

#include <QPainter>

namespace tw::formats {
namespace {

/// The property that marks a tileset as a game's art: "tiles" or "things".
const QString ArtKey = QStringLiteral("tilewright.art");

std::shared_ptr<const Tileset> tileSheet(const GameDefinition& game, QSize cell, ImageStore& images,
                                         const WriteJob& job) {
    constexpr int widest = 256; // One row has no blank tiles at its end for Tiled to count.
    const int count = int(game.tiles.size());
    Tileset set{.name = game.id,
                .tileSize = cell,
                .tileCount = count,
                .columns = std::clamp(count, 1, widest),
                .properties = {{ArtKey, "tiles"}}};
    for (const TileType& tile : game.tiles)
        set.tiles.emplace(int(set.tiles.size()), Tile{.type = tile.id});
    if (job.isTrial())
        return std::make_shared<const Tileset>(std::move(set));
    const QImage sheet = paintSheet(count, set.columns, cell, [&](QPainter& painter, int index, const QRect& area) {
        painter.drawImage(area, images.art(game.tiles[index].art, cell));
    });
    if (!sheet.isNull())
        set.image = embedded(sheet);
    return std::make_shared<const Tileset>(std::move(set));
}

/// Tiled turns an object about its corner and a thing turns about its first cell, so each facing gets a picture of its
/// own, and the object covers the cells that the thing does. This is how far that moves its top left corner.
QPointF shiftOf(const Level& level, const ThingType& type, const Properties& fields) {
    const QPoint cells = footprintOf(level, {.properties = fields}, type).topLeft();
    return QPointF(cells.x() * level.geometry.cellSize.width(), cells.y() * level.geometry.cellSize.height());
}

int turnsOf(const ThingType& type, const Properties& fields) {
    return type.turns() ? int(facingOf({.properties = fields})) : 0;
}

/// From the top to the bottom. Engines take a tile object's position for its bottom left corner, whatever its tileset
/// says.
QPointF leftEdgeOf(const Object& object) {
    return QTransform().rotate(object.rotation).map(QPointF(0, object.size.height()));
}

class ThingPictures {
public:
    ThingPictures(const Level& level, uint32_t firstGid, ImageStore& images)
        : m_level(level), m_firstGid(firstGid), m_images(images) {}

    void show(Object& object) {
        const ThingType* type = thingTypeOf(m_level, object.type);
        if (!type || object.source || !object.tile.isEmpty() || object.shape != Shape::Rectangle)
            return;
        const int turns = turnsOf(*type, object.properties);
        const auto [known, isNew] = m_cells.try_emplace({object.type, withFields(type->art, object.properties), turns});
        if (isNew)
            known->second = addTile(object, *type);
        object.tile = known->second;
        if (object.tile.isEmpty())
            return;
        object.position += shiftOf(m_level, *type, object.properties);
        if (turns % 2 == 1)
            object.size.transpose();
        object.position += leftEdgeOf(object);
    }

    void addTo(Level& map) {
        m_set.name = m_level.game->id + " things";
        m_set.tileCount = int(m_set.tiles.size());
        if (m_set.tileCount > 0)
            map.tilesets.push_back({m_firstGid, std::make_shared<const Tileset>(m_set)});
    }

private:
    Cell addTile(const Object& object, const ThingType& type) {
        constexpr int longest = 2048;
        const QSize cell = m_level.geometry.cellSize;
        const QSizeF size(double(type.footprint.width()) * cell.width(),
                          double(type.footprint.height()) * cell.height());
        const QSize pixels = (size * std::min<double>(1, longest / std::max(size.width(), size.height()))).toSize();
        const QImage art = m_images.art(withFields(type.art, object.properties), pixels);
        if (art.isNull())
            return {};
        Tile tile{.type = object.type};
        for (const Property& field : object.properties)
            if (field.name == u"facing" || type.art.contains('{' + field.name + '}'))
                tile.properties.append(field.name, field.value);
        const QImage turned = art.transformed(QTransform().rotate(90 * turnsOf(type, object.properties)));
        tile.image = embedded(turned);
        m_set.tileSize = m_set.tileSize.expandedTo(turned.size());
        m_set.tiles.emplace(int(m_set.tiles.size()), std::move(tile));
        return {m_firstGid + uint32_t(m_set.tiles.size()) - 1};
    }

    const Level& m_level;
    uint32_t m_firstGid;
    ImageStore& m_images;
    std::map<std::tuple<QString, QString, int>, Cell> m_cells;
    Tileset m_set{.properties = {{ArtKey, "things"}}};
};

bool isArt(const Tileset* set, QStringView kind) {
    return set && set->properties[ArtKey].toText() == kind;
}

/// Without the last bits that adding and subtracting a length can leave.
QPointF tidied(QPointF point) {
    const auto tidy = [](double length) {
        const double rounded = std::round(length * 1e6) / 1e6;
        return std::abs(rounded - length) < 1e-9 ? rounded : length;
    };
    return {tidy(point.x()), tidy(point.y())};
}

/// Also for an object that was placed in Tiled, which has its type and fields only from its tile.
void takeOffTile(Object& object, const Level& level, TileRef shown) {
    const Tile tile = shown.tileset->findTile(shown.id) ? *shown.tileset->findTile(shown.id) : Tile();
    object.tile = {};
    if (shown.tileset->objectAlignment != Tileset::Alignment::TopLeft)
        object.position = tidied(object.position - leftEdgeOf(object));
    if (object.type.isEmpty())
        object.type = tile.type;
    for (const Property& field : tile.properties)
        if (!object.properties.contains(field.name))
            object.properties.append(field.name, field.value);
    if (const ThingType* type = thingTypeOf(level, tile.type)) {
        object.position -= shiftOf(level, *type, tile.properties);
        if (turnsOf(*type, tile.properties) % 2 == 1)
            object.size.transpose();
    }
}

} // namespace

void addGameArt(Level& map, const Level& level, const WriteJob& job) {
    ImageStore images;
    for (TilesetRef& ref : map.tilesets)
        if (ref.tileset->origin == Tileset::Origin::Game)
            ref.tileset = tileSheet(*level.game, level.geometry.cellSize, images, job);
    if (job.isTrial())
        return;
    ThingPictures pictures(level, nextFirstGid(map), images);
    forEachLayer(map.layers, [&pictures](Layer& layer) {
        layer.objects.changeEach([&pictures](Object& object) { pictures.show(object); });
    });
    pictures.addTo(map);
}

void removeGameArt(Level& level, Node root) {
    QSet<const Tileset*> painted;
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.cells.forEachCell([&](QPoint, Cell cell) { painted.insert(level.tileOf(cell).tileset); });
        layer.objects.changeEach([&level](Object& object) {
            const TileRef shown = level.tileOf(object.tile);
            if (isArt(shown.tileset, u"things"))
                takeOffTile(object, level, shown);
        });
    });
    uint32_t firstGid = 1;
    QStringList names;
    std::vector<TilesetRef> others;
    for (const TilesetRef& ref : level.tilesets) {
        if (names.isEmpty() && isArt(ref.tileset.get(), u"tiles")) {
            firstGid = ref.firstGid;
            for (int id = 0; const Tile* tile = ref.tileset->findTile(id); ++id)
                names.append(tile->type);
        } else if (!isArt(ref.tileset.get(), u"things") || painted.contains(ref.tileset.get())) {
            others.push_back(ref);
        }
    }
    const Renumbering renumbering(*level.game, firstGid, names, others);
    level.tilesets = renumbering.tilesets();
    forEachLayer(level.layers, [&](Layer& layer) {
        renumbering.apply(layer.cells, root);
        layer.objects.changeEach([&](Object& object) { object.tile = renumbering.of(object.tile, root); });
    });
}

} // namespace tw::formats
