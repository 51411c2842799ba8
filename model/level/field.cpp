#include "model/level/field.h"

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

} // namespace

Value Field::coerced(const Value& value) const {
    const QString* text = value.as<QString>();
    if (text && type != Type::Text && text->trimmed().isEmpty())
        return {};
    switch (type) {
    case Type::Int:
    case Type::Number: {
        if (type == Type::Int && value.type() == Value::Type::Int)
            return value;
        bool isNumber = value.isNumeric();
        const double number = text ? narrowed(*text).toDouble(&isNumber) : value.toNumber();
        if (!isNumber || !std::isfinite(number))
            return value;
        const bool isWhole = number == std::trunc(number) && std::abs(number) < 9e15;
        return type == Type::Int && isWhole ? Value(qint64(number)) : Value(number);
    }
    case Type::Bool: {
        const QString word = value.toText().trimmed().toLower();
        if (word == u"true" || word == u"yes" || word == u"1")
            return true;
        return word == u"false" || word == u"no" || word == u"0" ? Value(false) : value;
    }
    case Type::Choice:
        for (const QString& choice : choices)
            if (value.toText().trimmed().compare(choice, Qt::CaseInsensitive) == 0)
                return choice;
        return value;
    case Type::Text:
    case Type::Row:
    case Type::Shape: break;
    }
    return value.isNumeric() ? Value(value.toText()) : value;
}

QString Field::fault(const Value& value) const {
    if (value.isNull())
        return optional ? QString() : tr("needs a value");
    switch (type) {
    case Type::Int:
    case Type::Number:
        if (!value.isNumeric())
            return tr("must be a number, not “%1”").arg(value.toText());
        if (type == Type::Int && value.type() != Value::Type::Int)
            return tr("must be a whole number, not %1").arg(value.toText());
        if (minimum && value.toNumber() < *minimum)
            return tr("must be at least %1, not %2").arg(Value(*minimum).toText(), value.toText());
        if (maximum && value.toNumber() > *maximum)
            return tr("must be at most %1, not %2").arg(Value(*maximum).toText(), value.toText());
        return {};
    case Type::Bool: return value.as<bool>() ? QString() : tr("must be true or false, not “%1”").arg(value.toText());
    case Type::Choice:
        return choices.contains(value.toText())
                   ? QString()
                   : tr("must be one of %1, not “%2”").arg(choices.join(", "), value.toText());
    case Type::Text:
    case Type::Row:
    case Type::Shape: break;
    }
    return value.as<QString>() ? QString() : tr("must be text");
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
