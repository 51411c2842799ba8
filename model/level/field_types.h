#pragma once

#include "model/level/field.h"

#include <span>

namespace tw {

/// All that differs between the types of fields.
struct FieldType {
    enum class Entry { Number, Flag, List, Text };

    Field::Type type;
    QStringView name; ///< As game.json spells it. Empty for Special, whose names come from the games.
    Entry entry;      ///< How forms and tables take its value.
    Value (*coerced)(const Field& field, const Value& value);
    /// For a value that is not null.
    QString (*fault)(const Field& field, const Value& value);
};

std::span<const FieldType> allFieldTypes();
const FieldType& fieldTypeOf(const Field& field);

} // namespace tw
