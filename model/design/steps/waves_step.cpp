#include "model/design/steps/step_type.h"
#include "model/design/waves.h"

namespace tw {
namespace {

struct NamedCurve {
    generate::Curve curve;
    const char* name;
};

constexpr NamedCurve Curves[] = {{generate::Curve::Steady, QT_TRANSLATE_NOOP("StepTypes", "steady")},
                                 {generate::Curve::Late, QT_TRANSLATE_NOOP("StepTypes", "late")},
                                 {generate::Curve::Early, QT_TRANSLATE_NOOP("StepTypes", "early")},
                                 {generate::Curve::Surges, QT_TRANSLATE_NOOP("StepTypes", "surges")}};

Parameter curveParameter() {
    Field field{.id = "curve",
                .label = StepTypes::tr("Curve"),
                .help = StepTypes::tr("When the growth comes"),
                .type = Field::Type::Choice,
                .defaultValue = Curves[0].name};
    for (const NamedCurve& named : Curves) {
        field.choices.append(named.name);
        field.valueLabels.insert(named.name, StepTypes::tr(named.name));
    }
    return {field};
}

} // namespace

StepType wavesStep() {
    StepType type{.id = "waves", .seedNumber = 8};
    type.label = StepTypes::tr("Waves");
    type.help = StepTypes::tr("Fills the Waves table. Editing that table by hand switches this step off");
    type.parameters = {
        Parameter::whole("waves", StepTypes::tr("Waves"), 5, 1, 100),
        Parameter::whole("enemies", StepTypes::tr("Enemies"), 30, 1, 10'000,
                         StepTypes::tr("In all the waves together")),
        Parameter::number("growth", StepTypes::tr("Growth"), 3, 1, 20,
                          StepTypes::tr("How many times larger the last wave is than the first")),
        curveParameter(),
        Parameter::number("firstDelay", StepTypes::tr("First delay"), 5, 0, 120,
                          StepTypes::tr("Seconds before the very first enemy")),
        Parameter::number("interval", StepTypes::tr("Interval"), 3, 0.1, 60,
                          StepTypes::tr("Seconds between the first wave's enemies; larger waves come closer together")),
        variantParameter()};
    type.suits = [](const Level& level) { return wavesTableOf(level) != nullptr; };
    type.fill = [](const StepValues& step, uint32_t seed, StepProducts& products) {
        generate::WavePlan plan{.waves = step.whole("waves"),
                                .enemies = step.whole("enemies"),
                                .growthPercent = step.scaled("growth", 100),
                                .firstDelayTenths = step.scaled("firstDelay", 10),
                                .intervalTenths = step.scaled("interval", 10),
                                .seed = seed};
        for (const NamedCurve& named : Curves)
            if (step.text("curve") == QLatin1StringView(named.name))
                plan.curve = named.curve;
        products.waves = buildWaves(step.level(), plan);
    };
    return type;
}

} // namespace tw
