#include "model/net/portable_level.h"

#include "model/level/game_level.h"
#include "model/level/grid_ops.h"

namespace tw::net {
namespace {

Properties declaredOf(const Properties& values, const Fields& fields) {
    Properties kept;
    for (const Field& field : fields)
        if (const Value& value = values[field.id]; !value.isNull() && value.type() <= Value::Type::Bool)
            kept.append(field.id, value);
    return kept;
}

} // namespace

bool hasSecondPlayer(const Level& level) {
    bool found = false;
    forEachLayer(level.layers, [&found](const Layer& layer) {
        for (const Object& object : layer.objects)
            found = found || (object.type == u"player" && object.properties["number"] == Value(2));
    });
    return found;
}

Level portable(const Level& level) {
    const GameDefinition& game = *level.game;
    Level plain = bareLevel(level.game);
    plain.name = level.name;
    plain.geometry.size = level.geometry.size;
    plain.settings = declaredOf(level.settings, game.settings);
    for (const TableType& type : game.tables) {
        Table& table = plain.tables.emplace_back(Table{type.id, level.findTable(type.id)->rows});
        for (Properties& row : table.rows)
            row = declaredOf(row, type.columns);
    }
    completeFromGame(plain);
    plain.findLayer(TerrainLayer, LayerKind::Tiles)->cells =
        mapped(level.findLayer(TerrainLayer, LayerKind::Tiles)->cells,
               [&game](Cell cell) { return Cell{game.tileOf(cell) ? cell.gid() : 0}; });
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects) {
            if (const ThingType* type = thingTypeOf(level, object.type)) {
                Object thing = makeThing(plain, object.type, anchorCell(level, object),
                                         declaredOf(object.properties, type->fields));
                thing.id = plain.takeObjectId();
                plain.findLayer(ThingsLayer, LayerKind::Objects)->objects.append(std::move(thing));
            }
        }
    });
    return plain;
}

} // namespace tw::net
