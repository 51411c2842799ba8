#include "model/design/steps/step_type.h"

namespace tw {

StepType spreadStep() {
    StepType type{.id = "spread", .seedNumber = 1};
    type.label = StepTypes::tr("Spread");
    type.help = StepTypes::tr("Patches in some of the chunks of 16 × 16 cells");
    type.parameters =
        withPainting({Parameter::of(Parameter::Kind::Tiles, "tiles", StepTypes::tr("Tiles")),
                      Parameter::whole("oneIn", StepTypes::tr("One chunk in"), 3, 1, 20), strengthParameter(20)});
    type.firstValues = [](const QString& tile) {
        return Properties{{"tiles", tile.isEmpty() ? Value::List() : Value::List{tile}}};
    };
    type.paint = [](const StepValues& step, StepProducts&) {
        return generate::Spread{step.tiles("tiles"), step.whole("oneIn"), step.whole("strength")};
    };
    return type;
}

} // namespace tw
