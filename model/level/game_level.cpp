#include "model/level/game_level.h"

#include "model/level/game_keys.h"

#include <cmath>

namespace tw {
namespace {

void addLayerIfMissing(Level& level, QStringView name, LayerKind kind) {
    if (level.findLayer(name, kind))
        return;
    Layer layer;
    layer.kind = kind;
    layer.name = name.toString();
    level.layers.insert(kind == LayerKind::Tiles ? level.layers.begin() : level.layers.end(), std::move(layer));
}

void completeTables(Level& level) {
    QList<Table> tables;
    for (const TableType& type : level.game->tables) {
        const Table* given = findById(level.tables, type.id);
        Table table{type.id, given ? given->rows : type.defaultRows};
        for (Properties& row : table.rows)
            row = type.completedRow(row);
        tables.append(table);
    }
    for (const Table& table : std::as_const(level.tables))
        if (!findById(level.game->tables, table.id))
            tables.append(table);
    level.tables = tables;
}

QSizeF pixelSizeOf(const Level& level, const ThingType& type) {
    const QSize cell = level.geometry.cellSize;
    return QSize(type.footprint.width() * cell.width(), type.footprint.height() * cell.height());
}

void completeThings(Level& level) {
    QHash<QString, int> seen;
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.objects.changeEach([&](Object& object) {
            const ThingType* type = thingTypeOf(level, object.type);
            if (!type)
                return;
            const int place = ++seen[object.type];
            Properties counted;
            for (const Field& field : type->fields)
                if (field.counts)
                    counted.append(field.id, place);
            object.properties = completed(object.properties, type->fields, counted);
            if (object.size.isNull() && object.shape == Shape::Rectangle)
                object.size = pixelSizeOf(level, *type);
        });
    });
}

int lowestFreeNumber(const Level& level, const QString& type, const QString& field) {
    QSet<qint64> taken;
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (object.type == type)
                taken.insert(object.properties[field].toInt());
    });
    int number = 1;
    while (taken.contains(number))
        ++number;
    return number;
}

const Properties* findRow(const Level& level, const QString& tableId, const QString& key) {
    const TableType* type = level.game ? findById(level.game->tables, tableId) : nullptr;
    const Table* table = level.findTable(tableId);
    if (type && table)
        for (const Properties& row : table->rows)
            if (row[type->key].toText() == key)
                return &row;
    return nullptr;
}

} // namespace

Level bareLevel(const std::shared_ptr<const GameDefinition>& game) {
    return {.geometry = {.size = game->size, .cellSize = game->cellSize, .infinite = game->infinite},
            .background = game->background,
            .tilesets = {{1, game->tileset}},
            .game = game};
}

void completeFromGame(Level& level) {
    if (level.game) {
        level.settings = completed(level.settings, level.game->settings);
        completeTables(level);
        addLayerIfMissing(level, TerrainLayer, LayerKind::Tiles);
        addLayerIfMissing(level, ThingsLayer, LayerKind::Objects);
        completeThings(level);
    }
    level.assignIds();
}

Level newGameLevel(const std::shared_ptr<const GameDefinition>& game, QSize size) {
    Level level = bareLevel(game);
    level.geometry.size = size;
    completeFromGame(level);
    const auto moved = [brush = game->brush](qint64 at, int span, int from, int to) {
        if (from == to)
            return int(at);
        const int room = std::max(0, to - span);
        const double scaled = double(at) * room / std::max(1, from - span);
        return std::min(room, int(std::lround(scaled / brush)) * brush);
    };
    for (Properties fields : game->starterThings) {
        const QString type = fields["type"].toText();
        const QSize span = thingTypeOf(level, type)->footprint;
        const QPoint cell(moved(fields["x"].toInt(), span.width(), game->size.width(), size.width()),
                          moved(fields["y"].toInt(), span.height(), game->size.height(), size.height()));
        for (const char* key : {"type", "x", "y"})
            fields.remove(key);
        Object thing = makeThing(level, type, cell, fields);
        thing.id = level.takeObjectId();
        thingsLayerOf(level)->objects.append(std::move(thing));
    }
    return level;
}

const Layer* thingsLayerOf(const Level& level) {
    return level.game ? level.findLayer(ThingsLayer, LayerKind::Objects) : nullptr;
}

Layer* thingsLayerOf(Level& level) {
    return level.game ? level.findLayer(ThingsLayer, LayerKind::Objects) : nullptr;
}

const ThingType* thingTypeOf(const Level& level, const QString& type) {
    if (!level.game)
        return nullptr;
    if (const ThingType* own = findById(level.game->things, type))
        return own;
    const Properties* tool = findRow(level, game_key::Tools, type);
    return tool ? findById(level.game->things, (*tool)[game_key::Like].toText()) : nullptr;
}

Object makeThing(const Level& level, const QString& type, QPoint cell, const Properties& fields) {
    const QSize cellSize = level.geometry.cellSize;
    Object thing{.type = type,
                 .position = QPointF(cell.x() * double(cellSize.width()), cell.y() * double(cellSize.height())),
                 .properties = fields};
    if (const ThingType* kind = thingTypeOf(level, type)) {
        Properties counted;
        for (const Field& field : kind->fields)
            if (field.counts && !fields.contains(field.id))
                counted.append(field.id, lowestFreeNumber(level, type, field.id));
        thing.properties = completed(fields, kind->fields, counted);
        thing.size = pixelSizeOf(level, *kind);
    }
    return thing;
}

QPoint anchorCell(const Level& level, const Object& object) {
    const auto cells = [](double pixels, int side) {
        return int(std::lround(qBound<double>(-TileGrid::Reach, pixels / side, TileGrid::Reach)));
    };
    const QSize cell = level.geometry.cellSize;
    return {cells(object.position.x(), cell.width()), cells(object.position.y(), cell.height())};
}

Facing facingOf(const Object& object) {
    const QString name = object.properties[game_key::Facing].toText();
    for (const Facing facing : {Facing::Right, Facing::Down, Facing::Left})
        if (nameOf(facing) == name)
            return facing;
    return Facing::Up;
}

QString nameOf(Facing facing) {
    switch (facing) {
    case Facing::Up: break;
    case Facing::Right: return QStringLiteral("right");
    case Facing::Down: return QStringLiteral("down");
    case Facing::Left: return QStringLiteral("left");
    }
    return QStringLiteral("up");
}

QRect footprintOf(const Level& level, const Object& object, const ThingType& type) {
    QPoint far(type.footprint.width() - 1, type.footprint.height() - 1);
    // A square turns in its place; anything else swings about its first cell.
    if (type.turns() && far.x() != far.y())
        for (int turn = 0; turn < int(facingOf(object)); ++turn)
            far = {-far.y(), far.x()};
    const QPoint anchor = anchorCell(level, object);
    return QRect::span(anchor, anchor + far);
}

QString withFields(QString pattern, const Properties& fields) {
    if (pattern.contains('{'))
        for (const Property& field : fields)
            pattern.replace('{' + field.name + '}', field.value.toText());
    return pattern;
}

QString faultIn(const Level& level, const Field& field, const Value& value) {
    const QString fault = field.fault(value);
    if (!fault.isEmpty() || field.type != Field::Type::Row || value.isNull() ||
        findRow(level, field.table, value.toText()))
        return fault;
    const TableType* table = level.game ? findById(level.game->tables, field.table) : nullptr;
    return Field::tr("names “%1”, which is not in the table “%2”")
        .arg(value.toText(), table ? table->label : field.table);
}

} // namespace tw
