#include "model/formats/ldtk/level_update.h"

#include "model/formats/ldtk/layer_cells.h"
#include "model/formats/ldtk/ldtk_io.h"

#include <QVersionNumber>

namespace tw::formats {
namespace {

const Layer* topLayerNamed(const Level& level, const QString& name) {
    const auto found = std::ranges::find(level.layers, name, &Layer::name);
    return found == level.layers.end() ? nullptr : &*found;
}

/// What LDtk keeps of a layer in the project's definitions, or not at all.
auto fixedPartOf(const Layer& layer) {
    const bool holdsTiles = layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Group;
    return std::tuple(layer.name, holdsTiles ? LayerKind::Tiles : layer.kind, layer.className, layer.opacity,
                      layer.tint, layer.blendMode, layer.parallax, layer.properties);
}

bool holdsOnlyTiles(const Layer& layer) {
    return std::ranges::all_of(layer.children, [](const Layer& child) {
        return child.objects.isEmpty() && child.image.isNull() && child.properties.isEmpty() && holdsOnlyTiles(child);
    });
}

bool saysTheSameOfTiles(const Tileset& a, const Tileset& b) {
    const auto wordsOf = [](const auto& entry) {
        const Tile& tile = entry.second;
        return std::tuple(entry.first, tile.type, tile.properties.size(), tile.animation, tile.collision.has_value());
    };
    const auto hasSameProperties = [&b](const auto& entry) {
        return std::ranges::all_of(entry.second.properties, [&](const Property& property) {
            return b.tiles.at(entry.first).properties[property.name] == property.value;
        });
    };
    return a.properties == b.properties && a.wangSets == b.wangSets &&
           std::ranges::equal(a.tiles, b.tiles, {}, wordsOf, wordsOf) &&
           std::ranges::all_of(a.tiles, hasSameProperties);
}

/// What a field that was never set gives to games.
Value defaultOf(Node definition, const LdtkField& field) {
    Value given = definition["defaultOverride"]["params"].items().front().value();
    if (field.isArray)
        return Value::List();
    if (field.kind == LdtkField::Kind::Color && (!given.isNull() || !definition["canBeNull"].flag(true)))
        return QColor(QRgb(given.toInt())).name().toUpper();
    if (!given.isNull() || definition["canBeNull"].flag(true))
        return given.as<QString>() && field.kind == LdtkField::Kind::Tile ? Value() : given;
    switch (field.kind) {
    case LdtkField::Kind::Int:
    case LdtkField::Kind::Float: return 0;
    case LdtkField::Kind::Bool: return false;
    case LdtkField::Kind::String:
    case LdtkField::Kind::Multilines: return "";
    default: return {};
    }
}

} // namespace

/// One pass over one version of the level.
struct LevelUpdate::Walk {
    const Level& level;
    LdtkJson& json;
    QHash<ObjectId, LdtkPlace> places;
    std::map<QString, std::pair<Value::List, Value::List>> contents; ///< By entity: the old list, and the new.
    QStringList leftOut;

    void leaveOutIf(bool isLost, const QString& what) {
        if (isLost && !leftOut.contains(what))
            leftOut.append(what);
    }
};

LevelUpdate::LevelUpdate(LdtkFile& project, const LdtkFile::Entry& entry, Node content, const Level& base)
    : m_project(project), m_entry(entry), m_content(content), m_base(base) {}

LevelUpdate::Records LevelUpdate::recordsOf(const Level& level, LdtkJson& json) {
    Walk walk{level, json};
    compareWithBase(walk);
    nameEntities(walk);
    Records records{.header = headerOf(walk)};
    for (const Node instance : m_content["layerInstances"].items())
        records.layers.push_back(LdtkJson::onLines(layerOf(walk, instance)));
    for (const Node listed : m_project.root()["toc"].items()) {
        const auto& [references, data] = walk.contents[listed["identifier"].text()];
        Properties record{{"identifier", listed["identifier"].text()}};
        if (listed["instances"].hasItems() || !listed["instancesData"])
            record.append("instances", references);
        if (listed["instancesData"])
            record.append("instancesData", data);
        records.contents.push_back(LdtkJson::onLines(record));
    }
    records.leftOut = walk.leftOut;
    return records;
}

void LevelUpdate::compareWithBase(Walk& walk) const {
    const Level& level = walk.level;
    const auto placeOf = [](const Level& version) {
        const Properties& all = version.properties;
        return std::tuple(all[LdtkPrefix + "world"], all[LdtkPrefix + "worldX"], all[LdtkPrefix + "worldY"],
                          all[LdtkPrefix + "worldDepth"]);
    };
    walk.leaveOutIf(level.geometry != m_base.geometry, tr("the level's new size or grid"));
    walk.leaveOutIf(placeOf(level) != placeOf(m_base), tr("the level's new place in its world"));
    walk.leaveOutIf(!level.className.isEmpty() || level.generator != Generator(),
                    tr("the level's class and generator"));
    walk.leaveOutIf(!std::ranges::equal(level.layers, m_base.layers, {}, fixedPartOf, fixedPartOf) ||
                        !std::ranges::all_of(level.layers, holdsOnlyTiles),
                    tr("new, removed or changed layers, which LDtk defines for all levels at once"));
    for (const TilesetRef& used : level.tilesets)
        for (const TilesetRef& known : m_base.tilesets)
            if (used.tileset->name == known.tileset->name && !used.tileset->isCollection() &&
                used.tileset->tileSize == known.tileset->tileSize && used.tileset->columns == known.tileset->columns)
                walk.leaveOutIf(!saysTheSameOfTiles(*used.tileset, *known.tileset),
                                tr("the changes to the tileset “%1”").arg(used.tileset->name));
    const auto placesOf = [](const Layer* layer) {
        QList<QRectF> places;
        for (const Object& object : layer ? layer->objects : ObjectList())
            places.append({object.position + layer->offset, object.size});
        return places;
    };
    if (m_content["bgRelPath"])
        walk.leaveOutIf(placesOf(topLayerNamed(level, "background")) != placesOf(topLayerNamed(m_base, "background")),
                        tr("the changes to the background image"));
}

/// A copy of an entity gets an id of its own, and the same one at each save.
void LevelUpdate::nameEntities(Walk& walk) const {
    const QString levelIid = m_content["iid"].text();
    if (levelIid.isEmpty())
        return;
    QSet<QString> elsewhere;
    for (const LdtkFile::Entry& other : m_project.entries())
        if (&other != &m_entry)
            for (const Node layer : other.listed["layerInstances"].items())
                for (const Node entity : layer["entityInstances"].items())
                    elsewhere.insert(entity["iid"].text());
    QSet<QString> given;
    QSet<QString> known;
    forEachLayer(walk.level.layers, [&given](const Layer& layer) {
        for (const Object& object : layer.objects)
            given.insert(object.properties[LdtkPrefix + "iid"].toText());
    });
    for (const Node layer : m_content["layerInstances"].items())
        for (const Node entity : layer["entityInstances"].items())
            known.insert(entity["iid"].text());
    const QString worldIid = m_entry.world[m_entry.world["dummyWorldIid"] ? "dummyWorldIid" : "iid"].text();
    QSet<QString> taken;
    for (const Node instance : m_content["layerInstances"].items()) {
        const Layer* layer = topLayerNamed(walk.level, instance["__identifier"].text());
        for (const Object& object : layer ? layer->objects : ObjectList()) {
            QString iid = object.properties[LdtkPrefix + "iid"].toText();
            const bool isUsable = known.contains(iid) || (m_entry.file.isEmpty() && !elsewhere.contains(iid));
            const auto idOfCopy = [&] { return LdtkNames::iid(levelIid + iid + QString::number(object.id.value)); };
            const bool wasSavedAsCopy = known.contains(idOfCopy()) && !given.contains(idOfCopy());
            if (iid.isEmpty() || !isUsable || taken.contains(iid) || wasSavedAsCopy) {
                do
                    iid = idOfCopy();
                while (given.contains(iid));
            }
            taken.insert(iid);
            walk.places.insert(object.id, {iid, instance["iid"].text(), levelIid, worldIid});
        }
    }
}

Properties LevelUpdate::headerOf(Walk& walk) const {
    const Level& level = walk.level;
    const bool isNameValid = level.name == m_base.name || LdtkNames::isIdentifier(level.name);
    const bool isNameTaken = std::ranges::any_of(m_project.entries(), [&](const LdtkFile::Entry& other) {
        return &other != &m_entry && other.world.offset() == m_entry.world.offset() &&
               other.listed["identifier"].text() == level.name;
    });
    const bool takesName = isNameValid && (level.name == m_base.name || !isNameTaken);
    walk.leaveOutIf(
        !takesName,
        tr("the name “%1”, since a level needs one of its own, of Latin letters, digits and “_”").arg(level.name));
    const QString& name = takesName ? level.name : m_base.name;
    const Value color = level.background.isValid() ? Value(level.background.name().toUpper()) : Value();
    Properties header{{"identifier", name},
                      {"uid", m_content["uid"].value()},
                      {"__bgColor", color.isNull() ? m_project.root()["defaultLevelBgColor"].value() : color},
                      {"bgColor", color},
                      {"useAutoIdentifier", name == m_base.name && m_content["useAutoIdentifier"].flag()}};
    header.append("fieldInstances", fieldsOf(walk, level.properties, m_project.root()["defs"]["levelFields"]));
    return header;
}

Properties LevelUpdate::layerOf(Walk& walk, Node instance) const {
    const QString name = instance["__identifier"].text();
    const std::string_view type = instance["__type"].raw();
    // One that is gone is reported, and stays as it is.
    const Level& level = topLayerNamed(walk.level, name) ? walk.level : m_base;
    const Layer& layer = *topLayerNamed(level, name);
    const QString madeName = type == "IntGrid" ? tilesNameOf(name) : name;
    const Layer* made = topLayerNamed(level, madeName);
    Properties record{{"layerDefUid", instance["layerDefUid"].value()},
                      {"visible", layer.visible || (made && made->visible)}};
    qint64 misfits = 0;
    if (type == "Entities") {
        record.append("entityInstances", entitiesOf(walk, instance, layer));
    } else if (type == "Tiles") {
        const auto tiles = std::make_shared<const std::vector<LdtkTile>>(
            gridTilesOf(shownTilesOf(level, &layer), instance, m_project.definitions(), misfits));
        record.append("gridTiles", walk.json.recordsFrom(std::ssize(*tiles), [tiles](const auto& addItem) {
            for (const LdtkTile& tile : *tiles)
                addItem([&tile](Output& out) { tile.write(out); });
        }));
    } else if (made) {
        walk.leaveOutIf(shownTilesOf(level, made) != shownTilesOf(m_base, topLayerNamed(m_base, madeName)),
                        tr("what was painted on “%1”, whose tiles LDtk's rules place").arg(madeName));
    }
    if (type == "IntGrid") {
        std::vector<uint32_t> values =
            intGridOf(shownTilesOf(level, &layer), instance, m_project.definitions(), misfits);
        Value::List oldList; // Before 0.8 it was the only one, and it counts from 0.
        for (size_t at = 0; at < values.size() && instance["intGrid"]; ++at)
            if (values[at] != 0)
                oldList.emplace_back(Properties{{"coordId", qint64(at)}, {"v", qint64(values[at]) - 1}});
        if (instance["intGrid"])
            record.append("intGrid", oldList);
        if (instance["intGridCsv"])
            record.append("intGridCsv", walk.json.numbers(std::move(values)));
    }
    walk.leaveOutIf(misfits > 0, tr("tiles on “%1” that are turned, off its grid, or not its own").arg(name));
    return record;
}

Node LevelUpdate::entityNamed(const QString& identifier) const {
    for (const Node definition : m_project.root()["defs"]["entities"].items())
        if (definition["identifier"].text() == identifier)
            return definition;
    return {};
}

std::optional<QPoint> LevelUpdate::placeInWorld() const {
    if (m_entry.world["worldLayout"].raw().starts_with("Linear"))
        return std::nullopt;
    return QPoint(m_content["worldX"].integer(), m_content["worldY"].integer());
}

Value::List LevelUpdate::entitiesOf(Walk& walk, Node instance, const Layer& layer) const {
    const bool statesWorldPlaces =
        QVersionNumber::fromString(m_project.root()["jsonVersion"].text()) >= QVersionNumber(1, 3, 4);
    Value::List list;
    for (const Object& object : layer.objects) {
        const Node definition = entityNamed(object.type);
        walk.leaveOutIf(!definition,
                        tr("objects of the class “%1”, which the project does not define").arg(object.type));
        if (!definition)
            continue;
        const bool isPlain = object.name.isEmpty() && object.rotation == 0 && object.visible && object.opacity == 1 &&
                             object.tile.flips() == 0 && object.points.isEmpty() && !object.text && !object.source;
        walk.leaveOutIf(!isPlain, tr("the names, shapes, templates, rotation, flips and visibility of objects"));
        const LdtkPlace place = walk.places.value(object.id);
        const LdtkEntity entity{.identifier = object.type,
                                .iid = place.entity,
                                .definition = definition["uid"].integer(),
                                .pivot = {definition["pivotX"].number(), definition["pivotY"].number()},
                                .area = areaOf(walk.level, object).translated(layer.offset - totalOffsetOf(instance)),
                                .grid = gridSizeOf(instance),
                                .levelInWorld = statesWorldPlaces ? placeInWorld() : std::nullopt,
                                .tags = definition["tags"] ? definition["tags"].value() : Value::List(),
                                .tile = definition["tileRect"].value(),
                                .color = definition["color"].text(),
                                .fields = fieldsOf(walk, object.properties, definition["fieldDefs"])};
        list.emplace_back(entity.record());
        if (!definition["exportToToc"].flag())
            continue;
        Properties exported;
        auto field = entity.fields.begin();
        for (const Node each : definition["fieldDefs"].items()) {
            if (each["exportToToc"].flag())
                exported.append(each["identifier"].text(), field->members()["__value"]);
            ++field;
        }
        const Properties iids{{"worldIid", place.world},
                              {"levelIid", place.level},
                              {"layerIid", place.layer},
                              {"entityIid", place.entity}};
        const QPoint inWorld = entity.pixel() + placeInWorld().value_or(QPoint());
        walk.contents[object.type].first.emplace_back(iids);
        walk.contents[object.type].second.emplace_back(Properties{{"iids", iids},
                                                                  {"worldX", inWorld.x()},
                                                                  {"worldY", inWorld.y()},
                                                                  {"widPx", entity.size().width()},
                                                                  {"heiPx", entity.size().height()},
                                                                  {"fields", exported}});
    }
    return list;
}

bool LevelUpdate::fits(const Value& value, const LdtkField& field) const {
    using Kind = LdtkField::Kind;
    if (value.isNull())
        return true;
    switch (field.kind) {
    case Kind::Int: return value.type() == Value::Type::Int;
    case Kind::Float: return value.isNumeric();
    case Kind::Bool: return value.type() == Value::Type::Bool;
    case Kind::Color: return value.type() == Value::Type::Color;
    case Kind::Point: return value.members().contains("cx") && value.members().contains("cy");
    case Kind::Tile: return value.members().contains("tilesetUid");
    case Kind::EntityRef: return value.type() == Value::Type::Object || value.members().contains("entityIid");
    case Kind::String:
    case Kind::Multilines:
    case Kind::FilePath: return value.as<QString>() || value.as<FilePath>();
    case Kind::Enum: break;
    }
    const QString name = field.typeName.section('.', -1).remove('>');
    for (const char* list : {"enums", "externalEnums"})
        for (const Node definition : m_project.root()["defs"][list].items())
            if (definition["identifier"].text() == name)
                for (const Node choice : definition["values"].items())
                    if (choice["id"].text() == value.toText())
                        return true;
    return false;
}

/// One for each definition.
Value::List LevelUpdate::fieldsOf(Walk& walk, const Properties& properties, Node definitions) const {
    Value::List list;
    QSet<QString> defined;
    for (const Node definition : definitions.items()) {
        LdtkField field = LdtkField::ofType(definition["__type"].text());
        field.identifier = definition["identifier"].text();
        field.uid = definition["uid"].integer();
        defined.insert(field.identifier);
        const Value& value = properties[field.identifier];
        const auto fitsField = [&](const Value& item) { return fits(item, field); };
        const bool isRight =
            field.isArray ? (value.isNull() || value.as<Value::List>()) && std::ranges::all_of(value.items(), fitsField)
                          : fitsField(value);
        walk.leaveOutIf(!isRight, tr("a value of “%1” that is no %2").arg(field.identifier, field.typeName));
        Properties instance =
            field.instance(isRight ? value : Value(), {walk.places, m_project.definitions().folder()});
        if (value.isNull())
            instance.set("__value", defaultOf(definition, field));
        list.emplace_back(instance);
    }
    for (const Property& property : properties)
        walk.leaveOutIf(!defined.contains(property.name) && !property.name.startsWith(LdtkPrefix),
                        tr("the property “%1”, for which the project defines no field").arg(property.name));
    return list;
}

} // namespace tw::formats
