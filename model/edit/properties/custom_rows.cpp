#include "model/edit/properties/custom_rows.h"

#include "model/edit/bulk/renames.h"
#include "model/edit/tables/table_edits.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

/// Runs a change on one value, wherever it lies.
using ValueAccess = std::function<void(Level&, const std::function<void(Value&)>&)>;
using MembersAccess = decltype(Subject<Properties>::change);

PropertyRow namedRow(const QString& name, const Value& value, const MembersAccess& members);

PropertyRow valueRow(const QString& label, const Value& value, const ValueAccess& access) {
    static const std::map<Value::Type, Field::Type> editors{{Value::Type::Int, Field::Type::Int},
                                                            {Value::Type::Number, Field::Type::Number},
                                                            {Value::Type::Bool, Field::Type::Bool}};
    const auto editor = editors.find(value.type());
    PropertyRow row{.field = {.label = label,
                              .help = value.customType,
                              .type = editor == editors.end() ? Field::Type::Text : editor->second},
                    .value = value};
    if (value.type() == Value::Type::Members) {
        const MembersAccess members = [access](Level& level, const Subject<Properties>::Change& change) {
            access(level, [&change](Value& whole) {
                if (auto* inside = std::get_if<Properties>(&whole.data))
                    change(*inside);
            });
        };
        for (const Property& member : value.members())
            row.children.push_back(namedRow(member.name, member.value, members));
        row.add = [members](Level& level, const QString& name, const Value& added) {
            members(level, [&](Properties& all) { all.set(name, added); });
        };
    } else if (value.type() == Value::Type::List) {
        const auto onItems = [access](Level& level, size_t needed, const std::function<void(Value::List&)>& change) {
            access(level, [&](Value& whole) {
                if (auto* items = std::get_if<Value::List>(&whole.data); items && items->size() >= needed)
                    change(*items);
            });
        };
        for (const Value& item : value.items()) {
            const size_t at = row.children.size();
            row.children.push_back(valueRow(QString::number(at + 1), item, [=](Level& level, const auto& change) {
                onItems(level, at + 1, [&](Value::List& items) { change(items[at]); });
            }));
            row.children.back().remove = [=](Level& level) {
                onItems(level, at + 1, [at](Value::List& items) { items.erase(items.begin() + qsizetype(at)); });
            };
        }
        row.add = [onItems](Level& level, const QString&, const Value& added) {
            onItems(level, 0, [&added](Value::List& items) { items.push_back(added); });
        };
    } else {
        row.set = [access](Level& level, const Value& next) {
            access(level, [&next](Value& own) { own.data = next.data; });
        };
    }
    return row;
}

PropertyRow namedRow(const QString& name, const Value& value, const MembersAccess& members) {
    // An item that lacks the property starts from the value that is shown.
    PropertyRow row = valueRow(name, value, [=](Level& level, const auto& change) {
        members(level, [&](Properties& all) {
            Value own = all.contains(name) ? all[name] : value;
            change(own);
            all.set(name, own);
        });
    });
    row.remove = [=](Level& level) { members(level, [&name](Properties& all) { all.remove(name); }); };
    row.rename = [=](Level& level, const QString& next) {
        members(level, [&](Properties& all) { renameAmong(all, {name, next}); });
    };
    return row;
}

} // namespace

PropertyRow customRows(const Subject<Properties>& subject, const Properties& inherited, const Fields& skipped) {
    PropertyRow group = groupRow(Field::tr("Custom properties"), {});
    QSet<QString> seen;
    const auto addRows = [&](const Properties& properties, bool areInherited) {
        for (const Property& property : properties) {
            if (seen.contains(property.name) || findById(skipped, property.name))
                continue;
            seen.insert(property.name);
            PropertyRow row = namedRow(property.name, property.value, subject.change);
            row.inherited = areInherited;
            row.mixed = !areInherited && std::ranges::any_of(subject.items, [&](const Properties* other) {
                return (*other)[property.name] != property.value;
            });
            group.children.push_back(std::move(row));
        }
    };
    for (const Properties* properties : subject.items)
        addRows(*properties, false);
    addRows(inherited, true);
    group.add = [change = subject.change](Level& level, const QString& name, const Value& value) {
        change(level, [&](Properties& all) {
            if (!all.contains(name))
                all.append(name, value);
        });
    };
    return group;
}

PropertyRows fieldRows(const Level& level, const Subject<Properties>& subject, const Fields& fields) {
    PropertyRows rows;
    for (const Field& field : fields) {
        const auto get = [&field](const Properties& all) { return all[field.id]; };
        const auto set = [fields, id = field.id](Properties& all, const Value& value) {
            all.set(id, value);
            all = completed(all, fields);
        };
        rows.push_back(subject.row(withChoices(level, field), get, set));
        rows.back().fault = faultIn(level, field, rows.back().value);
    }
    return rows;
}

} // namespace tw
