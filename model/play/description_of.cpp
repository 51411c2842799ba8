#include "model/play/description_of.h"

#include "model/design/step_plan.h"
#include "model/design/step_types.h"
#include "model/formats/level_io.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/pack/land_beyond.h"
#include "model/sim/digest.h"

#include <cmath>

namespace tw {
namespace {

sim::Record recordOf(const Properties& given, const Fields& fields) {
    sim::Record record;
    for (const Field& field : fields) {
        Value value = field.coerced(given[field.id]);
        const bool isFigure = field.type == Field::Type::Int || field.type == Field::Type::Number;
        if (!(isFigure && value.isNumeric()) && !field.fault(value).isEmpty())
            value = field.defaultValue;
        if (value.isNull()) {
            record.setEmpty(field.id.toStdString());
        } else if (isFigure) {
            constexpr double largest = 1e10;
            const double number =
                qBound(field.minimum.value_or(-largest), value.toNumber(), field.maximum.value_or(largest));
            record.setNumber(field.id.toStdString(), std::llround(number * sim::Record::One));
        } else if (field.type == Field::Type::Bool) {
            record.setNumber(field.id.toStdString(), value.toBool() ? sim::Record::One : 0);
        } else {
            record.setText(field.id.toStdString(), value.toText().toStdString());
        }
    }
    return record;
}

sim::Row rowOf(const TableType& type, const Properties& row) {
    if (type.key.isEmpty() || type.defaultRows.isEmpty())
        return {.values = recordOf(row, type.columns)};
    // A row that is like nothing known takes after the first built-in one.
    const auto like = std::ranges::find(type.defaultRows, type.kindOf(row),
                                        [&type](const Properties& own) { return own[type.key].toText(); });
    const Properties& model = like == type.defaultRows.end() ? type.defaultRows.front() : *like;
    return {row[type.key].toText().toStdString(), model[type.key].toText().toStdString(),
            recordOf(completed(row, type.columns, model), type.columns)};
}

std::vector<sim::Row> rowsOf(const Level& level, const TableType& type) {
    const Table* table = level.findTable(type.id);
    std::vector<sim::Row> rows;
    for (const Properties& row : table ? table->rows : type.defaultRows)
        rows.push_back(rowOf(type, row));
    if (type.id == game_key::Tools) {
        for (const Properties& builtIn : type.defaultRows) {
            sim::Row row = rowOf(type, builtIn);
            row.listed = false;
            if (std::ranges::find(rows, row.name, &sim::Row::name) == rows.end())
                rows.push_back(std::move(row));
        }
    }
    return rows;
}

sim::Terrain terrainOf(const Level& level) {
    sim::Terrain terrain{.size = {level.geometry.size.width(), level.geometry.size.height()}};
    for (const TileType& tile : level.game->tiles)
        terrain.tileNames.push_back(tile.id.toStdString());
    const Layer* layer = level.findLayer(TerrainLayer, LayerKind::Tiles);
    if (!layer)
        return terrain;
    if (const std::optional<generate::Land> land = landBeyond(level))
        surround(terrain, *land);
    // Outside the designed area, a cell that was erased by hand must hide what is generated there.
    layer->handMade.forEachCell([&terrain](QPoint cell, Cell) {
        if (!terrain.contains(toPoint(cell)))
            terrain.painted.set(toPoint(cell), 0);
    });
    layer->cells.forEachCell([&](QPoint cell, Cell tile) {
        if (level.game->tileOf(tile))
            terrain.painted.set(toPoint(cell), sim::TileNumber(tile.gid()));
    });
    return terrain;
}

} // namespace

sim::Description descriptionOf(const Level& level) {
    const GameDefinition& game = *level.game;
    sim::Description description{.game = game.id.toStdString(),
                                 .terrain = terrainOf(level),
                                 .settings = recordOf(level.settings, game.settings)};
    const QSize cell = level.geometry.cellSize;
    constexpr qsizetype resourcePrefix = 2;
    description.look = {{cell.width(), cell.height()},
                        game.ground.art.mid(resourcePrefix).toStdString(),
                        {game.ground.cells.width(), game.ground.cells.height()}};
    for (const TableType& type : game.tables)
        description.tables.emplace(type.id.toStdString(), rowsOf(level, type));
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (const ThingType* type = thingTypeOf(level, object.type))
                description.things.push_back({object.id.value, object.type.toStdString(),
                                              toPoint(anchorCell(level, object)),
                                              recordOf(object.properties, type->fields)});
    });
    return description;
}

uint64_t format1LandHash(const Level& level) {
    Level steps{.generator = {.seed = level.generator.seed}};
    for (const Properties& step : level.generator.steps)
        steps.generator.steps.append(completedStep(step, level));
    return sim::Digest().add(levelBytes(steps).toStdString()).hash();
}

} // namespace tw
