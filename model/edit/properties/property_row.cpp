#include "model/edit/properties/property_row.h"

namespace tw {

PropertyRow groupRow(const QString& label, PropertyRows children) {
    return {.field = {.label = label}, .children = std::move(children)};
}

Field wholeField(const QString& label, double minimum, double maximum, const QString& unit) {
    return {.label = label, .unit = unit, .type = Field::Type::Int, .minimum = minimum, .maximum = maximum};
}

Field numberField(const QString& label, const QString& unit) {
    return {.label = label, .unit = unit, .type = Field::Type::Number, .minimum = -1e9, .maximum = 1e9};
}

Field fractionField(const QString& label) {
    return {.label = label, .type = Field::Type::Number, .minimum = 0, .maximum = 1};
}

} // namespace tw
