#include "model/design/steps/step_type.h"

namespace tw {
namespace {

/// One coordinate of the end `end`, for when no thing gives it.
Parameter shareParameter(const QString& end, const char* axis, const QString& label, double usual) {
    Parameter share = Parameter::number(
        end + axis, label, usual, 0, 1,
        StepTypes::tr("As a share of the map. It counts when no thing is chosen, or the level has none"));
    share.unless = end;
    return share;
}

std::vector<generate::Spot> spotsOfEnd(const StepValues& step, const QString& end) {
    std::vector<generate::Spot> spots;
    if (!step.text(end).isEmpty())
        for (const generate::Area& place : step.places(end))
            spots.push_back({place.left, place.top});
    const auto along = [&](const char* axis, int cells) {
        return int(qint64(step.fixedPoint(end + axis)) * (cells - 1) / generate::Whole);
    };
    const QSize size = step.level().geometry.size;
    if (spots.empty())
        spots.push_back({along("X", size.width()), along("Y", size.height())});
    return spots;
}

} // namespace

StepType roadStep() {
    StepType type{.id = "road", .seedNumber = 4};
    type.label = StepTypes::tr("Road");
    type.help = StepTypes::tr("A winding way between two points or things");
    type.parameters = withPainting({Parameter::of(Parameter::Kind::Tile, "tile", StepTypes::tr("Tile"),
                                                  StepTypes::tr("With none, the road clears its way")),
                                    Parameter::number("winding", StepTypes::tr("Winding"), 0.5, 0, 1),
                                    Parameter::whole("width", StepTypes::tr("Width"), 1, 1, 16),
                                    Parameter::whole("spacing", StepTypes::tr("Spacing"), 3, 2, 32,
                                                     StepTypes::tr("Between its parallel stretches")),
                                    Parameter::of(Parameter::Kind::Thing, step_key::From, StepTypes::tr("From each")),
                                    Parameter::of(Parameter::Kind::Thing, step_key::To, StepTypes::tr("To")),
                                    shareParameter(step_key::From, "X", StepTypes::tr("From X"), 0),
                                    shareParameter(step_key::From, "Y", StepTypes::tr("From Y"), 0.2),
                                    shareParameter(step_key::To, "X", StepTypes::tr("To X"), 1),
                                    shareParameter(step_key::To, "Y", StepTypes::tr("To Y"), 0.8),
                                    Parameter::flag("mirrored", StepTypes::tr("Mirrored"), false)});
    type.firstValues = [](const QString& tile) { return Properties{{"tile", tile}}; };
    type.paint = [](const StepValues& step, StepProducts&) {
        return generate::Road{.starts = spotsOfEnd(step, step_key::From),
                              .end = spotsOfEnd(step, step_key::To).front(),
                              .tile = step.tile("tile"),
                              .width = step.whole("width"),
                              .spacing = step.whole("spacing"),
                              .winding = step.fixedPoint("winding"),
                              .mirrored = step.flag("mirrored")};
    };
    return type;
}

} // namespace tw
