#pragma once

#include "model/level/field.h"
#include "model/level/level.h"

namespace tw {

/// One line of a properties panel, with the edits that it offers. What it does not offer is null.
struct PropertyRow {
    Field field;
    Value value;
    bool mixed = false;     ///< The selected items differ here.
    bool inherited = false; ///< From a template.
    QString fault;
    QString holder; ///< The file that holds this row and those under it, where that is not the document's.
    std::function<void(Level&, const Value&)> set;
    std::function<void(Level&)> remove;
    std::function<void(Level&, const QString& name)> rename;
    std::function<void(Level&, const QString& name, const Value&)> add;
    std::vector<PropertyRow> children;
};

using PropertyRows = std::vector<PropertyRow>;

PropertyRow groupRow(const QString& label, PropertyRows children);
Field wholeField(const QString& label, double minimum, double maximum, const QString& unit = {});
Field numberField(const QString& label, const QString& unit = {});
Field fractionField(const QString& label);

/// The items whose properties are shown together, and the way to change them all.
template <typename Item>
struct Subject {
    using Change = std::function<void(Item&)>;

    std::vector<const Item*> items;
    std::function<void(Level&, const Change&)> change;

    template <typename Get>
    PropertyRow shown(const Field& field, Get get) const {
        const Value value = get(*items.front());
        return {.field = field, .value = value, .mixed = std::ranges::any_of(items, [&](const Item* item) {
                                                    return Value(get(*item)) != value;
                                                })};
    }

    template <typename Get, typename Set>
    PropertyRow row(const Field& field, Get get, Set set) const {
        PropertyRow row = shown(field, get);
        row.set = [change = change, set](Level& level, const Value& value) {
            change(level, [&](Item& item) { set(item, value); });
        };
        return row;
    }

    /// A row for the member that `reach(item)` refers to: text, a number, a flag, a colour or an enum.
    template <typename Reach>
    PropertyRow member(Field field, Reach reach) const {
        using Type = std::remove_cvref_t<std::invoke_result_t<Reach, Item&>>;
        if constexpr (std::is_same_v<Type, bool>)
            field.type = Field::Type::Bool;
        if constexpr (std::is_enum_v<Type>)
            field.type = Field::Type::Choice;
        const auto get = [reach, choices = field.choices](const Item& item) {
            const Type& own = std::invoke(reach, const_cast<Item&>(item));
            if constexpr (std::is_enum_v<Type>)
                return Value(choices.value(int(own)));
            else
                return Value(own);
        };
        const auto set = [reach, choices = field.choices](Item& item, const Value& value) {
            Type& own = std::invoke(reach, item);
            if constexpr (std::is_enum_v<Type>)
                own = Type(choices.indexOf(value.toText()));
            else if constexpr (std::is_same_v<Type, int> || std::is_same_v<Type, double>)
                own = Type(value.toNumber());
            else if (const Type* given = value.as<Type>())
                own = *given;
        };
        return row(field, get, set);
    }
};

} // namespace tw
