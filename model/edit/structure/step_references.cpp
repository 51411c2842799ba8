#include "model/edit/structure/step_references.h"

#include "model/design/step_types.h"

namespace tw {
namespace {

using Rename = std::function<QString(const QString&)>;

Properties withTilesRenamed(Properties values, const std::vector<Parameter>& parameters, const Rename& rename) {
    using enum Parameter::Kind;
    for (const Parameter& parameter : parameters) {
        const QString& key = parameter.field.id;
        Value value = values[key];
        if (parameter.kind == Tile && value.as<QString>())
            value = rename(value.toText());
        if (auto* items = std::get_if<Value::List>(&value.data)) {
            for (Value& item : *items) {
                if (parameter.kind == Tiles && item.as<QString>())
                    item = rename(item.toText());
                else if (parameter.kind == Rows && item.as<Properties>())
                    item = withTilesRenamed(item.members(), parameter.columns, rename);
            }
        }
        if (value != values[key])
            values.set(key, value);
    }
    return values;
}

} // namespace

void renameStepTiles(Level& level, const Level& before, const std::function<uint32_t(uint32_t)>& newGid) {
    const Rename rename = [&](const QString& name) {
        const Cell cell = tileNamed(before, name);
        if (cell.isEmpty())
            return name;
        if (const uint32_t gid = newGid(cell.gid()); gid != 0)
            return tileName(level, {gid});
        // The old name serves again if the tileset comes back, unless it now means another tile.
        return tileNamed(level, name).isEmpty() ? name : QString(name.section(':', 0, -2) + ":-1");
    };
    for (Properties& step : level.generator.steps)
        if (const std::optional<StepType> type = stepTypeOf(step))
            step = withTilesRenamed(step, type->parameters, rename);
}

} // namespace tw
