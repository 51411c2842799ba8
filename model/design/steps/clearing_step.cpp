#include "model/design/steps/step_type.h"

namespace tw {

StepType clearingStep() {
    StepType type{.id = "clearing", .seedNumber = 6};
    type.label = StepTypes::tr("Clearing");
    type.help = StepTypes::tr("Empties the ground around things that were placed by hand");
    type.parameters = {Parameter::of(Parameter::Kind::Thing, step_key::Around, StepTypes::tr("Around"),
                                     StepTypes::tr("With none chosen, every thing")),
                       Parameter::whole("margin", StepTypes::tr("Margin"), 0, 0, 16),
                       Parameter::of(Parameter::Kind::Tile, "wall", StepTypes::tr("Wall"),
                                     StepTypes::tr("Built right around the thing")),
                       overParameter(), layerParameter()};
    type.suits = [](const Level& level) { return level.game != nullptr; };
    type.paint = [](const StepValues& step, StepProducts&) {
        return generate::Clearing{step.places(step_key::Around), step.whole("margin"), step.tile("wall")};
    };
    return type;
}

} // namespace tw
