#include "model/level/value.h"

#include <QLocale>

#include <algorithm>

namespace tw {
namespace {

template <Value::Type type, typename Stored>
constexpr bool IsStoredAs = std::is_same_v<std::variant_alternative_t<size_t(type), Value::Data>, Stored>;

static_assert(IsStoredAs<Value::Type::Null, std::monostate> && IsStoredAs<Value::Type::Text, QString> &&
              IsStoredAs<Value::Type::Int, qint64> && IsStoredAs<Value::Type::Number, double> &&
              IsStoredAs<Value::Type::Bool, bool> && IsStoredAs<Value::Type::Color, QColor> &&
              IsStoredAs<Value::Type::File, FilePath> && IsStoredAs<Value::Type::Object, ObjectId> &&
              IsStoredAs<Value::Type::Members, Properties> && IsStoredAs<Value::Type::List, Value::List>);

} // namespace

Properties::Properties() = default;
Properties::Properties(std::initializer_list<Property> list) : m_list(list) {}
Properties::Properties(const Properties&) = default;
Properties::Properties(Properties&&) noexcept = default;
Properties& Properties::operator=(const Properties&) = default;
Properties& Properties::operator=(Properties&&) noexcept = default;
Properties::~Properties() = default;

const Value* Properties::find(QAnyStringView name) const {
    for (const Property& property : m_list)
        if (QAnyStringView(property.name) == name)
            return &property.value;
    return nullptr;
}

const Value& Properties::operator[](QAnyStringView name) const {
    static const Value null;
    const Value* found = find(name);
    return found ? *found : null;
}

void Properties::set(const QString& name, Value value) {
    const auto* found = std::ranges::find(*this, name, &Property::name);
    if (found == end())
        append(name, std::move(value));
    else if (found->value != value)
        m_list[found - begin()].value = std::move(value);
}

void Properties::append(QString name, Value value) {
    m_list.append({std::move(name), std::move(value)});
}

void Properties::remove(QAnyStringView name) {
    m_list.removeIf([name](const Property& property) { return QAnyStringView(property.name) == name; });
}

void Properties::reserve(qsizetype count) {
    m_list.reserve(count);
}

bool Properties::isEmpty() const {
    return m_list.isEmpty();
}

qsizetype Properties::size() const {
    return m_list.size();
}

const Property* Properties::begin() const {
    return m_list.constData();
}

const Property* Properties::end() const {
    return begin() + size();
}

bool Properties::operator==(const Properties& other) const {
    return m_list == other.m_list;
}

double Value::toNumber() const {
    if (const auto* whole = as<qint64>())
        return double(*whole);
    return as<double>() ? *as<double>() : 0;
}

qint64 Value::toInt() const {
    constexpr double limit = 9e18;
    return as<qint64>() ? *as<qint64>() : qRound64(qBound(-limit, toNumber(), limit));
}

bool Value::toBool() const {
    return as<bool>() && *as<bool>();
}

const Properties& Value::members() const {
    static const Properties none;
    return as<Properties>() ? *as<Properties>() : none;
}

const Value::List& Value::items() const {
    static const List none;
    return as<List>() ? *as<List>() : none;
}

QString Value::toText() const {
    switch (type()) {
    case Type::Text: return *as<QString>();
    case Type::Int: return QString::number(toInt());
    case Type::Number: return QString::number(toNumber(), 'f', QLocale::FloatingPointShortest);
    case Type::Bool: return toBool() ? QStringLiteral("true") : QStringLiteral("false");
    case Type::Color: return as<QColor>()->isValid() ? as<QColor>()->name(QColor::HexArgb) : QString();
    case Type::File: return as<FilePath>()->path;
    case Type::Object: return QString::number(as<ObjectId>()->value);
    case Type::Null:
    case Type::Members:
    case Type::List: break;
    }
    return {};
}

bool Value::operator==(const Value& other) const {
    return data == other.data && customType == other.customType;
}

} // namespace tw
