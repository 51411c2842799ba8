#pragma once

#include "model/level/value.h"

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

#include <optional>

namespace tw {

/// One typed setting, table column or object field. Forms, table editors and checks all follow from these.
struct Field {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    /// Each has its FieldType in field_types.cpp.
    enum class Type {
        Int,
        Number,
        Bool,
        Text,
        Choice,  ///< One of `choices`.
        Row,     ///< The key of a row in the level's table `table`.
        Special, ///< Text in a notation of a game's own, which that game checks and draws.
    };

    QString id;
    QString label;
    QString help;
    QString unit;
    QString singularUnit; ///< For exactly 1, where the word differs.
    Type type = Type::Text;
    Value defaultValue;
    bool optional = false; ///< May be left empty.
    bool counts = false;   ///< Of an object: left out, it is the object's place among those of its type.
    std::optional<double> minimum;
    std::optional<double> maximum;
    QStringList choices;
    QString table;
    QString specialType;                 ///< The name by which a Special field's game knows it.
    QHash<QString, QString> valueLabels; ///< Words in the present language that are shown for some values.

    bool isNumeric() const;
    /// Whether its value is picked from a list.
    bool isListed() const;
    QString labelOf(const QString& value) const { return valueLabels.value(value, value); }
    /// The value in this field's type where nothing is lost by that, such as 2.0 or "2" for an Int; else as it is.
    Value coerced(const Value& value) const;
    /// Why the value does not fit, or nothing. Whether a Row exists is the level's to say.
    QString fault(const Value& value) const;
    /// A fault as a whole sentence, such as "Count needs a value".
    QString sentenceOf(const QString& fault) const;
};

using Fields = std::vector<Field>;

/// The entry whose `id` is `id`, or null.
template <typename List>
const typename List::value_type* findById(const List& list, QAnyStringView id) {
    for (const auto& entry : list)
        if (QAnyStringView(entry.id) == id)
            return &entry;
    return nullptr;
}

/// `given` with every field spelled out, in the fields' order, and then whatever else it held. What is left out comes
/// from `fallback`, or else from the field's default.
Properties completed(const Properties& given, const Fields& fields, const Properties& fallback = {});

} // namespace tw
