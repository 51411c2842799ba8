#include "model/design/steps/step_type.h"

namespace tw {

StepType cavesStep() {
    StepType type{.id = "caves", .seedNumber = 3};
    type.label = StepTypes::tr("Caves");
    type.help = StepTypes::tr("Random walls, smoothed into caves");
    type.parameters = withPainting({Parameter::of(Parameter::Kind::Tile, "wall", StepTypes::tr("Wall")),
                                    Parameter::of(Parameter::Kind::Tile, "floor", StepTypes::tr("Floor")),
                                    Parameter::number("fill", StepTypes::tr("Fill"), 0.45, 0, 1),
                                    Parameter::whole("passes", StepTypes::tr("Smoothing"), 4, 0, 12)});
    type.firstValues = [](const QString& tile) { return Properties{{"wall", tile}}; };
    type.paint = [](const StepValues& step, StepProducts&) {
        return generate::Caves{step.tile("wall"), step.tile("floor"), step.fixedPoint("fill"), step.whole("passes")};
    };
    return type;
}

} // namespace tw
