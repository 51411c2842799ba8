#include "model/design/steps/step_type.h"

namespace tw {

StepType mirrorStep() {
    StepType type{.id = "mirror", .seedNumber = 5};
    type.label = StepTypes::tr("Mirror");
    type.help = StepTypes::tr("Makes what the steps above made symmetric");
    type.parameters = {Parameter::flag("leftToRight", StepTypes::tr("Left to right"), true),
                       Parameter::flag("topToBottom", StepTypes::tr("Top to bottom"), false), layerParameter()};
    type.paint = [](const StepValues& step, StepProducts&) {
        return generate::Mirror{step.flag("leftToRight"), step.flag("topToBottom")};
    };
    return type;
}

} // namespace tw
