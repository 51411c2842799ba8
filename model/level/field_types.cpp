#include "model/level/field_types.h"

#include <cmath>

namespace tw {
namespace {

/// East Asian input methods type full-width digits. Unicode's own folding would also read “10²” as 102.
QString narrowed(QString text) {
    for (QChar& letter : text)
        if (letter >= u'！' && letter <= u'～')
            letter = QChar(letter.unicode() - u'！' + u'!');
    return text;
}

Value asNumber(const Field& /*field*/, const Value& value) {
    const QString* text = value.as<QString>();
    if (!text)
        return value.isNumeric() ? Value(value.toNumber()) : value;
    bool isNumber = false;
    const double number = narrowed(*text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? Value(number) : value;
}

Value asWholeNumber(const Field& field, const Value& value) {
    if (value.as<qint64>())
        return value;
    const Value converted = asNumber(field, value);
    const double* number = converted.as<double>();
    const bool isWhole = number && *number == std::trunc(*number) && std::abs(*number) < 9e15;
    return isWhole ? Value(qint64(*number)) : converted;
}

Value asFlag(const Field& /*field*/, const Value& value) {
    const QString word = value.toText().trimmed().toLower();
    if (word == u"true" || word == u"yes" || word == u"1")
        return true;
    return word == u"false" || word == u"no" || word == u"0" ? Value(false) : value;
}

Value asChoice(const Field& field, const Value& value) {
    for (const QString& choice : field.choices)
        if (value.toText().trimmed().compare(choice, Qt::CaseInsensitive) == 0)
            return choice;
    return value;
}

Value asText(const Field& /*field*/, const Value& value) {
    return value.isNumeric() ? Value(value.toText()) : value;
}

QString faultOfNumber(const Field& field, const Value& value) {
    if (!value.isNumeric())
        return Field::tr("must be a number, not “%1”").arg(value.toText());
    if (field.minimum && value.toNumber() < *field.minimum)
        return Field::tr("must be at least %1, not %2").arg(Value(*field.minimum).toText(), value.toText());
    if (field.maximum && value.toNumber() > *field.maximum)
        return Field::tr("must be at most %1, not %2").arg(Value(*field.maximum).toText(), value.toText());
    return {};
}

QString faultOfWholeNumber(const Field& field, const Value& value) {
    if (value.as<double>())
        return Field::tr("must be a whole number, not %1").arg(value.toText());
    return faultOfNumber(field, value);
}

QString faultOfFlag(const Field& /*field*/, const Value& value) {
    return value.as<bool>() ? QString() : Field::tr("must be true or false, not “%1”").arg(value.toText());
}

QString faultOfChoice(const Field& field, const Value& value) {
    if (field.choices.contains(value.toText()))
        return {};
    return Field::tr("must be one of %1, not “%2”").arg(field.choices.join(", "), value.toText());
}

QString faultOfText(const Field& /*field*/, const Value& value) {
    return value.as<QString>() ? QString() : Field::tr("must be text");
}

constexpr FieldType FieldTypes[] = {
    {Field::Type::Int, u"int", FieldType::Entry::Number, asWholeNumber, faultOfWholeNumber},
    {Field::Type::Number, u"number", FieldType::Entry::Number, asNumber, faultOfNumber},
    {Field::Type::Bool, u"bool", FieldType::Entry::Flag, asFlag, faultOfFlag},
    {Field::Type::Text, u"text", FieldType::Entry::Text, asText, faultOfText},
    {Field::Type::Choice, u"choice", FieldType::Entry::List, asChoice, faultOfChoice},
    {Field::Type::Row, u"row", FieldType::Entry::List, asText, faultOfText},
    {Field::Type::Special, {}, FieldType::Entry::Text, asText, faultOfText},
};

} // namespace

std::span<const FieldType> allFieldTypes() {
    return FieldTypes;
}

const FieldType& fieldTypeOf(const Field& field) {
    return *std::ranges::find(FieldTypes, field.type, &FieldType::type);
}

} // namespace tw
