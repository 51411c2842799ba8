#include "model/design/steps/parameter.h"

namespace tw {

Parameter Parameter::whole(const QString& id, const QString& label, int usual, int low, int high, const QString& help) {
    Parameter parameter = number(id, label, usual, low, high, help);
    parameter.field.type = Field::Type::Int;
    parameter.field.defaultValue = usual;
    return parameter;
}

Parameter Parameter::number(const QString& id, const QString& label, double usual, double low, double high,
                            const QString& help) {
    return {{.id = id,
             .label = label,
             .help = help,
             .type = Field::Type::Number,
             .defaultValue = usual,
             .minimum = low,
             .maximum = high}};
}

Parameter Parameter::flag(const QString& id, const QString& label, bool usual) {
    return {{.id = id, .label = label, .type = Field::Type::Bool, .defaultValue = usual}};
}

Parameter Parameter::of(Kind kind, const QString& id, const QString& label, const QString& help) {
    Parameter parameter{{.id = id, .label = label, .help = help, .optional = true}, kind};
    if (parameter.isList())
        parameter.field.defaultValue = Value::List();
    return parameter;
}

Parameter overParameter() {
    return Parameter::of(Parameter::Kind::Tiles, step_key::Over, StepTypes::tr("Only over"),
                         StepTypes::tr("The tiles that this step may replace; with none listed, any"));
}

Parameter variantParameter() {
    return Parameter::whole(step_key::Variant, StepTypes::tr("Variant"), 0, 0, 99,
                            StepTypes::tr("Gives this step other chances under the same seed"));
}

Parameter layerParameter() {
    return Parameter::of(Parameter::Kind::Layer, step_key::Layer, StepTypes::tr("Layer"));
}

Parameter strengthParameter(int usual) {
    return Parameter::whole("strength", StepTypes::tr("Strength"), usual, 2, 60,
                            StepTypes::tr("How far a patch grows"));
}

Parameters withPainting(Parameters own) {
    own.insert(own.end(), {overParameter(), variantParameter(), layerParameter()});
    return own;
}

} // namespace tw
