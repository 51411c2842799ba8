#include "model/exports/batch/file_links.h"

#include "model/level/property_owners.h"

namespace tw {
namespace {

using LinkTarget = std::function<QString(const QString&)>;

bool holdsLinks(const Properties& properties);

bool holdsLink(const Value& value) {
    if (const Properties* members = value.as<Properties>())
        return holdsLinks(*members);
    if (const Value::List* items = value.as<Value::List>())
        return std::ranges::any_of(*items, holdsLink);
    return value.as<FilePath>() != nullptr;
}

bool holdsLinks(const Properties& properties) {
    return std::ranges::any_of(properties, holdsLink, &Property::value);
}

void redirect(Properties& properties, const LinkTarget& target);

void redirect(Value& value, const LinkTarget& target) {
    if (auto* file = std::get_if<FilePath>(&value.data)) {
        file->path = file->path.isEmpty() ? file->path : target(file->path);
    } else if (auto* members = std::get_if<Properties>(&value.data)) {
        redirect(*members, target);
    } else if (auto* items = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *items)
            redirect(item, target);
    }
}

void redirect(Properties& properties, const LinkTarget& target) {
    if (!holdsLinks(properties))
        return;
    Properties changed;
    for (Property property : properties) {
        redirect(property.value, target);
        changed.append(property.name, property.value);
    }
    properties = changed;
}

} // namespace

void redirectFileLinks(Level& level, const std::function<QString(const QString& path)>& target) {
    const auto visit = [&target](QString*, Properties& properties) { redirect(properties, target); };
    forEachOwner(level, visit, [](const Object& object) { return holdsLinks(object.properties); });
}

} // namespace tw
