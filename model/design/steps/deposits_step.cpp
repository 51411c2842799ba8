#include "model/design/steps/step_type.h"

namespace tw {

StepType depositsStep() {
    StepType type{.id = "deposits", .seedNumber = 7};
    type.label = StepTypes::tr("Deposits");
    type.help = StepTypes::tr("One patch of each tile, in a ring around a thing or the middle");
    type.parameters =
        withPainting({Parameter::of(Parameter::Kind::Tiles, "tiles", StepTypes::tr("Tiles")),
                      Parameter::of(Parameter::Kind::Thing, step_key::Around, StepTypes::tr("Around")),
                      Parameter::whole("distance", StepTypes::tr("Distance"), 14, 4, 100), strengthParameter(16)});
    type.firstValues = spreadStep().firstValues;
    type.paint = [](const StepValues& step, StepProducts&) {
        const std::vector<generate::Area> places = step.places(step_key::Around);
        const bool isAroundThing = !step.text(step_key::Around).isEmpty() && !places.empty();
        const generate::Area place = isAroundThing ? places.front() : areaOf({{0, 0}, step.level().geometry.size});
        const generate::Spot centre{place.left + place.width() / 2, place.top + place.height() / 2};
        return generate::Deposits{centre, step.tiles("tiles"), step.whole("distance"), step.whole("strength")};
    };
    return type;
}

} // namespace tw
