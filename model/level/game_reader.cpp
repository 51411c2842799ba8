#include "model/level/game_reader.h"

#include "model/level/field_types.h"
#include "model/level/file_error.h"
#include "model/level/game_catalog.h"
#include "model/level/game_keys.h"
#include "model/level/game_words.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

Value valueOf(const QJsonValue& json) {
    switch (json.type()) {
    case QJsonValue::Bool: return json.toBool();
    case QJsonValue::Double:
        return double(json.toInteger()) == json.toDouble() ? Value(json.toInteger()) : json.toDouble();
    case QJsonValue::String: return json.toString();
    case QJsonValue::Array: {
        Value::List items;
        for (const QJsonValue item : json.toArray())
            items.push_back(valueOf(item));
        return items;
    }
    case QJsonValue::Object: {
        Properties members;
        const QJsonObject object = json.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            members.append(member.key(), valueOf(member.value()));
        return members;
    }
    default: return {};
    }
}

/// A JSON object together with the way to it, so that every fault can name its key.
class Node {
    Q_DECLARE_TR_FUNCTIONS(GameReader)

public:
    Node(QString file, QString where, Properties members)
        : m_file(std::move(file)), m_where(std::move(where)), m_members(std::move(members)) {}

    [[noreturn]] void fail(const QString& key, const QString& reason) const {
        throw FileError(m_file, QString("%1%2 %3").arg(m_where, key, reason));
    }

    const Properties& members() const { return m_members; }

    void allowOnly(const QStringList& keys) const {
        for (const Property& member : m_members)
            if (!keys.contains(member.name))
                fail(member.name, tr("is not a known key; those here are %1").arg(keys.join(", ")));
    }

    Value checked(const QString& key, const Field& field) const {
        const Value value = field.coerced(m_members[key]);
        if (const QString fault = field.fault(value); !fault.isEmpty())
            fail(key, fault);
        return value;
    }

    QString text(const QString& key) const { return checked(key, {.optional = true}).toText(); }
    bool flag(const QString& key) const { return checked(key, {.type = Field::Type::Bool, .optional = true}).toBool(); }

    QString oneOf(const QString& key, const QStringList& choices) const {
        return checked(key, {.type = Field::Type::Choice, .choices = choices}).toText();
    }

    QString id() const {
        const QString id = text("id");
        if (id.trimmed().isEmpty())
            fail("id", tr("needs a value"));
        return id;
    }

    QString label() const { return text("label").isEmpty() ? id() : text("label"); }

    std::optional<double> number(const QString& key) const {
        const Value value = checked(key, {.type = Field::Type::Number, .optional = true});
        return value.isNull() ? std::nullopt : std::optional(value.toNumber());
    }

    int whole(const QString& key, int fallback, int minimum, int maximum) const {
        const Value value =
            checked(key, {.type = Field::Type::Int, .optional = true, .minimum = minimum, .maximum = maximum});
        return value.isNull() ? fallback : int(value.toInt());
    }

    QSize size(const QString& key, QSize fallback) const {
        constexpr int longest = 4096;
        if (!m_members.contains(key))
            return fallback;
        const Value::List& sides = list(key);
        const auto fits = [](const Value& side) {
            return side.as<qint64>() && side.toInt() > 0 && side.toInt() <= longest;
        };
        if (sides.size() != 2 || !std::ranges::all_of(sides, fits))
            fail(key, tr("must be [width, height], each from 1 to %1").arg(longest));
        return {int(sides[0].toInt()), int(sides[1].toInt())};
    }

    QString resolved(const QString& relative) const {
        return relative.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(m_file).dir().absoluteFilePath(relative));
    }

    /// A path that has no placeholder must exist.
    QString file(const QString& key) const {
        const QString path = resolved(text(key));
        if (!path.isEmpty() && !text(key).contains('{') && !QFileInfo::exists(path))
            fail(key, tr("names a file that does not exist: %1").arg(text(key)));
        return path;
    }

    const Value::List& list(const QString& key) const {
        if (m_members.contains(key) && m_members[key].type() != Value::Type::List)
            fail(key, Node::tr("must be a list"));
        return m_members[key].items();
    }

    QStringList texts(const QString& key) const {
        QStringList texts;
        for (const Value& item : list(key))
            texts.append(item.toText());
        return texts;
    }

    Node child(const QString& key, const Value& value) const {
        if (!value.isNull() && value.type() != Value::Type::Members)
            fail(key, tr("must be an object"));
        return {m_file, m_where + key + '.', value.members()};
    }

    std::vector<Node> children(const QString& key) const {
        std::vector<Node> nodes;
        for (const Value& item : list(key))
            nodes.push_back(child(QString("%1[%2]").arg(key).arg(nodes.size()), item));
        return nodes;
    }

    /// Reads each child of a list whose entries have ids, which must differ.
    template <typename Read>
    auto entries(const QString& key, Read read) const {
        std::vector<decltype(read(*this))> found;
        for (const Node& node : children(key)) {
            if (findById(found, node.id()))
                node.fail("id", tr("repeats “%1”").arg(node.id()));
            found.push_back(read(node));
        }
        return found;
    }

private:
    QString m_file;
    QString m_where;
    Properties m_members;
};

Node readRoot(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, file.errorString());
    const QByteArray bytes = file.readAll();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw FileError(path, error.errorString(), lineAt(bytes, error.offset));
    return {path, {}, valueOf(json.object()).members()};
}

/// The names that a game's fields can refer to.
struct Declared {
    QStringList tableIds;
    QStringList fieldTypes;
};

/// Every game may use the special types that the built-in games declare.
QStringList specialTypesFor(const Declared& declared) {
    QStringList names = declared.fieldTypes;
    for (const QString& id : GameCatalog::builtInIds())
        names += readRoot(GameCatalog::builtInPath(id)).texts("fieldTypes");
    names.removeDuplicates();
    return names;
}

void readFieldType(const Node& node, const Declared& declared, Field& field) {
    QStringList names;
    for (const FieldType& known : allFieldTypes()) {
        if (known.name.isEmpty())
            continue;
        if (known.name.compare(node.text("type").trimmed(), Qt::CaseInsensitive) == 0) {
            field.type = known.type;
            return;
        }
        names.append(known.name.toString());
    }
    field.type = Field::Type::Special;
    field.specialType = node.oneOf("type", names + specialTypesFor(declared));
}

Field readField(const Node& node, const Declared& declared) {
    node.allowOnly({"id", "label", "help", "unit", "singularUnit", "type", "default", "optional", "counts", "min",
                    "max", "choices", "table", "valueLabels"});
    Field field{.id = node.id(),
                .label = node.label(),
                .help = node.text("help"),
                .unit = node.text("unit"),
                .singularUnit = node.text("singularUnit"),
                .optional = node.flag("optional"),
                .counts = node.flag("counts"),
                .minimum = node.number("min"),
                .maximum = node.number("max"),
                .choices = node.texts("choices")};
    readFieldType(node, declared, field);
    const Node labels = node.child("valueLabels", node.members()["valueLabels"]);
    for (const Property& label : labels.members())
        field.valueLabels.insert(label.name, labels.text(label.name));
    if (field.type == Field::Type::Choice && field.choices.isEmpty())
        node.fail("choices", Node::tr("needs at least one entry"));
    if (field.type == Field::Type::Row)
        field.table = node.oneOf("table", declared.tableIds);
    if (node.members().contains("default"))
        field.defaultValue = node.checked("default", field);
    return field;
}

Fields readFields(const Node& node, const QString& key, const Declared& declared) {
    return node.entries(key, [&declared](const Node& entry) { return readField(entry, declared); });
}

TileType readTile(const Node& node) {
    node.allowOnly({"id", "label", "help", "symbol", "code", "art"});
    const QString symbol = node.text("symbol");
    if (symbol.size() != 1 || symbol == u"." || symbol[0].isSpace())
        node.fail("symbol", Node::tr("must be one character other than “.”"));
    if (node.text("art").isEmpty())
        node.fail("art", Node::tr("needs a value"));
    return {node.id(),       node.label(), node.text("help"), symbol[0], node.whole("code", 0, 1, 1'000'000),
            node.file("art")};
}

ThingType readThing(const Node& node, const Declared& declared) {
    node.allowOnly({"id", "label", "help", "size", "art", "badge", "limit", "code", "fields"});
    const int code = node.whole("code", 0, 1, 1'000'000);
    return {.id = node.id(),
            .label = node.label(),
            .help = node.text("help"),
            .footprint = node.size("size", {1, 1}),
            .art = node.file("art"),
            .badge = node.text("badge"),
            .limit = node.whole("limit", 0, 0, 1'000'000),
            .code = code > 0 ? std::optional(code) : std::nullopt,
            .fields = readFields(node, "fields", declared)};
}

TableType readTable(const Node& node, const Declared& declared) {
    node.allowOnly({"id", "label", "help", "key", "art", "columns", "rows"});
    TableType table{.id = node.id(),
                    .label = node.label(),
                    .help = node.text("help"),
                    .key = node.text("key"),
                    .art = node.file("art"),
                    .columns = readFields(node, "columns", declared)};
    QStringList columnIds;
    for (const Field& column : table.columns)
        columnIds.append(column.id);
    if (!table.key.isEmpty())
        node.oneOf("key", columnIds);

    for (const Node& row : node.children("rows")) {
        row.allowOnly(columnIds);
        for (const Field& column : table.columns)
            if (row.members().contains(column.id) || column.defaultValue.isNull())
                row.checked(column.id, column);
        table.defaultRows.append(completed(row.members(), table.columns));
    }
    return table;
}

/// Lets designers add rows that behave as a default one, where rows have free names.
void addLikeColumn(TableType& table) {
    const Field* key = findById(table.columns, table.key);
    if (key && key->type == Field::Type::Text && !table.defaultRows.isEmpty() &&
        !findById(table.columns, game_key::Like))
        table.columns.insert(table.columns.begin() + (key - table.columns.data()) + 1,
                             {.id = game_key::Like,
                              .label = Node::tr("Like"),
                              .help = Node::tr("The built-in kind whose behaviour and art this one takes"),
                              .type = Field::Type::Choice,
                              .optional = true,
                              .choices = table.defaultKinds(),
                              .valueLabels = key->valueLabels});
}

std::vector<TileType> readTiles(const Node& root) {
    std::vector<TileType> tiles = root.entries("tiles", readTile);
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        const auto index = tile - tiles.begin();
        tile->code = tile->code > 0 ? tile->code : int(index) + 1;
        if (std::ranges::find(tiles.begin(), tile, tile->symbol, &TileType::symbol) != tile)
            root.fail(QString("tiles[%1].symbol").arg(index), Node::tr("repeats “%1”").arg(tile->symbol));
        if (std::ranges::find(tiles.begin(), tile, tile->code, &TileType::code) != tile)
            root.fail(QString("tiles[%1].code").arg(index), Node::tr("repeats “%1”").arg(tile->code));
    }
    return tiles;
}

std::shared_ptr<const Tileset> tilesetOf(const GameDefinition& game) {
    Tileset set{.origin = Tileset::Origin::Game,
                .name = game.id,
                .tileSize = game.cellSize,
                .tileCount = int(game.tiles.size())};
    for (const TileType& tile : game.tiles)
        set.tiles.emplace(int(set.tiles.size()),
                          Tile{.type = tile.id, .image = {.path = tile.art, .size = game.cellSize}});
    return std::make_shared<const Tileset>(std::move(set));
}

} // namespace

qint64 modificationTimeOf(const QString& path) {
    return path.startsWith(':') ? 0 : QFileInfo(path).lastModified().toMSecsSinceEpoch();
}

std::shared_ptr<const GameDefinition> readGameDefinition(const QString& path) {
    const qint64 modified = modificationTimeOf(path);
    const Node root = readRoot(path);
    root.allowOnly({"id", "label", "help", "size", "cellSize", "infinite", "brush", "background", "ground", "tiles",
                    "things", "settings", "tables", "generator", "starterThings", "samples", "translatedAs",
                    "fieldTypes"});
    Declared declared{.fieldTypes = root.texts("fieldTypes")};
    for (const Node& table : root.children("tables"))
        declared.tableIds.append(table.id());
    const Node ground = root.child("ground", root.members()["ground"]);
    ground.allowOnly({"art", "cells"});

    GameDefinition game{
        .id = root.id(),
        .path = path,
        .modified = modified,
        .label = root.label(),
        .help = root.text("help"),
        .size = root.size("size", {32, 24}),
        .cellSize = root.size("cellSize", {32, 32}),
        .infinite = root.flag("infinite"),
        .brush = root.whole("brush", 1, 1, 16),
        .background = QColor(root.text("background")),
        .ground = {ground.file("art"), ground.size("cells", {1, 1})},
        .tiles = readTiles(root),
        .things = root.entries("things", [&](const Node& node) { return readThing(node, declared); }),
        .settings = readFields(root, "settings", declared),
        .tables = root.entries("tables", [&](const Node& node) { return readTable(node, declared); }),
    };
    if (!game.background.isValid() && !root.text("background").isEmpty())
        root.fail("background", Node::tr("must be a colour such as #203040"));
    for (const Node& step : root.children("generator"))
        game.generator.append(step.members());
    for (const Node& thing : root.children("starterThings")) {
        if (!findById(game.things, thing.text("type")))
            thing.fail("type", Node::tr("must be the id of one of the game's things"));
        game.starterThings.append(thing.members());
    }
    for (const QString& sample : root.texts("samples"))
        game.samples.append(root.resolved(sample));
    game.tileset = tilesetOf(game);
    if (const QString owner = game.isBuiltIn() ? game.id : root.text("translatedAs"); !owner.isEmpty()) {
        game.textContext = "game/" + owner.toUtf8();
        translateWords(game);
    }
    std::ranges::for_each(game.tables, addLikeColumn);
    return std::make_shared<const GameDefinition>(std::move(game));
}

} // namespace tw
