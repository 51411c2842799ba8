#include "model/design/step_plan.h"

#include "model/design/steps/parameter.h"
#include "model/generate/random_at.h"
#include "model/level/game_level.h"

namespace tw {

StepPlan::StepPlan(const Level& level)
    : m_setting{areaOf({{0, 0}, level.geometry.size}), level.geometry.infinite, level.game ? level.game->brush : 1} {
    for (const Properties& given : level.generator.steps) {
        const Properties step = completedStep(given, level);
        const std::optional<generate::Step> plain = step[step_key::On].toBool() ? translate(level, step) : std::nullopt;
        const Layer* layer = step.contains(step_key::Layer)
                                 ? level.findLayer(step[step_key::Layer].toText(), LayerKind::Tiles)
                                 : nullptr;
        if (!layer)
            continue;
        if (!find(layer->id))
            m_layers.push_back({layer->id, {}});
        if (plain)
            std::ranges::find(m_layers, layer->id, &ForLayer::layer)->steps.push_back(*plain);
    }
}

std::optional<generate::Step> StepPlan::stepAt(const Level& level, int index) {
    return StepPlan().translate(level, completedStep(level.generator.steps.value(index), level));
}

const StepPlan::ForLayer* StepPlan::find(LayerId layer) const {
    const auto found = std::ranges::find(m_layers, layer, &ForLayer::layer);
    return found == m_layers.end() ? nullptr : &*found;
}

std::optional<generate::Step> StepPlan::translate(const Level& level, const Properties& given) {
    const std::optional<StepType> type = stepTypeOf(given);
    if (!type || !type->suits(level))
        return std::nullopt;
    const StepValues values(level, type->parameters, given);
    const auto levelSeed = quint64(level.generator.seed);
    const uint32_t foldedSeed = uint32_t(levelSeed) ^ generate::stirred(uint32_t(levelSeed >> 32));
    const int variant = values.declares(step_key::Variant) ? values.whole(step_key::Variant) : 0;
    const uint32_t seed = generate::randomAt(foldedSeed, type->seedNumber, variant);
    if (type->fill) {
        type->fill(values, seed, m_products);
        return std::nullopt;
    }
    generate::Step step{type->paint(values, m_products), seed};
    if (values.declares(step_key::Over))
        step.over = values.tiles(step_key::Over);
    return step;
}

Object StepPlan::thingOf(const Level& level, const generate::Spawned& spawned) const {
    const StepProducts::Thing& kind = m_products.things[spawned.kind];
    const ThingType& type = *thingTypeOf(level, kind.type);
    const Field* ranged = kind.least.isNull() && kind.most.isNull() ? nullptr : rangedFieldOf(type);
    const qint64 least = kind.least.isNull() ? kind.most.toInt() : kind.least.toInt();
    const qint64 most = std::max(least, kind.most.toInt());
    generate::Dice dice(spawned.chance);
    Properties fields;
    for (const Field& field : type.fields) {
        if (field.type == Field::Type::Choice)
            fields.append(field.id, field.choices[dice.below(field.choices.size())]);
        else if (&field == ranged)
            fields.append(field.id, least + dice.below(most - least + 1));
    }
    Object thing = makeThing(level, kind.type, {spawned.spot.x, spawned.spot.y}, fields);
    thing.generated = true;
    return thing;
}

const Field* rangedFieldOf(const ThingType& type) {
    for (const Field& field : type.fields)
        if (field.type == Field::Type::Int && !field.counts)
            return &field;
    return nullptr;
}

std::optional<generate::Land> landBeyond(const Level& level) {
    if (!level.game || !level.geometry.infinite)
        return std::nullopt;
    const StepPlan plan(level);
    const Layer* terrain = level.findLayer(TerrainLayer, LayerKind::Tiles);
    const StepPlan::ForLayer* found = terrain ? plan.find(terrain->id) : nullptr;
    if (!found || found->steps.empty())
        return std::nullopt;
    return generate::Land{found->steps, plan.setting()};
}

} // namespace tw
