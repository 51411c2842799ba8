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

/// The values of an enum, each with its label, in the order in which they are offered.
template <typename Enum>
using Labelled = QList<std::pair<Enum, QString>>;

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

    /// One member of each item, as a subject of its own.
    template <typename Part, typename Owner>
    Subject<Part> part(Part Owner::*member) const {
        Subject<Part> inner{.change = [change = change, member](Level& level, const std::function<void(Part&)>& edit) {
            change(level, [&](Item& item) { edit(item.*member); });
        }};
        for (const Item* item : items)
            inner.items.push_back(&(item->*member));
        return inner;
    }

    /// A row for a member that is text, a number, a flag or a colour.
    template <typename Type, typename Owner>
    PropertyRow member(Field field, Type Owner::*member) const {
        if constexpr (std::is_same_v<Type, bool>)
            field.type = Field::Type::Bool;
        const auto get = [member](const Item& item) { return item.*member; };
        const auto set = [member](Item& item, const Value& value) {
            if constexpr (std::is_same_v<Type, int> || std::is_same_v<Type, double>)
                item.*member = Type(value.toNumber());
            else if (const Type* given = value.as<Type>())
                item.*member = *given;
        };
        return row(field, get, set);
    }

    /// A row for one side of a member that is a point or a size. `side` is such as &QPoint::rx.
    template <auto side, typename Pair, typename Owner>
    PropertyRow coordinate(const Field& field, Pair Owner::*member) const {
        const auto get = [member](const Item& item) {
            Pair copy = item.*member;
            return (copy.*side)();
        };
        const auto set = [member](Item& item, const Value& value) {
            Pair& pair = item.*member;
            (pair.*side)() = value.toNumber();
        };
        return row(field, get, set);
    }

    template <typename Enum, typename Owner>
    PropertyRow choice(Field field, Enum Owner::*member, const Labelled<Enum>& choices) const {
        field.type = Field::Type::Choice;
        for (const auto& [value, label] : choices)
            field.choices.append(label);
        const auto get = [member, choices](const Item& item) {
            for (const auto& [value, label] : choices)
                if (value == item.*member)
                    return label;
            return QString();
        };
        const auto set = [member, choices](Item& item, const Value& chosen) {
            for (const auto& [value, label] : choices)
                if (label == chosen.toText())
                    item.*member = value;
        };
        return row(field, get, set);
    }
};

} // namespace tw
