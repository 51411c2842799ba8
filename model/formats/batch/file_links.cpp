#include "model/formats/batch/file_links.h"

#include "model/level/property_owners.h"

namespace tw {
namespace {

using LinkTarget = std::function<QString(const QString&)>;

bool holdsLink(const Value& value) {
    return value.as<FilePath>() || std::ranges::any_of(value.items(), holdsLink) ||
           std::ranges::any_of(value.members(), holdsLink, &Property::value);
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
    if (std::ranges::none_of(properties, holdsLink, &Property::value))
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
    forEachOwner(level, [&target](QString*, Properties& properties) { redirect(properties, target); });
}

} // namespace tw
