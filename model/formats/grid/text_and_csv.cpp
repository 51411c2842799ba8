#include "model/formats/art/sheets.h"
#include "model/formats/grid/code_writer.h"
#include "model/formats/grid/csv_text.h"
#include "model/formats/grid/grid_io.h"
#include "model/formats/grid/text_rows.h"

#include <QFileInfo>

// The files beside a game level's CSV hold what the further keys of the format `grid` do, and go through the same code.
namespace tw::formats {
namespace {

const QString SettingsPart = QStringLiteral("settings");
const QString ObjectsPart = QStringLiteral("objects");
const QString TablesPart = QStringLiteral("tables");
const QStringList SettingsColumns{"setting", "value"};
const QStringList ObjectColumns{"id", "type", "x", "y"};
/// Before the keys that stand among the settings and are none.
const QString OwnPrefix = QStringLiteral("tilewright.");

QString companionOf(const QString& path, const QString& part) {
    return QFileInfo(path).path() + '/' + stemOf(path) + '.' + fileNamePart(part) + ".csv";
}

QStringList columnsOf(const GameDefinition* game, const QString& table) {
    QStringList columns;
    if (const TableType* type = game ? findById(game->tables, table) : nullptr)
        for (const Field& column : type->columns)
            columns.append(column.id);
    return columns;
}

void writeCompanions(const CodeWriter& codes, const Level& level, WriteJob& job) {
    const QString json = jsonText([&codes](BraceEmitter& out) {
        out.openRecord({});
        codes.writeExtras(out);
        out.close();
    });
    const Value extras = Tree(Source(json.toUtf8(), job.path), Tree::Syntax::Json).root().value();
    const auto add = [&job](const QString& part, const Value::List& records, const QStringList& columns) {
        job.add(companionOf(job.path, part), [&](Output& out) { out.bytes(csvOfRecords(records, columns)); });
    };
    Value::List settings, tableNames;
    const auto addSetting = [&settings](const QString& name, const Value& value) {
        settings.emplace_back(Properties{{SettingsColumns[0], name}, {SettingsColumns[1], value}});
    };
    for (const Property& setting : extras.members()[SettingsPart].members())
        addSetting(setting.name, setting.value);
    for (const Property& key : extras.members())
        if (key.name != SettingsPart && key.name != ObjectsPart && key.name != TablesPart)
            addSetting(OwnPrefix + key.name, key.value);
    for (const Property& table : extras.members()[TablesPart].members()) {
        tableNames.emplace_back(table.name);
        add(table.name, table.value.items(), columnsOf(level.game.get(), table.name));
    }
    addSetting(OwnPrefix + TablesPart, tableNames);
    add(SettingsPart, settings, SettingsColumns);
    add(ObjectsPart, extras.members()[ObjectsPart].items(), ObjectColumns);
}

/// As JSON. `parts` gets the files that were read.
QByteArray readCompanions(const ReadJob& job, QStringList& parts) {
    const auto read = [&](const QString& part, const QStringList& columns) {
        parts.append(companionOf(job.path, part));
        return recordsOfCsv(Source(parts.last()), columns);
    };
    Properties extras, settings, tables;
    for (const Value& row : read(SettingsPart, SettingsColumns)) {
        const QString name = row.members()[SettingsColumns[0]].toText();
        const bool isOwn = name.startsWith(OwnPrefix);
        (isOwn ? extras : settings)
            .set(isOwn ? name.sliced(OwnPrefix.size()) : name, row.members()[SettingsColumns[1]]);
    }
    const auto game = job.games.find(extras["game"].toText(), job.folder.path());
    for (const Value& table : extras[TablesPart].items())
        tables.set(table.toText(), read(table.toText(), columnsOf(game.get(), table.toText())));
    extras.set(SettingsPart, settings);
    extras.set(TablesPart, tables);
    extras.set(ObjectsPart, read(ObjectsPart, ObjectColumns));
    return jsonText([&extras](BraceEmitter& out) { out.value({}, extras); }).toUtf8();
}

void writeCodeRows(CodeWriter& codes, const QString& path, char separator, const WriteJob& job) {
    job.add(path, [&](Output& out) {
        for (int row = 0; row < codes.rows(); ++row) {
            codes.writeRow(out, row, separator);
            out << '\n';
        }
    });
}

} // namespace

LoadedLevel readTextGrid(const Source& source, bool isCsv, const ReadJob& job) {
    QStringList warnings, parts;
    const CodeGrid grid = gridOfText(source, source.text(), isCsv, warnings);
    GridContext context{.format = isCsv ? Format::Csv : Format::Text};
    std::optional<Tree> extras;
    if (const QString settings = companionOf(job.path, SettingsPart); isCsv && QFileInfo(settings).isFile())
        context.extras = extras.emplace(Source(readCompanions(job, parts), settings), Tree::Syntax::Json).root();
    LoadedLevel loaded =
        !isCsv && isCharacterStage(grid, job) ? readCharacterStage(grid, job) : levelOfGrid(grid, context, job);
    loaded.warnings += warnings;
    loaded.parts += parts;
    return loaded;
}

void writeTextGrid(const Level& level, WriteJob& job) {
    CodeWriter codes(level, Format::Text, job);
    codes.reportLosses(codes.otherLayers());
    writeCodeRows(codes, job.path, codes.isOneCharacterEach() ? '\0' : level.game ? '\t' : ' ', job);
}

void writeCsv(const Level& level, WriteJob& job) {
    const char separator = job.path.endsWith(u".tsv", Qt::CaseInsensitive) ? '\t' : ',';
    CodeWriter codes(level, Format::Csv, job);
    writeCodeRows(codes, job.path, separator, job);
    if (level.game) {
        codes.reportLosses(codes.otherLayers());
        return writeCompanions(codes, level, job);
    }
    codes.reportLosses({});
    QSet<QString> taken;
    for (const Layer* layer : codes.otherLayers()) {
        QString name = stemOf(job.path) + '-' + fileNamePart(layer->name);
        while (taken.contains(name.toLower()))
            name += '-' + QString::number(layer->id.value);
        taken.insert(name.toLower());
        CodeWriter further(level, Format::Csv, job, layer);
        writeCodeRows(further, job.folder.resolved(name + '.' + QFileInfo(job.path).suffix()), separator, job);
    }
}

bool isCsvCompanion(const QString& path) {
    const QString level = QFileInfo(path).path() + '/' + stemOf(path).section('.', 0, -2) + ".csv";
    return stemOf(path).contains('.') && QFileInfo::exists(level) &&
           QFileInfo::exists(companionOf(level, SettingsPart));
}

} // namespace tw::formats
