#pragma once

#include "model/level/ids.h"

#include <QColor>
#include <QList>
#include <QString>

#include <variant>
#include <vector>

namespace tw {

struct Property;
struct Value;

/// Named values in the order that they were given: custom properties, settings, a table row, a generator step.
/// Copies share their storage until one changes.
class Properties {
public:
    Properties();
    Properties(std::initializer_list<Property> list);
    Properties(const Properties&);
    Properties(Properties&&) noexcept;
    Properties& operator=(const Properties&);
    Properties& operator=(Properties&&) noexcept;
    ~Properties();

    bool contains(QAnyStringView name) const { return find(name) != nullptr; }
    const Value* find(QAnyStringView name) const;
    /// A null value when there is none of that name.
    const Value& operator[](QAnyStringView name) const;

    void set(const QString& name, Value value);
    /// For readers, which would otherwise search the list once for each entry.
    void append(QString name, Value value);
    void remove(QAnyStringView name);
    void reserve(qsizetype count);

    bool isEmpty() const;
    qsizetype size() const;
    const Property* begin() const;
    const Property* end() const;
    bool operator==(const Properties& other) const;

private:
    QList<Property> m_list;
};

/// An absolute path, or empty. Writers make it relative to the file that they write.
struct FilePath {
    QString path;
    bool operator==(const FilePath&) const = default;
};

/// Whatever a designer can store under a name: every type of Tiled's custom properties, and so all of JSON too.
struct Value {
    /// The index into `Data`, which value.cpp checks at compile time.
    enum class Type { Null, Text, Int, Number, Bool, Color, File, Object, Members, List };
    using List = std::vector<Value>;
    using Data =
        std::variant<std::monostate, QString, qint64, double, bool, QColor, FilePath, ObjectId, Properties, List>;

    Data data;
    /// The name of the user's enum or class: Tiled's `propertytype`.
    QString customType;

    Value() = default;
    Value(QString text) : data(std::move(text)) {}
    Value(const char* text) : data(QString::fromUtf8(text)) {}
    Value(int number) : data(qint64(number)) {}
    Value(qint64 number) : data(number) {}
    Value(double number) : data(number) {}
    Value(bool flag) : data(flag) {}
    Value(QColor color) : data(color) {}
    Value(FilePath file) : data(std::move(file)) {}
    Value(ObjectId object) : data(object) {}
    Value(Properties members) : data(std::move(members)) {}
    Value(List items) : data(std::move(items)) {}

    Type type() const { return Type(data.index()); }
    bool isNull() const { return type() == Type::Null; }
    bool isNumeric() const { return type() == Type::Int || type() == Type::Number; }

    template <typename T>
    const T* as() const {
        return std::get_if<T>(&data);
    }

    /// These give zero, false or nothing for a value of another type.
    double toNumber() const;
    qint64 toInt() const;
    bool toBool() const;
    const Properties& members() const;
    const List& items() const;
    /// Text as it is, and other simple values as a file would spell them.
    QString toText() const;

    bool operator==(const Value& other) const;
};

struct Property {
    QString name;
    Value value;
    bool operator==(const Property&) const = default;
};

} // namespace tw
