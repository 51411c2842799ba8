#include "model/formats/batch/file_links.h"

namespace tw {
namespace {

class Redirection {
public:
    explicit Redirection(const std::function<QString(const QString&)>& target) : m_target(target) {}

    void apply(Level& level) const {
        apply(level.properties);
        forEachLayer(level.layers, [this](Layer& layer) { apply(layer); });
        for (TilesetRef& used : level.tilesets) {
            if (!used.tileset->source.isEmpty())
                continue;
            Tileset changed = *used.tileset;
            apply(changed);
            if (changed != *used.tileset)
                used.tileset = std::make_shared<const Tileset>(std::move(changed));
        }
    }

private:
    static bool holdsLink(const Value& value) {
        return value.as<FilePath>() || std::ranges::any_of(value.items(), holdsLink) || holdLink(value.members());
    }
    static bool holdLink(const Properties& properties) {
        return std::ranges::any_of(properties, holdsLink, &Property::value);
    }

    void apply(Value& value) const {
        if (auto* file = std::get_if<FilePath>(&value.data)) {
            file->path = file->path.isEmpty() ? file->path : m_target(file->path);
        } else if (auto* members = std::get_if<Properties>(&value.data)) {
            apply(*members);
        } else if (auto* items = std::get_if<Value::List>(&value.data)) {
            for (Value& item : *items)
                apply(item);
        }
    }

    void apply(Properties& properties) const {
        if (!holdLink(properties))
            return;
        Properties changed;
        for (Property property : properties) {
            apply(property.value);
            changed.append(property.name, property.value);
        }
        properties = changed;
    }

    void apply(Layer& layer) const {
        apply(layer.properties);
        if (std::ranges::any_of(layer.objects, holdLink, &Object::properties))
            layer.objects.changeEach([this](Object& object) { apply(object.properties); });
    }

    void apply(Tileset& tileset) const {
        apply(tileset.properties);
        for (auto& [id, tile] : tileset.tiles) {
            apply(tile.properties);
            if (tile.collision)
                apply(*tile.collision);
        }
        for (WangSet& set : tileset.wangSets) {
            apply(set.properties);
            for (WangColor& color : set.colors)
                apply(color.properties);
        }
    }

    const std::function<QString(const QString&)>& m_target;
};

} // namespace

void redirectFileLinks(Level& level, const std::function<QString(const QString& path)>& target) {
    Redirection(target).apply(level);
}

} // namespace tw
