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
    generate::Setting setting() const { return m_setting; }
    /// What a step put down, with its fields drawn, and no id yet.
    Object thingOf(const Level& level, const generate::Spawned& spawned) const;
    /// The waves table, if a step makes it.
    const std::optional<QList<Properties>>& waves() const { return m_waves; }

    /// One step by itself. Null for one that paints nothing.
    static std::optional<generate::Step> stepAt(const Level& level, int index);

private:
    StepPlan() = default;
    std::optional<generate::Step> translate(const Level& level, const Properties& given);
    generate::Scatter scatterOf(const Level& level, const Properties& step);

    std::vector<ForLayer> m_layers;
    generate::Setting m_setting;
    QList<Properties> m_thingEntries;
    std::optional<QList<Properties>> m_waves;
};

generate::Area areaOf(const QRect& cells);
/// The steps that make the terrain of an edgeless game. Null for other levels.
std::optional<generate::Land> landBeyond(const Level& level);

} // namespace tw
