#include "model/formats/level_file/game_data.h"

namespace tw::formats {

using Layout = Emitter::Layout;

void writeGameName(BraceEmitter& out, const Level& level, const Folder& folder) {
    if (level.game)
        out.text("game", level.game->id);
    if (level.game && !level.game->isBuiltIn())
        out.text("gameFile", folder.relative(level.game->path));
    if (!level.name.isEmpty())
        out.text("name", level.name);
}

void writeMembers(BraceEmitter& out, const Properties& members, const Fields& fields) {
    for (const Property& member : members) {
        out.nameNext(member.name);
        const Field* field = member.value.as<double>() ? findById(fields, member.name) : nullptr;
        if (field && field->type == Field::Type::Number)
            out.number({}, member.value.toNumber());
        else
            out.value({}, member.value);
    }
}

void writeSettings(BraceEmitter& out, const Level& level) {
    if (level.settings.isEmpty())
        return;
    out.openRecord("settings");
    writeMembers(out, level.settings, level.game ? level.game->settings : Fields());
    out.close();
}

void writeGenerator(BraceEmitter& out, const Generator& generator) {
    if (generator == Generator())
        return;
    out.openRecord("generator", Layout::Inline);
    out.whole("seed", generator.seed);
    out.members(generator.unknown);
    out.openList("steps");
    for (const Properties& step : generator.steps)
        out.value({}, step);
    out.close();
    out.close();
}

void writeRows(BraceEmitter& out, const Level& level, const Table& table) {
    static const Fields none;
    const TableType* type = level.game ? findById(level.game->tables, table.id) : nullptr;
    out.openList({});
    for (const Properties& row : table.rows) {
        out.openRecord({}, Layout::Inline);
        writeMembers(out, row, type ? type->columns : none);
        out.close();
    }
    out.close();
}

void writeTables(BraceEmitter& out, const Level& level) {
    if (level.tables.isEmpty())
        return;
    out.openRecord("tables");
    for (const Table& table : level.tables) {
        out.nameNext(table.id);
        writeRows(out, level, table);
    }
    out.close();
}

QList<Properties> readRows(Node list) {
    QList<Properties> rows;
    for (const Node row : list.items())
        rows.append(row.record().value().members());
    return rows;
}

void readGameData(Node node, Level& level) {
    level.name = node["name"].text();
    if (const Node settings = node["settings"])
        level.settings = settings.record().value().members();
    if (const Node generator = node["generator"]) {
        using Seeds = std::numeric_limits<qint64>;
        level.generator.seed = generator.record()["seed"].whole(1, Seeds::min(), Seeds::max());
        level.generator.steps = readRows(generator["steps"]);
        level.generator.unknown = generator.unasked();
    }
    QSet<QString> seen;
    for (const Node table : node["tables"].members()) {
        if (seen.contains(table.keyText()))
            table.fail(Node::tr("“%1” is given twice").arg(table.keyText()));
        seen.insert(table.keyText());
        if (table)
            level.tables.append({table.keyText(), readRows(table)});
    }
}

} // namespace tw::formats
