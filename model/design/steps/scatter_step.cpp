#include "model/design/steps/step_type.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

Parameter boundParameter(const QString& id, const QString& label) {
    Parameter bound = Parameter::whole(
        id, label, 0, 0, 1'000'000, StepTypes::tr("The thing's first number is drawn between the least and the most"));
    bound.field.defaultValue = {};
    bound.field.optional = true;
    return bound;
}

} // namespace

StepType scatterStep() {
    StepType type{.id = "scatter", .seedNumber = 2};
    type.label = StepTypes::tr("Scatter");
    type.help = StepTypes::tr("Each cell drawn by weight");
    Parameter entries = Parameter::of(Parameter::Kind::Rows, "entries", StepTypes::tr("Entries"),
                                      StepTypes::tr("An entry with no tile and no thing leaves the cell alone"));
    entries.columns = {Parameter::of(Parameter::Kind::Tile, "tile", StepTypes::tr("Tile")),
                       Parameter::whole("weight", StepTypes::tr("Weight"), 10, 0, 1000),
                       Parameter::of(Parameter::Kind::Thing, step_key::Thing, StepTypes::tr("Thing")),
                       boundParameter("least", StepTypes::tr("Least")), boundParameter("most", StepTypes::tr("Most"))};
    type.parameters = withPainting({entries});
    type.firstValues = [](const QString& tile) {
        return Properties{
            {"entries", Value::List{Properties{{"weight", 90}}, Properties{{"tile", tile}, {"weight", 10}}}}};
    };
    type.paint = [](const StepValues& step, StepProducts& products) {
        generate::Scatter scatter;
        for (const StepValues& entry : step.rows("entries")) {
            scatter.entries.push_back({entry.whole("weight"), entry.tile("tile")});
            if (thingTypeOf(step.level(), entry.text(step_key::Thing))) {
                scatter.entries.back().thing = int(products.things.size());
                products.things.push_back({entry.text(step_key::Thing), entry.value("least"), entry.value("most")});
            }
        }
        return scatter;
    };
    return type;
}

} // namespace tw
