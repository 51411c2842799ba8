#pragma once

#include "model/design/step_types.h"
#include "model/generate/land.h"

namespace tw {

/// A level's steps in the plain form that the generator runs. It holds no reference to the level.
class StepPlan {
public:
    /// The steps that are switched on and make one tile layer.
    struct ForLayer {
        LayerId layer;
        std::vector<generate::Step> steps;
    };

    explicit StepPlan(const Level& level);

    /// Every layer that a step names, even if none of its steps is on.
    const std::vector<ForLayer>& layers() const { return m_layers; }
    /// Null for a layer that no step names.
    const ForLayer* find(LayerId layer) const;
    generate::Setting setting() const { return m_setting; }
    /// What a step put down, with its fields drawn, and no id yet.
    Object thingOf(const Level& level, const generate::Spawned& spawned) const;
    /// The waves table, if a step makes it.
    const std::optional<QList<Properties>>& waves() const { return m_products.waves; }

    /// One step by itself. Null for one that paints nothing.
    static std::optional<generate::Step> stepAt(const Level& level, int index);

private:
    StepPlan() = default;
    std::optional<generate::Step> translate(const Level& level, const Properties& given);

    std::vector<ForLayer> m_layers;
    generate::Setting m_setting;
    StepProducts m_products;
};

/// The field of a thing that a scatter's range sets, or null.
const Field* rangedFieldOf(const ThingType& type);
/// The steps that make the terrain of an edgeless game. Null for other levels.
std::optional<generate::Land> landBeyond(const Level& level);

} // namespace tw
