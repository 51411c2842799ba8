#include "model/design/steps/step_values.h"

#include "model/design/step_types.h"
#include "model/level/game_level.h"

#include <cmath>
#include <stdexcept>

namespace tw {

bool StepValues::declares(const QString& id) const {
    return std::ranges::any_of(m_parameters, [&id](const Parameter& own) { return own.field.id == id; });
}

const Parameter& StepValues::parameter(const QString& id) const {
    for (const Parameter& own : m_parameters)
        if (own.field.id == id)
            return own;
    throw std::logic_error("The step has no parameter " + id.toStdString());
}

Value StepValues::value(const QString& id) const {
    const Field& field = parameter(id).field;
    const Value& given = m_values[id];
    if (!field.isNumeric())
        return given;
    return given.isNumeric() ? qBound(*field.minimum, given.toNumber(), *field.maximum) : field.defaultValue;
}

int StepValues::scaled(const QString& id, int factor) const {
    return int(std::lround(value(id).toNumber() * factor));
}

generate::TileCode StepValues::tile(const QString& id) const {
    return tileNamed(m_level, text(id)).bits;
}

std::vector<generate::TileCode> StepValues::tiles(const QString& id) const {
    const Value names = value(id);
    std::vector<generate::TileCode> codes;
    for (const Value& name : names.items())
        codes.push_back(tileNamed(m_level, name.toText()).bits);
    return codes;
}

std::vector<StepValues> StepValues::rows(const QString& id) const {
    const Parameters& columns = parameter(id).columns;
    std::vector<StepValues> rows;
    for (const Value& row : m_values[id].items())
        rows.emplace_back(m_level, columns, row.members());
    return rows;
}

std::vector<generate::Area> StepValues::places(const QString& id) const {
    const QString typeName = text(id);
    std::vector<generate::Area> places;
    if (!m_level.game)
        return places;
    forEachLayer(m_level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (!object.generated && (typeName.isEmpty() || object.type == typeName))
                if (const ThingType* type = thingTypeOf(m_level, object.type))
                    places.push_back(areaOf(footprintOf(m_level, object, *type)));
    });
    return places;
}

generate::Area areaOf(const QRect& cells) {
    return {cells.left(), cells.top(), cells.left() + cells.width(), cells.top() + cells.height()};
}

} // namespace tw
