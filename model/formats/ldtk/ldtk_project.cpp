#include "model/formats/ldtk/ldtk_project.h"

#include "model/formats/art/sheets.h"
#include "model/formats/io/limits.h"
#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/ldtk/ldtk_records.h"
#include "model/formats/tiled/plain_map.h"
#include "model/level/images/image_store.h"

#include <QPainter>

namespace tw::formats {

QRect LdtkProject::Sheet::rectOf(int id) const {
    return ldtkRectOf(cut, placeOf(id));
}

LdtkProject::LdtkProject(std::span<const Level> sources, WriteJob& job)
    : iid(LdtkNames::iid(stemOf(job.path))), worldIid(LdtkNames::iid(iid)), m_job(job) {
    for (const Level& source : sources)
        addLevel(source);
    learnEntityFields();
}

QString LdtkProject::identifierFor(const QString& name, const QString& fallback, QSet<QString>& taken) {
    QString identifier = LdtkNames::identifier(name, fallback, taken);
    reportLostLetters(name, identifier, m_job);
    return identifier;
}

void LdtkProject::leaveOutIf(bool isLost, const QString& what) {
    if (isLost)
        m_job.leaveOut(what);
}

QString LdtkProject::iidOf(const PlacedLevel& level, const LayerDefinition& layer) const {
    return LdtkNames::iid(level.iid + layer.identifier);
}

void LdtkProject::addLevel(const Level& source) {
    Level unnamed = source;
    unnamed.name.clear();
    PlacedLevel& level = levels.emplace_back(PlacedLevel{.map = asPlainMap(unnamed, m_job), .uid = names.takeUid()});
    Level& map = level.map;
    detachTemplates(map);
    level.identifier =
        LdtkNames::identifier(source.name, QString("Level_%1").arg(levels.size() - 1), m_levelIdentifiers);
    if (!source.name.isEmpty() && level.identifier != source.name)
        map.properties.set(QStringLiteral("name"),
                           map.properties.contains("name") ? map.properties["name"] : source.name);
    level.iid = map.properties[LdtkPrefix + "iid"].toText();
    if (level.iid.isEmpty() || m_iids.contains(level.iid))
        level.iid = LdtkNames::iid(iid + level.identifier);
    m_iids.insert(level.iid);
    level.cells = map.usedCells() | QRect(0, 0, 1, 1);
    if (source.game)
        level.cells |= QRect({0, 0}, map.geometry.size);
    constexpr qint64 longest = 1 << 28;
    if (!limits::CellBudget().faultAfter(level.cells.size()).isEmpty() ||
        qint64(std::max(level.cells.width(), level.cells.height())) * level.grid() > longest)
        throw FileError(m_job.path, tr("the level is too large for LDtk, which has no endless maps"));

    const Value &x = map.properties[LdtkPrefix + "worldX"], &y = map.properties[LdtkPrefix + "worldY"];
    const bool isPlaced =
        x.isNumeric() && (x.toInt() != -1 || y.toInt() != -1) && !map.properties.contains(LdtkPrefix + "world");
    level.inWorld = isPlaced ? QPoint(int(x.toInt()), int(y.toInt())) : QPoint(m_worldRight, 0);
    m_worldRight = int(std::clamp<qint64>(qint64(level.inWorld.x()) + level.pixels().width() + 4 * level.grid(),
                                          m_worldRight, longest));
    levelFields.learn(map.properties, names, m_job);
    m_above = layers.begin();
    addLayers(level, map.layers, {}, 1);

    const Geometry& geometry = map.geometry;
    leaveOutIf(source.game != nullptr, tr("the link to the game (settings and tables become fields of the level)"));
    leaveOutIf(map.properties.contains(LdtkPrefix + "world"), tr("which world each level is in"));
    leaveOutIf(geometry.orientation != Orientation::Orthogonal, tr("the map's orientation"));
    leaveOutIf(geometry.cellSize.width() != geometry.cellSize.height(),
               tr("the shape of the cells, which become squares"));
    leaveOutIf(!level.cells.topLeft().isNull(),
               tr("that the first cell is at %1, %2").arg(level.cells.x()).arg(level.cells.y()));
}

void LdtkProject::addLayers(PlacedLevel& level, const std::vector<Layer>& list, const LayerPart& group,
                            double opacity) {
    for (const Layer& layer : list) {
        const LayerPart part{&layer, nullptr, group.offset + layer.offset, group.visible && layer.visible};
        const auto isLdtks = [](const Property& property) { return property.name.startsWith(LdtkPrefix); };
        leaveOutIf(!std::ranges::all_of(layer.properties, isLdtks), tr("the properties of layers"));
        leaveOutIf(layer.tint.isValid() || layer.blendMode != BlendMode::Normal,
                   tr("the tints and blend modes of layers"));
        leaveOutIf(layer.kind == LayerKind::Group, tr("groups (their layers are kept)"));
        leaveOutIf(layer.kind == LayerKind::Image, tr("the image layer “%1”").arg(layer.name));
        if (layer.kind == LayerKind::Tiles)
            addTileLayer(level, part, opacity * layer.opacity);
        else if (layer.kind == LayerKind::Objects)
            addObjects(level, part, opacity * layer.opacity);
        addLayers(level, layer.children, part, opacity * layer.opacity);
    }
}

/// Shares a definition with earlier levels where that keeps the order of this level's layers.
LdtkProject::LayerDefinition& LdtkProject::place(PlacedLevel& level, const LayerPart& part, LayerDefinition wanted) {
    wanted.name = part.layer->name;
    wanted.parallax = part.layer->parallax;
    wanted.grid = level.grid();
    if (wanted.values && wanted.values->tileSize.width() % level.grid() == 0)
        wanted.grid = std::max(level.grid(), wanted.values->tileSize.width());
    if (const qint64 own = part.layer->properties[LdtkPrefix + "gridSize"].toInt();
        own > 0 && wanted.type == LayerType::Entities)
        wanted.grid = int(std::min<qint64>(own, 1 << 12)); // Points count in this grid.
    QPointF offset = part.offset;
    if (wanted.sheet) // LDtk hangs a large tile from its cell's top, where ours stands on the bottom.
        offset.ry() -= wanted.sheet->cut.tileSize.height() - level.grid();
    wanted.offset = QPointF(std::clamp(offset.x(), -1e9, 1e9), std::clamp(offset.y(), -1e9, 1e9)).toPoint();
    auto found = std::find_if(m_above, layers.end(), [&](const LayerDefinition& known) {
        return known.name == wanted.name && known.type == wanted.type && known.grid == wanted.grid &&
               known.opacity == wanted.opacity && known.parallax == wanted.parallax && known.offset == wanted.offset &&
               (known.sheet == wanted.sheet || !wanted.sheet);
    });
    if (found == layers.end()) {
        wanted.uid = names.takeUid();
        wanted.identifier = identifierFor(wanted.name, "Layer", m_layerIdentifiers);
        found = layers.insert(m_above, wanted);
    }
    m_above = std::next(found);
    level.parts[&*found] = part;
    return *found;
}

void LdtkProject::addTileLayer(PlacedLevel& level, LayerPart part, double opacity) {
    const std::vector<TilesetRef>& tilesets = level.map.tilesets;
    std::map<const TilesetRef*, int> highestIds;
    bool hasTurns = false, hasStrays = false;
    part.layer->cells.forEachCell([&](QPoint position, Cell cell) {
        const auto after = std::ranges::upper_bound(tilesets, cell.gid(), {}, &TilesetRef::firstGid);
        hasTurns |= (cell.bits & (Cell::FlipDiagonal | Cell::Turn120)) != 0;
        hasStrays |= after == tilesets.begin() || !level.cells.contains(position);
        if (after != tilesets.begin()) {
            int& highest = highestIds[&after[-1]];
            highest = std::max(highest, int(cell.gid() - after[-1].firstGid));
        }
    });
    leaveOutIf(hasTurns, tr("the turns of tiles (flips are kept)"));
    leaveOutIf(hasStrays, tr("cells outside the map or in no tileset"));
    const bool isIntGrid = part.layer->className == IntGridClass;
    if (highestIds.empty())
        place(level, part, {.type = isIntGrid ? LayerType::IntGrid : LayerType::Tiles, .opacity = opacity});
    for (const auto& [ref, highest] : highestIds) {
        part.tileset = ref;
        if (!isIntGrid || highest >= 1 << 16) {
            place(level, part, {.opacity = opacity, .sheet = addSheet(ref->tileset, level.grid())});
            continue;
        }
        LayerDefinition& definition =
            place(level, part, {.type = LayerType::IntGrid, .opacity = opacity, .values = ref->tileset});
        definition.values = ref->tileset;
        definition.highestValue = std::max(definition.highestValue, highest + 1);
    }
}

void LdtkProject::addObjects(PlacedLevel& level, const LayerPart& part, double opacity) {
    const QString layerIid = iidOf(level, place(level, part, {.type = LayerType::Entities, .opacity = opacity}));
    QSet<Shape> shapes;
    bool hasLooks = false, hasFractions = false;
    for (const Object& object : part.layer->objects) {
        addEntityKind(level, object);
        QString entityIid = object.properties[LdtkPrefix + "iid"].toText();
        if (entityIid.isEmpty() || m_iids.contains(entityIid))
            entityIid = LdtkNames::iid(level.iid + QString::number(object.id.value));
        m_iids.insert(entityIid);
        level.places.insert(object.id, {entityIid, layerIid, level.iid, worldIid});
        shapes.insert(object.shape);
        hasLooks |= object.rotation != 0 || !object.visible || object.opacity != 1 || object.tile.flips() != 0;
        for (const double length :
             {object.position.x(), object.position.y(), object.size.width(), object.size.height()})
            hasFractions |= length != std::round(length);
    }
    leaveOutIf(!(shapes - QSet{Shape::Rectangle, Shape::Ellipse}).isEmpty(),
               tr("the shapes of objects other than rectangles and ellipses"));
    leaveOutIf(hasLooks, tr("the rotation, flips and visibility of objects"));
    leaveOutIf(hasFractions, tr("fractions of a pixel in the places and sizes of objects"));
}

void LdtkProject::addEntityKind(const PlacedLevel& level, const Object& object) {
    const TileRef tile = level.map.tileOf(object.tile);
    const auto isShown = [&tile](const TilesetRef& ref) { return ref.tileset.get() == tile.tileset; };
    if (tile)
        addSheet(std::ranges::find_if(level.map.tilesets, isShown)->tileset, 0);
    EntityDefinition& kind = entities[object.type];
    if (kind.uid == 0)
        kind = {.uid = names.takeUid(),
                .identifier = identifierFor(object.type, "Object", m_entityIdentifiers),
                .size = object.size.boundedTo({1e6, 1e6}).expandedTo({1, 1}).toSize(),
                .picture = pictureOf(level, object)};
    kind.picturesDiffer |= kind.picture != pictureOf(level, object);
    if (tile)
        return;
    const bool isEllipse = object.shape == Shape::Ellipse;
    kind.isEllipse = kind.isEllipse.value_or(isEllipse);
    leaveOutIf(kind.isEllipse != isEllipse, tr("which objects are ellipses, where others of their class are not"));
}

/// Only once all are known, since that decides whether they need a field for their pictures.
void LdtkProject::learnEntityFields() {
    for (const PlacedLevel& level : levels)
        forEachLayer(level.map.layers, [&](const Layer& layer) {
            for (const Object& object : layer.objects)
                entities[object.type].fields.learn(fieldsOf(level, object), names, m_job);
        });
}

/// `grid` is zero for the pictures of entities.
const LdtkProject::Sheet* LdtkProject::addSheet(const std::shared_ptr<const Tileset>& set, int grid) {
    const Sheet*& known = m_sheetsBySource[set.get()];
    for (const Sheet& sheet : sheets)
        if (!known && *sheet.source == *set)
            known = &sheet;
    if (known)
        return known;
    Sheet& sheet =
        sheets.emplace_back(Sheet{names.takeUid(), identifierFor(set->name, "Tileset", m_sheetIdentifiers), set, *set});
    const bool isSquare = set->tileSize.width() == set->tileSize.height() && !set->tileSize.isEmpty();
    if (set->isCollection() || !isSquare || set->image.transparent.isValid()) {
        constexpr int largestPicture = 128;
        redraw(sheet, isSquare && !set->isCollection() ? set->tileSize.width()
                      : grid > 0
                          ? grid
                          : std::clamp(std::max(set->tileSize.width(), set->tileSize.height()), 1, largestPicture));
    }
    sheet.cut.image = asFile(sheet.cut.image, set->name, m_job);
    const auto hasMore = [](const auto& entry) { return !entry.second.animation.empty() || entry.second.collision; };
    leaveOutIf(!set->wangSets.empty() || std::ranges::any_of(set->tiles, hasMore),
               tr("the animations, collision shapes and Wang sets of tilesets"));
    leaveOutIf(set->origin == Tileset::Origin::Missing, tr("the tiles of the missing tileset %1").arg(set->source));
    leaveOutIf(!set->tileOffset.isNull(), tr("the drawing offsets of tilesets"));
    known = &sheet;
    return known;
}

void LdtkProject::redraw(Sheet& sheet, int side) {
    const Tileset& set = *sheet.source;
    const std::vector<int> ids = set.tileIds();
    const int columns = set.isCollection() ? std::clamp(int(ids.size()), 1, 16) : std::max(1, set.columns);
    ImageStore images;
    const QImage drawn =
        paintSheet(int(ids.size()), columns, {side, side}, [&](QPainter& painter, int index, const QRect& area) {
            const int id = set.isCollection() ? ids[size_t(index)] : index;
            const Tile* tile = set.isCollection() ? set.findTile(id) : nullptr;
            const QImage image = images.image(tile ? tile->image : set.image);
            const QPoint corner(set.margin + id % columns * (set.tileSize.width() + set.spacing),
                                set.margin + id / columns * (set.tileSize.height() + set.spacing));
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(area, image,
                              !tile                 ? QRect(corner, set.tileSize)
                              : tile->part.isNull() ? image.rect()
                                                    : tile->part);
            if (tile)
                sheet.places[id] = index;
        });
    leaveOutIf(set.tileSize != QSize(side, side),
               tr("the sizes of the tiles of “%1”, which are drawn into squares").arg(set.name));
    sheet.cut = {.tileSize = {side, side}, .tileCount = int(ids.size()), .columns = columns, .image = embedded(drawn)};
}

Value LdtkProject::pictureOf(const PlacedLevel& level, const Object& object) const {
    const TileRef tile = level.map.tileOf(object.tile);
    const Sheet* sheet = m_sheetsBySource.value(tile.tileset);
    if (!sheet)
        return {};
    const QRect rect = sheet->rectOf(tile.id);
    return Properties{
        {"tilesetUid", sheet->uid}, {"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

Properties LdtkProject::fieldsOf(const PlacedLevel& level, const Object& object) const {
    Properties fields = object.properties;
    if (Value picture = entityOf(object).picturesDiffer ? pictureOf(level, object) : Value(); !picture.isNull()) {
        picture.customType = LdtkTileField; // Such a field is tied to one tileset.
        fields.append(LdtkTileField + '_' + picture.members()["tilesetUid"].toText(), picture);
    }
    if (!object.name.isEmpty() && !fields.contains("name"))
        fields.append(QStringLiteral("name"), object.name);
    if (object.text && !fields.contains("text"))
        fields.append(QStringLiteral("text"), object.text->text);
    return fields;
}

} // namespace tw::formats
