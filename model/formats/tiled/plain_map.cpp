#include "model/formats/tiled/plain_map.h"

#include "model/formats/art/sheets.h"
#include "model/formats/level_file/game_data.h"
#include "model/formats/level_file/rows.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"

namespace tw::formats {
namespace {

const QString GameKey = QStringLiteral("tilewright.game");
const QString GameFileKey = QStringLiteral("tilewright.gameFile");
const QString NameKey = QStringLiteral("tilewright.name");
const QString SettingKey = QStringLiteral("tilewright.settings.");
const QString TableKey = QStringLiteral("tilewright.tables.");
const QString GeneratedKey = QStringLiteral("tilewright.generated");
/// A JSON record of all that nobody would edit in Tiled.
const QString DataKey = QStringLiteral("tilewright.data");

void addData(Properties& properties, const std::function<void(BraceEmitter&)>& write) {
    const QString text = jsonText([&write](BraceEmitter& out) {
        out.openRecord({}, Emitter::Layout::Inline);
        write(out);
        out.close();
    });
    if (text != u"{}")
        properties.set(DataKey, text);
}

/// Whether Tiled gives the setting back as it was. Its whole numbers have 32 bits.
bool survivesTiled(const Level& level, const Property& setting) {
    const Field* field = level.game ? findById(level.game->settings, setting.name) : nullptr;
    return field && field->fault(setting.value).isEmpty() && std::abs(setting.value.toNumber()) < INT_MAX;
}

void carryGameData(Level& map, const Level& level) {
    if (level.game)
        map.properties.set(GameKey, level.game->id);
    if (level.game && !level.game->isBuiltIn())
        map.properties.set(GameFileKey, FilePath{level.game->path});
    if (!level.name.isEmpty())
        map.properties.set(NameKey, level.name);
    Level rest;
    for (const Property& setting : level.settings) {
        if (survivesTiled(level, setting))
            map.properties.set(SettingKey + setting.name, setting.value);
        else
            rest.settings.append(setting.name, setting.value);
    }
    for (const Table& table : level.tables)
        map.properties.set(TableKey + table.id, jsonText([&](BraceEmitter& out) { writeRows(out, level, table); }));
    addData(map.properties, [&](BraceEmitter& out) {
        writeSettings(out, rest);
        writeGenerator(out, level.generator);
        out.members(level.unknown);
    });
}

Value takeProperty(Properties& properties, const QString& name) {
    Value value = properties[name];
    if (!value.isNull())
        properties.remove(name);
    return value;
}

/// Calls `read` on the JSON in a property, if there is one, and takes the property away.
void takeJson(Properties& properties, const QString& name, const ReadJob& job, const std::function<void(Node)>& read) {
    if (const QString text = takeProperty(properties, name).toText(); !text.isEmpty()) {
        const QString place = Node::tr("%1, property “%2”").arg(job.path, name);
        read(Tree(Source(text.toUtf8(), place), Tree::Syntax::Json).root());
    }
}

bool isCarried(const Property& property) {
    constexpr QStringView prefix = u"tilewright.";
    return property.name.size() > prefix.size() && property.name.startsWith(prefix);
}

void restoreGameData(Level& level, Node root, const ReadJob& job) {
    takeJson(level.properties, DataKey, job, [&level](Node data) {
        readGameData(data.record(), level);
        level.unknown = data.unasked();
    });
    level.name = takeProperty(level.properties, NameKey).toText();
    if (const QString id = takeProperty(level.properties, GameKey).toText(); !id.isEmpty())
        level.game = findGame(id, takeProperty(level.properties, GameFileKey).toText(), job.games, job.folder.path(),
                              [root](const QString& reason) { root.fail(reason); });
    for (const Property& property : Properties(level.properties)) {
        if (property.name.startsWith(SettingKey))
            level.settings.set(property.name.sliced(SettingKey.size()), takeProperty(level.properties, property.name));
        else if (property.name.startsWith(TableKey))
            takeJson(level.properties, property.name, job, [&](Node rows) {
                level.tables.append({property.name.sliced(TableKey.size()), readRows(rows)});
            });
    }
}

} // namespace

Level asPlainMap(const Level& level, const WriteJob& job) {
    Level map = level;
    map.game = nullptr;
    carryGameData(map, level);
    const bool keepsMarks = level.game || !level.generator.steps.isEmpty(); // They mean nothing otherwise.
    forEachLayer(map.layers, [&](Layer& layer) {
        addData(layer.properties, [&](BraceEmitter& out) {
            if (keepsMarks)
                writeHandMade(out, layer.handMade, level.geometry);
            out.members(layer.unknown);
        });
        if (std::ranges::any_of(layer.objects, [](const Object& o) { return o.generated || !o.unknown.isEmpty(); }))
            layer.objects.changeEach([](Object& object) {
                if (object.generated)
                    object.properties.set(GeneratedKey, true);
                if (!object.unknown.isEmpty())
                    addData(object.properties, [&object](BraceEmitter& out) { out.members(object.unknown); });
            });
    });
    if (level.game)
        addGameArt(map, level, job);
    return map;
}

void restoreFromPlainMap(Level& level, Node root, const ReadJob& job) {
    // The end of our properties' prefix, whose first letter is rare enough for a quick search.
    if (root.source().text().find("wright.") == std::string_view::npos)
        return;
    restoreGameData(level, root, job);
    QStringList noWarnings;
    TiledReader limits(job.folder, job.linked, noWarnings);
    forEachLayer(level.layers, [&](Layer& layer) {
        takeJson(layer.properties, DataKey, job, [&](Node data) {
            // The map may have been resized since, so the rows need not fit.
            layer.handMade = RowReader(limits, {}, Renumbering()).readHandMade(data.record());
            layer.unknown = data.unasked();
        });
        if (std::ranges::any_of(layer.objects,
                                [](const Object& o) { return std::ranges::any_of(o.properties, isCarried); }))
            layer.objects.changeEach([&job](Object& object) {
                object.generated = takeProperty(object.properties, GeneratedKey).toBool();
                takeJson(object.properties, DataKey, job,
                         [&object](Node data) { object.unknown = data.record().unasked(); });
            });
    });
    if (level.game) {
        removeGameArt(level, root);
        completeFromGame(level);
    }
}

void embedTilesets(Level& level) {
    for (TilesetRef& ref : level.tilesets) {
        if (ref.tileset->origin != Tileset::Origin::External)
            continue;
        Tileset set = *ref.tileset;
        set.origin = Tileset::Origin::Embedded;
        set.source.clear();
        set.exportTarget.clear();
        set.exportFormat.clear();
        ref.tileset = std::make_shared<const Tileset>(std::move(set));
    }
}

void closeGapsBetweenTilesets(Level& level) {
    const std::vector<TilesetRef> before = level.tilesets;
    uint32_t next = 1;
    for (size_t at = 0; at < before.size(); ++at) {
        const bool isLast = at + 1 == before.size();
        const bool isMissing = before[at].tileset->origin == Tileset::Origin::Missing;
        level.tilesets[at].firstGid = next;
        next += isMissing && !isLast ? before[at + 1].firstGid - before[at].firstGid
                                     : uint32_t(before[at].tileset->idSpan());
    }
    if (std::ranges::equal(before, level.tilesets, {}, &TilesetRef::firstGid, &TilesetRef::firstGid))
        return;
    const auto renumbered = [&](Cell cell) {
        const auto later =
            size_t(std::ranges::upper_bound(before, cell.gid(), {}, &TilesetRef::firstGid) - before.begin());
        if (later == 0)
            return Cell();
        const uint32_t gid = cell.gid() - before[later - 1].firstGid + level.tilesets[later - 1].firstGid;
        const bool isInGap = later < before.size() && gid >= level.tilesets[later].firstGid;
        return isInGap ? Cell() : Cell{gid | cell.flips()};
    };
    forEachLayer(level.layers, [&](Layer& layer) {
        layer.cells = mapped(layer.cells, renumbered);
        layer.objects.changeEach([&](Object& object) { object.tile = renumbered(object.tile); });
    });
}

uint32_t nextFirstGid(const Level& level) {
    if (level.tilesets.empty())
        return 1;
    const TilesetRef& last = level.tilesets.back();
    uint32_t next = last.firstGid + uint32_t(std::max(1, last.tileset->idSpan()));
    if (last.tileset->origin == Tileset::Origin::Missing) // Only the tiles in use tell how large it is.
        forEachLayer(level.layers, [&next](const Layer& layer) {
            layer.cells.forEachCell([&next](QPoint, Cell cell) { next = std::max(next, cell.gid() + 1); });
            for (const Object& object : layer.objects)
                next = std::max(next, object.tile.gid() + 1);
        });
    return next;
}

void detachTemplates(Level& level) {
    const auto firstGidOf = [&level](const std::shared_ptr<const Tileset>& set) {
        for (const TilesetRef& ref : level.tilesets)
            if (ref.tileset == set || (!set->source.isEmpty() && ref.tileset->source == set->source))
                return ref.firstGid;
        return level.tilesets.emplace_back(TilesetRef{nextFirstGid(level), set}).firstGid;
    };
    const auto isInstance = [](const Object& object) { return object.source && !object.source->missing; };
    forEachLayer(level.layers, [&](Layer& layer) {
        if (std::ranges::none_of(layer.objects, isInstance))
            return;
        layer.objects.changeEach([&](Object& object) {
            if (!isInstance(object))
                return;
            const std::shared_ptr<const ObjectTemplate> source = object.source;
            object.source = nullptr;
            if (object.tile.isEmpty() && !source->object.tile.isEmpty())
                object.tile = {source->object.tile.bits - source->tileset.firstGid +
                               firstGidOf(source->tileset.tileset)};
            Properties all = source->object.properties;
            for (const Property& own : object.properties)
                all.set(own.name, own.value);
            object.properties = all;
            object.overrides = {};
        });
    });
}

void moveImagesToFiles(Tileset& set, const WriteJob& job) {
    set.image = asFile(set.image, set.name, job);
    for (auto& [id, tile] : set.tiles)
        tile.image = asFile(tile.image, tile.type.isEmpty() ? set.name : tile.type, job);
}

void moveImagesToFiles(Level& level, const WriteJob& job) {
    for (TilesetRef& ref : level.tilesets) {
        if (ref.tileset->origin != Tileset::Origin::Embedded)
            continue;
        Tileset set = *ref.tileset;
        moveImagesToFiles(set, job);
        ref.tileset = std::make_shared<const Tileset>(std::move(set));
    }
    forEachLayer(level.layers, [&job](Layer& layer) { layer.image = asFile(layer.image, layer.name, job); });
}

} // namespace tw::formats
