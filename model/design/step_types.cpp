#include "model/design/step_types.h"

#include "model/design/steps/parameter.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

/// Why one value, or one item of a list, does not fit. Not for rows.
QString faultOfItem(const Level& level, const Parameter& parameter, const Value& item) {
    const QString name = item.toText();
    switch (parameter.kind) {
    case Parameter::Kind::Plain: return parameter.field.fault(item);
    case Parameter::Kind::Layer:
        if (!level.findLayer(name, LayerKind::Tiles))
            return StepTypes::tr("names “%1”, which is not a tile layer").arg(name);
        break;
    case Parameter::Kind::Thing:
        if (!name.isEmpty() && !thingTypeOf(level, name))
            return StepTypes::tr("names “%1”, which is not a thing of this game").arg(name);
        break;
    case Parameter::Kind::Tile:
    case Parameter::Kind::Tiles:
        if (!name.isEmpty() && name != u"." && tileNamed(level, name).isEmpty())
            return StepTypes::tr("names “%1”, which is not a tile").arg(name);
        break;
    case Parameter::Kind::Rows: break;
    }
    return {};
}

QStringList faultsOf(const Level& level, const Properties& values, const Parameters& parameters) {
    QStringList found;
    for (const Parameter& parameter : parameters) {
        const Value& value = values[parameter.field.id];
        if (parameter.isList() && value.type() != Value::Type::List)
            found.append(parameter.field.sentenceOf(StepTypes::tr("must be a list")));
        for (const Value& item : parameter.isList() ? value.items() : Value::List{value}) {
            found += faultsOf(level, item.members(), parameter.columns);
            if (const QString fault = faultOfItem(level, parameter, item); !fault.isEmpty())
                found.append(parameter.field.sentenceOf(fault));
        }
    }
    return found;
}

Properties completedValues(const Properties& given, const std::vector<Parameter>& parameters, Fields fields) {
    for (const Parameter& parameter : parameters)
        fields.push_back(parameter.field);
    Properties values = completed(given, fields);
    for (const Parameter& parameter : parameters) {
        if (parameter.kind != Parameter::Kind::Rows || values[parameter.field.id].type() != Value::Type::List)
            continue;
        Value::List rows;
        for (const Value& row : values[parameter.field.id].items())
            rows.emplace_back(completedValues(row.members(), parameter.columns, {}));
        values.set(parameter.field.id, rows);
    }
    return values;
}

QString usualLayerOf(const Level& level) {
    QString lowest;
    forEachLayer(level.layers, [&lowest](const Layer& layer) {
        if (lowest.isNull() && layer.kind == LayerKind::Tiles)
            lowest = layer.name;
    });
    return level.game ? TerrainLayer.toString() : lowest;
}

} // namespace

std::optional<StepType> stepTypeOf(const Properties& step) {
    const std::vector<StepType> types = allStepTypes();
    const StepType* type = findById(types, step[step_key::Type].toText().toLower());
    return type ? std::optional(*type) : std::nullopt;
}

Properties completedStep(const Properties& step, const Level& level) {
    const std::optional<StepType> type = stepTypeOf(step);
    if (!type)
        return step;
    Properties given = step;
    if (type->paint && given[step_key::Layer].isNull())
        given.set(step_key::Layer, usualLayerOf(level));
    return completedValues(
        given, type->parameters,
        {{.id = step_key::Type}, {.id = step_key::On, .type = Field::Type::Bool, .defaultValue = true}});
}

Properties newStep(const StepType& type, const Level& level, Cell tile) {
    Properties step = type.firstValues(tileName(level, tile));
    step.set(step_key::Type, type.id);
    // A second step of one kind would otherwise fall exactly on the first.
    for (const Properties& other : level.generator.steps)
        if (type.describes(other) && other.contains(step_key::Variant))
            step.set(step_key::Variant, std::min<qint64>(99, std::max(step[step_key::Variant].toInt(),
                                                                      other[step_key::Variant].toInt() + 1)));
    return completedStep(step, level);
}

QStringList stepFaults(const Properties& step, const Level& level) {
    const std::optional<StepType> type = stepTypeOf(step);
    if (!type)
        return {StepTypes::tr("“%1” is not a kind of step").arg(step[step_key::Type].toText())};
    return faultsOf(level, completedStep(step, level), type->parameters);
}

QString tileName(const Level& level, Cell cell) {
    if (const TileType* own = level.game ? level.game->tileOf(cell) : nullptr)
        return own->id;
    const TileRef tile = level.tileOf(cell);
    if (!tile)
        return {};
    // Tilesets of one name are told apart by a mark for each that comes earlier.
    QString name = tile.tileset->name + ':';
    for (auto used = level.tilesets.begin(); used->tileset.get() != tile.tileset; ++used)
        name += used->tileset->name == tile.tileset->name ? ":" : "";
    return name + QString::number(tile.id);
}

Cell tileNamed(const Level& level, const QString& name) {
    if (level.game && !level.game->cellOf(name).isEmpty())
        return level.game->cellOf(name);
    const int id = name.section(':', -1).toInt();
    for (const TilesetRef& used : level.tilesets)
        if (id >= 0 && tileName(level, used.cellOf(id)) == name && !name.isEmpty())
            return used.cellOf(id);
    return {};
}

} // namespace tw
