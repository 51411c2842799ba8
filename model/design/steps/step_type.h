#pragma once

#include "model/design/steps/step_values.h"

namespace tw {

/// What steps make besides cells.
struct StepProducts {
    /// A kind of thing that a step puts down. `least` and `most` bound its ranged field, and may be null.
    struct Thing {
        QString type;
        Value least;
        Value most;
    };
    std::vector<Thing> things; ///< By generate::Spawned::kind.
    std::optional<QList<Properties>> waves;
};

/// All that is known of one kind of generator step.
struct StepType {
    QString id;
    int seedNumber = 0; ///< Goes into the seed of its steps, so it never changes. A new kind takes the next free one.
    QString label;
    QString help;
    Parameters parameters; ///< Files spell them out in this order.
    /// Whether the step makes sense in a level: some need a game's things or tables.
    std::function<bool(const Level&)> suits = [](const Level&) { return true; };
    /// The values with which a new step shows something at once. The tile's name may be empty.
    std::function<Properties(const QString& tile)> firstValues = [](const QString&) { return Properties(); };
    /// A step has one of these two: it paints a layer, or it fills a table.
    std::function<generate::Step::Kind(const StepValues&, StepProducts&)> paint;
    std::function<void(const StepValues&, uint32_t seed, StepProducts&)> fill;

    bool describes(const Properties& step) const { return step[step_key::Type].toText() == id; }
};

// Each is defined in the file of its name.
StepType noiseStep();
StepType spreadStep();
StepType scatterStep();
StepType cavesStep();
StepType roadStep();
StepType mirrorStep();
StepType clearingStep();
StepType depositsStep();
StepType wavesStep();

/// As menus list them.
inline std::vector<StepType> allStepTypes() {
    return {noiseStep(),  spreadStep(),   scatterStep(),  cavesStep(), roadStep(),
            mirrorStep(), clearingStep(), depositsStep(), wavesStep()};
}

} // namespace tw
