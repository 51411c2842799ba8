#include "model/edit/bulk/renames.h"

#include "model/edit/bulk/edit_refused.h"
#include "model/level/game_level.h"
#include "model/level/property_owners.h"

namespace tw {
namespace {

struct Renames {
    Q_DECLARE_TR_FUNCTIONS(Renames)
};

/// Calls `change` on `value` and on each value inside it, and adds up what that gives.
int changeValues(Value& value, const std::function<int(Value&)>& change) {
    int count = change(value);
    if (auto* items = std::get_if<Value::List>(&value.data))
        for (Value& item : *items)
            count += changeValues(item, change);
    if (auto* members = std::get_if<Properties>(&value.data)) {
        for (Property member : Properties(*members)) {
            const int inside = changeValues(member.value, change);
            if (inside > 0)
                members->set(member.name, member.value);
            count += inside;
        }
    }
    return count;
}

int changeValues(Properties& properties, const std::function<int(Value&)>& change) {
    Value all(properties);
    const int count = changeValues(all, change);
    if (count > 0)
        properties = all.members();
    return count;
}

template <typename Content>
int renamePropertyIn(Content& content, const Rename& rename) {
    const auto renameMember = [&rename](Value& value) {
        auto* members = std::get_if<Properties>(&value.data);
        if (!members || !members->contains(rename.from))
            return 0;
        if (!renameAmong(*members, rename))
            throw EditRefused(Renames::tr("“%1” cannot become “%2”, since something here has both properties")
                                  .arg(rename.from, rename.to));
        return 1;
    };
    int count = 0;
    if (rename.from != rename.to)
        forEachOwner(content,
                     [&](QString*, Properties& properties) { count += changeValues(properties, renameMember); });
    return count;
}

template <typename Content>
int renameClassIn(Content& content, const Rename& rename) {
    const auto renameText = [&rename](QString& name) {
        if (name != rename.from || name == rename.to)
            return 0;
        name = rename.to;
        return 1;
    };
    int count = 0;
    forEachOwner(content, [&](QString* className, Properties& properties) {
        count += className ? renameText(*className) : 0;
        count += changeValues(properties, [&renameText](Value& value) { return renameText(value.customType); });
    });
    return count;
}

void refuseGameField(const Level& level, const Rename& rename) {
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects)
            if (const ThingType* type = thingTypeOf(level, object.type); type && findById(type->fields, rename.from))
                throw EditRefused(Renames::tr("“%1” is a field of the game's “%2”, and cannot be renamed")
                                      .arg(rename.from, object.type));
    });
}

} // namespace

bool renameAmong(Properties& properties, const Rename& rename) {
    if (!properties.contains(rename.from) || properties.contains(rename.to))
        return false;
    Properties renamed;
    for (const Property& property : properties)
        renamed.append(property.name == rename.from ? rename.to : property.name, property.value);
    properties = renamed;
    return true;
}

int renameProperty(Level& level, const Rename& rename) {
    if (level.game)
        refuseGameField(level, rename);
    return renamePropertyIn(level, rename);
}

int renameProperty(Tileset& tileset, const Rename& rename) {
    return renamePropertyIn(tileset, rename);
}

int renameProperty(ObjectTemplate& source, const Rename& rename) {
    return renamePropertyIn(source, rename);
}

int renameClass(Level& level, const Rename& rename) {
    const int count = renameClassIn(level, rename);
    if (count > 0)
        completeFromGame(level); // A thing of another kind has other fields.
    return count;
}

int renameClass(Tileset& tileset, const Rename& rename) {
    return renameClassIn(tileset, rename);
}

int renameClass(ObjectTemplate& source, const Rename& rename) {
    return renameClassIn(source, rename);
}

} // namespace tw
