#include "model/edit/items/roles.h"

#include <QFileInfo>

namespace tw {
namespace {

QString withUnit(const Value& number, const Field& field) {
    const bool isSingular = number.toNumber() == 1 && !field.singularUnit.isEmpty();
    const QString& unit = isSingular ? field.singularUnit : field.unit;
    return unit.isEmpty() ? number.toText() : number.toText() + ' ' + unit;
}

} // namespace

QString tipFor(const Field& field) {
    QStringList lines{field.help.isEmpty() ? field.label : field.help};
    if (field.minimum && field.maximum && *field.maximum < 1e9)
        lines.append(Field::tr("From %1 to %2").arg(Value(*field.minimum).toText(), withUnit(*field.maximum, field)));
    else if (field.minimum && *field.minimum > -1e9)
        lines.append(Field::tr("At least %1").arg(withUnit(*field.minimum, field)));
    return lines.join('\n');
}

QString displayText(const Value& value, const Field& field) {
    switch (value.type()) {
    case Value::Type::Bool: return {}; // It shows as a check box.
    case Value::Type::Color:
        return value.as<QColor>()->isValid() && value.as<QColor>()->alpha() == 255 ? value.as<QColor>()->name()
                                                                                   : value.toText();
    case Value::Type::File: return QFileInfo(value.toText()).fileName();
    case Value::Type::Object: return *value.as<ObjectId>() ? '#' + value.toText() : QString();
    case Value::Type::Members: return value.customType;
    case Value::Type::List: return Field::tr("%n item(s)", nullptr, int(value.items().size()));
    case Value::Type::Int:
    case Value::Type::Number: return field.valueLabels.value(value.toText(), withUnit(value, field));
    case Value::Type::Null:
    case Value::Type::Text: break;
    }
    return field.labelOf(value.toText()).replace('\n', QChar(0x21b5));
}

} // namespace tw
