#include "model/design/step_plan.h"

#include "model/design/waves.h"
#include "model/generate/random_at.h"
#include "model/level/game_level.h"

#include <cmath>

namespace tw {
namespace {

/// The values with each number brought into its range, and each that is no number replaced by its default.
Properties inRange(Properties values, const std::vector<Parameter>& parameters) {
    for (const auto& [field, kind, columns, unless] : parameters) {
        const Value& value = values[field.id];
        if (kind == Parameter::Kind::Rows) {
            Value::List rows;
            for (const Value& row : value.items())
                rows.emplace_back(inRange(row.members(), columns));
            values.set(field.id, rows);
        } else if (field.minimum) {
            values.set(field.id, value.isNumeric() ? qBound(*field.minimum, value.toNumber(), *field.maximum)
                                                   : field.defaultValue);
        }
    }
    return values;
}

int fixedPoint(const Value& value) {
    return int(std::lround(value.toNumber() * generate::Whole));
}

int wholeNumber(const Value& value) {
    return int(value.toInt());
}

generate::TileCode codeOf(const Level& level, const Value& name) {
    return tileNamed(level, name.toText()).bits;
}

std::vector<generate::TileCode> codesOf(const Level& level, const Value& names) {
    std::vector<generate::TileCode> codes;
    for (const Value& name : names.items())
        codes.push_back(codeOf(level, name));
    return codes;
}

/// Where the designer put things of a type, or of any type.
std::vector<generate::Area> placesOf(const Level& level, const QString& typeName) {
    std::vector<generate::Area> places;
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : level.game ? layer.objects : ObjectList())
            if (!object.generated && (typeName.isEmpty() || object.type == typeName))
                if (const ThingType* type = thingTypeOf(level, object.type))
                    places.push_back(areaOf(footprintOf(level, object, *type)));
    });
    return places;
}

generate::NoiseBands noiseOf(const Level& level, const Properties& step) {
    generate::NoiseBands bands{{fixedPoint(step["scale"]), wholeNumber(step["octaves"]),
                                fixedPoint(step["persistence"]), fixedPoint(step["lacunarity"]),
                                wholeNumber(step["offsetX"]), wholeNumber(step["offsetY"])}};
    for (const Value& band : step["bands"].items())
        bands.bands.push_back({fixedPoint(band.members()["upTo"]), codeOf(level, band.members()["tile"])});
    return bands;
}

generate::Road roadOf(const Level& level, const Properties& step) {
    const auto ends = [&](const QString& key) {
        std::vector<generate::Spot> spots;
        for (const generate::Area& place :
             step[key].toText().isEmpty() ? std::vector<generate::Area>() : placesOf(level, step[key].toText()))
            spots.push_back({place.left, place.top});
        const auto along = [&](const QString& axis, int cells) {
            return int(qint64(fixedPoint(step[key + axis])) * (cells - 1) / generate::Whole);
        };
        if (spots.empty())
            spots.push_back({along("X", level.geometry.size.width()), along("Y", level.geometry.size.height())});
        return spots;
    };
    return {ends("from"),
            ends("to").front(),
            codeOf(level, step["tile"]),
            wholeNumber(step["width"]),
            wholeNumber(step["spacing"]),
            fixedPoint(step["winding"]),
            step["mirrored"].toBool()};
}

generate::Deposits depositsOf(const Level& level, const Properties& step) {
    const QString around = step["around"].toText();
    const std::vector<generate::Area> places =
        around.isEmpty() ? std::vector<generate::Area>() : placesOf(level, around);
    const generate::Area place = places.empty() ? areaOf({{0, 0}, level.geometry.size}) : places.front();
    return {{place.left + place.width() / 2, place.top + place.height() / 2},
            codesOf(level, step["tiles"]),
            wholeNumber(step["distance"]),
            wholeNumber(step["strength"])};
}

} // namespace

generate::Area areaOf(const QRect& cells) {
    return {cells.left(), cells.top(), cells.left() + cells.width(), cells.top() + cells.height()};
}

StepPlan::StepPlan(const Level& level)
    : m_setting{areaOf({{0, 0}, level.geometry.size}), level.geometry.infinite, level.game ? level.game->brush : 1} {
    for (const Properties& given : level.generator.steps) {
        const Properties step = completedStep(given, level);
        const std::optional<generate::Step> plain = step["on"].toBool() ? translate(level, step) : std::nullopt;
        const Layer* layer =
            step.contains("layer") ? level.findLayer(step["layer"].toText(), LayerKind::Tiles) : nullptr;
        if (!layer)
            continue;
        if (std::ranges::find(m_layers, layer->id, &ForLayer::layer) == m_layers.end())
            m_layers.push_back({layer->id, {}});
        if (plain)
            std::ranges::find(m_layers, layer->id, &ForLayer::layer)->steps.push_back(*plain);
    }
}

std::optional<generate::Step> StepPlan::stepAt(const Level& level, int index) {
    return StepPlan().translate(level, completedStep(level.generator.steps.value(index), level));
}

generate::Scatter StepPlan::scatterOf(const Level& level, const Properties& step) {
    generate::Scatter scatter;
    for (const Value& row : step["entries"].items()) {
        const Properties& entry = row.members();
        scatter.entries.push_back({wholeNumber(entry["weight"]), codeOf(level, entry["tile"])});
        if (thingTypeOf(level, entry["thing"].toText())) {
            scatter.entries.back().thing = int(m_thingEntries.size());
            m_thingEntries.append(entry);
        }
    }
    return scatter;
}

std::optional<generate::Step> StepPlan::translate(const Level& level, const Properties& given) {
    const std::optional<StepType> type = stepTypeOf(given);
    if (!type || !suits(*type, level))
        return std::nullopt;
    const Properties step = inRange(given, type->parameters);
    const auto seed = quint64(level.generator.seed);
    generate::Step plain{.seed = generate::randomAt(uint32_t(seed) ^ generate::stirred(uint32_t(seed >> 32)),
                                                    int(type->kind), wholeNumber(step["variant"])),
                         .over = codesOf(level, step["over"])};
    switch (type->kind) {
    case StepKind::Noise: plain.kind = noiseOf(level, step); break;
    case StepKind::Spread:
        plain.kind =
            generate::Spread{codesOf(level, step["tiles"]), wholeNumber(step["oneIn"]), wholeNumber(step["strength"])};
        break;
    case StepKind::Scatter: plain.kind = scatterOf(level, step); break;
    case StepKind::Caves:
        plain.kind = generate::Caves{codeOf(level, step["wall"]), codeOf(level, step["floor"]),
                                     fixedPoint(step["fill"]), wholeNumber(step["passes"])};
        break;
    case StepKind::Road: plain.kind = roadOf(level, step); break;
    case StepKind::Mirror:
        plain.kind = generate::Mirror{step["leftToRight"].toBool(), step["topToBottom"].toBool()};
        break;
    case StepKind::Clearing:
        plain.kind = generate::Clearing{placesOf(level, step["around"].toText()), wholeNumber(step["margin"]),
                                        codeOf(level, step["wall"])};
        break;
    case StepKind::Deposits: plain.kind = depositsOf(level, step); break;
    case StepKind::Waves: m_waves = buildWaves(level, step, plain.seed); return std::nullopt;
    }
    return plain;
}

Object StepPlan::thingOf(const Level& level, const generate::Spawned& spawned) const {
    const Properties& entry = m_thingEntries[spawned.kind];
    const QString typeName = entry["thing"].toText();
    generate::Dice dice(spawned.chance);
    Properties fields;
    bool hasNumber = entry["least"].isNull() && entry["most"].isNull();
    for (const Field& field : thingTypeOf(level, typeName)->fields) {
        if (field.type == Field::Type::Choice) {
            fields.append(field.id, field.choices[dice.below(field.choices.size())]);
        } else if (field.type == Field::Type::Int && !field.counts && !std::exchange(hasNumber, true)) {
            const qint64 least = entry[entry["least"].isNull() ? "most" : "least"].toInt();
            fields.append(field.id, least + dice.below(std::max(least, entry["most"].toInt()) - least + 1));
        }
    }
    Object thing = makeThing(level, typeName, {spawned.spot.x, spawned.spot.y}, fields);
    thing.generated = true;
    return thing;
}

std::optional<generate::Land> landBeyond(const Level& level) {
    if (!level.game || !level.geometry.infinite)
        return std::nullopt;
    const StepPlan plan(level);
    const Layer* terrain = level.findLayer(TerrainLayer, LayerKind::Tiles);
    const auto found = std::ranges::find(plan.layers(), terrain ? terrain->id : LayerId(), &StepPlan::ForLayer::layer);
    if (found == plan.layers().end() || found->steps.empty())
        return std::nullopt;
    return generate::Land{found->steps, plan.setting()};
}

} // namespace tw
