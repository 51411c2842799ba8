#include "model/design/steps/step_type.h"

namespace tw {

StepType noiseStep() {
    StepType type{.id = "noise", .seedNumber = 0};
    type.label = StepTypes::tr("Noise");
    type.help = StepTypes::tr("Rolling noise, cut into bands that each give a tile");
    Parameter bands = Parameter::of(
        Parameter::Kind::Rows, "bands", StepTypes::tr("Bands"),
        StepTypes::tr("A cell takes the first band that its noise is under. A band with no tile leaves it alone"));
    bands.columns = {Parameter::of(Parameter::Kind::Tile, "tile", StepTypes::tr("Tile")),
                     Parameter::number(step_key::UpTo, StepTypes::tr("Up to"), 1, 0, 1)};
    type.parameters = withPainting({Parameter::number("scale", StepTypes::tr("Scale"), 12, 1, 512,
                                                      StepTypes::tr("The cells from one hill to the next")),
                                    Parameter::whole("octaves", StepTypes::tr("Octaves"), 3, 1, 8,
                                                     StepTypes::tr("How many ever finer layers are added")),
                                    Parameter::number("persistence", StepTypes::tr("Persistence"), 0.5, 0, 1,
                                                      StepTypes::tr("Each octave's height, against the one before")),
                                    Parameter::number("lacunarity", StepTypes::tr("Lacunarity"), 2, 1, 4,
                                                      StepTypes::tr("Each octave's frequency, against the one before")),
                                    Parameter::whole("offsetX", StepTypes::tr("Offset X"), 0, -1000, 1000),
                                    Parameter::whole("offsetY", StepTypes::tr("Offset Y"), 0, -1000, 1000), bands});
    type.firstValues = [](const QString& tile) {
        return Properties{{"bands", Value::List{Properties{{"tile", tile}, {step_key::UpTo, 0.4}}}}};
    };
    type.paint = [](const StepValues& step, StepProducts&) {
        generate::NoiseBands noise{{.scale = step.fixedPoint("scale"),
                                    .octaves = step.whole("octaves"),
                                    .persistence = step.fixedPoint("persistence"),
                                    .lacunarity = step.fixedPoint("lacunarity"),
                                    .offsetX = step.whole("offsetX"),
                                    .offsetY = step.whole("offsetY")}};
        for (const StepValues& band : step.rows("bands"))
            noise.bands.push_back({band.fixedPoint(step_key::UpTo), band.tile("tile")});
        return noise;
    };
    return type;
}

} // namespace tw
