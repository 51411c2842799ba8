#include "model/level/field.h"

#include "model/level/field_types.h"

namespace tw {

bool Field::isNumeric() const {
    return fieldTypeOf(*this).entry == FieldType::Entry::Number;
}

bool Field::isListed() const {
    return fieldTypeOf(*this).entry == FieldType::Entry::List;
}

Value Field::coerced(const Value& value) const {
    const QString* text = value.as<QString>();
    if (text && type != Type::Text && text->trimmed().isEmpty())
        return {};
    return fieldTypeOf(*this).coerced(*this, value);
}

QString Field::fault(const Value& value) const {
    if (value.isNull())
        return optional ? QString() : tr("needs a value");
    return fieldTypeOf(*this).fault(*this, value);
}

QString Field::sentenceOf(const QString& fault) const {
    //: A field's label and what is wrong with it, such as "Count" and "needs a value".
    return tr("%1 %2").arg(label, fault);
}

Properties completed(const Properties& given, const Fields& fields, const Properties& fallback) {
    Properties whole;
    whole.reserve(qsizetype(fields.size()));
    for (const Field& field : fields) {
        Value value = field.coerced(given[field.id]);
        if (value.isNull())
            value = fallback.contains(field.id) ? fallback[field.id] : field.defaultValue;
        if (!value.isNull())
            whole.append(field.id, std::move(value));
    }
    for (const Property& property : given)
        if (!findById(fields, property.name))
            whole.append(property.name, property.value);
    return whole;
}

} // namespace tw
