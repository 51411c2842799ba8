#include "model/formats/grid/csv_side_files.h"

#include "model/formats/art/sheets.h"
#include "model/formats/grid/merged_cells.h"
#include "model/formats/grid/text_encoding.h"
#include "model/formats/syntax/tree.h"

#include <QFileInfo>

namespace tw::formats {
namespace {

const QString SettingsPart = QStringLiteral("settings");
const QString ObjectsPart = QStringLiteral("objects");
const QString TablesPart = QStringLiteral("tables");
const QString LayersKey = QStringLiteral("layerFiles");
const QString EndingKey = QStringLiteral("gridEnding");
const QStringList SettingsColumns{"setting", "value"};
const QStringList ObjectColumns{"id", "type", "x", "y"};
/// Before the keys that stand among the settings and are none.
const QString OwnPrefix = QStringLiteral("tilewright.");

Source sideFile(const QString& path, const QString& encoding) {
    return sourceInEncoding(Original::read(path).bytes(), path, encoding);
}

Properties settingsIn(const Source& source) {
    Properties settings;
    for (const CsvRecord& row : recordsOfCsv(source, SettingsColumns))
        settings.set(row.fields[SettingsColumns[0]].toText(), row.fields[SettingsColumns[1]]);
    return settings;
}

/// The rows that say what belongs to the level. Its other rows may be in any encoding, or damaged.
Properties listingIn(const QString& path) {
    const Source source(path);
    const char separator = separatorOf(source.text());
    CsvScanner scanner(source, source.text(), separator ? separator : ',');
    Properties listing;
    for (std::vector<std::string_view> fields; !scanner.atEnd();) {
        scanner.readRow(fields);
        std::erase(fields, std::string_view());
        const QString key = fields.size() < 2 ? QString() : QString::fromUtf8(QByteArrayView(fields[0]));
        const QByteArray value = key.isEmpty() ? QByteArray() : QString::fromUtf8(QByteArrayView(fields[1])).toUtf8();
        if (key == OwnPrefix + TablesPart || key == OwnPrefix + LayersKey)
            listing.set(key.sliced(OwnPrefix.size()), Tree(Source(value, path), Tree::Syntax::Json).root().value());
        else if (key.startsWith(OwnPrefix))
            listing.set(key.sliced(OwnPrefix.size()), QString::fromUtf8(value));
    }
    return listing;
}

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

Value::List fieldsOf(const std::vector<CsvRecord>& records) {
    Value::List list;
    for (const CsvRecord& record : records)
        list.emplace_back(record.fields);
    return list;
}

/// How many separators each row has. Nothing for a file that holds more than numbers.
std::optional<QList<qsizetype>> shapeOfBareGrid(const QString& path) {
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    const QByteArray bytes = Original::read(path).bytes().trimmed();
    const std::string_view text(bytes.constData(), size_t(bytes.size()));
    if (text.empty() || text.find_first_not_of("0123456789-,\t\r\n") != std::string_view::npos)
        return std::nullopt;
    QList<qsizetype> shape;
    for (const QByteArray& row : bytes.split('\n'))
        shape.append(row.count(',') + row.count('\t'));
    return shape;
}

} // namespace

CsvSideFiles::CsvSideFiles(QString grid) : m_grid(std::move(grid)) {
    if (!QFileInfo(settingsPath()).isFile() ||
        Source(settingsPath()).text().find(OwnPrefix.toStdString()) == std::string_view::npos)
        return;
    const Properties listing = listingIn(settingsPath());
    if (listing.isEmpty() || isOfOtherGrid(listing[EndingKey].toText()))
        return;
    m_paths.append(settingsPath());
    m_holdGameData = !listing.contains(LayersKey);
    if (m_holdGameData)
        m_paths.append(pathOfPart(ObjectsPart));
    for (const Value& table : listing[TablesPart].items())
        m_paths.append(pathOfPart(table.toText()));
    for (const Value& layer : listing[LayersKey].items())
        m_layerPaths.append(pathOfLayer(layer.toText()));
    m_paths += m_layerPaths;
}

QString CsvSideFiles::settingsPath() const {
    return pathOfPart(SettingsPart);
}

QString CsvSideFiles::pathOfPart(const QString& part) const {
    return m_grid.chopped(QFileInfo(m_grid).fileName().size()) + stemOf(m_grid) + '.' + fileNamePart(part) + ".csv";
}

QString CsvSideFiles::pathOfLayer(const QString& name) const {
    const QFileInfo grid(m_grid);
    QString part = name;
    part.replace('/', '_').replace('\\', '_');
    return m_grid.chopped(grid.fileName().size()) + stemOf(m_grid) + '-' + part + '.' + grid.suffix();
}

/// NAME.csv and NAME.tsv have the same names for their side files. Those of version 0.1 do not say whose they are.
bool CsvSideFiles::isOfOtherGrid(const QString& ending) const {
    const QString other = endingOf(m_grid) == u"tsv" ? "csv" : "tsv";
    if (!QFileInfo::exists(QFileInfo(m_grid).path() + '/' + stemOf(m_grid) + '.' + other))
        return false;
    return ending.isEmpty() ? !QFileInfo::exists(m_grid) : ending == other;
}

QByteArray CsvSideFiles::readGameData(const ReadJob& job) const {
    const QString& encoding = job.options.textEncoding;
    Properties extras;
    Properties settings;
    for (const auto& [name, value] : settingsIn(sideFile(settingsPath(), encoding))) {
        if (name.startsWith(OwnPrefix))
            extras.set(name.sliced(OwnPrefix.size()), value);
        else
            settings.set(name, value);
    }
    extras.remove(EndingKey);
    const auto game = job.games.find(extras["game"].toText(), job.folder.path());
    Properties tables;
    for (const Value& table : extras[TablesPart].items()) {
        const TableType* type = game ? findById(game->tables, table.toText()) : nullptr;
        const Source source = sideFile(pathOfPart(table.toText()), encoding);
        std::vector<CsvRecord> records = recordsOfCsv(source, type ? columnIdsOf(*type) : QStringList());
        if (type)
            fillMergedCells(records, *type, source);
        tables.set(table.toText(), fieldsOf(records));
    }
    extras.set(SettingsPart, settings);
    extras.set(TablesPart, tables);
    extras.set(ObjectsPart, fieldsOf(recordsOfCsv(sideFile(pathOfPart(ObjectsPart), encoding), ObjectColumns)));
    return jsonText(extras).toUtf8();
}

void CsvSideFiles::add(const QString& path, const std::function<void(Output&)>& write, WriteJob& job) {
    if (m_written.contains(path))
        throw FileError(path, tr("would be written twice"));
    if (QFileInfo::exists(path) && !m_paths.contains(path)) {
        QByteArray bytes;
        Output out(bytes);
        write(out);
        out.flush();
        if (Original::read(path).bytes() != bytes)
            throw FileError(path, tr("is in the way of a file that goes with %1, and is not known to be one; move it, "
                                     "or choose another name for the export")
                                      .arg(QFileInfo(m_grid).fileName()));
    }
    job.add(path, write);
    m_written.append(path);
}

void CsvSideFiles::addRecords(const QString& part, const Value::List& records, const QStringList& columns,
                              WriteJob& job) {
    add(
        pathOfPart(part), [&](Output& out) { out.bytes(csvOfRecords(records, columns)); }, job);
}

void CsvSideFiles::addSettings(Properties settings, WriteJob& job) {
    settings.append(OwnPrefix + EndingKey, endingOf(m_grid));
    Value::List rows;
    for (const auto& [name, value] : settings)
        rows.emplace_back(Properties{{SettingsColumns[0], name}, {SettingsColumns[1], value}});
    addRecords(SettingsPart, rows, SettingsColumns, job);
}

void CsvSideFiles::writeGameData(const CodeWriter& codes, const Level& level, WriteJob& job) {
    const QString json = jsonText([&codes](BraceEmitter& out) {
        out.openRecord({});
        codes.writeExtras(out);
        out.close();
    });
    const Properties extras = Tree(Source(json.toUtf8(), job.path), Tree::Syntax::Json).root().value().members();
    Properties settings = extras[SettingsPart].members();
    for (const Property& key : extras)
        if (key.name != SettingsPart && key.name != ObjectsPart && key.name != TablesPart)
            settings.append(OwnPrefix + key.name, key.value);
    Value::List tableNames;
    for (const Property& table : extras[TablesPart].members()) {
        const TableType* type = findById(level.game->tables, table.name);
        tableNames.emplace_back(table.name);
        addRecords(table.name, table.value.items(), type ? columnIdsOf(*type) : QStringList(), job);
    }
    settings.append(OwnPrefix + TablesPart, tableNames);
    addSettings(settings, job);
    addRecords(ObjectsPart, extras[ObjectsPart].items(), ObjectColumns, job);
}

/// Version 0.1 listed no layers. It wrote each as numbers, in as many rows and columns as the grid.
bool CsvSideFiles::isUnlistedLayer(const QString& path) const {
    if (QFileInfo::exists(settingsPath()) || !CsvSideFiles(path).paths().isEmpty())
        return false;
    const auto shape = shapeOfBareGrid(path);
    return shape && shape == shapeOfBareGrid(m_grid);
}

void CsvSideFiles::writeLayer(const QString& name, const std::function<void(Output&)>& write, WriteJob& job) {
    if (isUnlistedLayer(pathOfLayer(name)))
        m_paths.append(pathOfLayer(name));
    add(pathOfLayer(name), write, job);
    m_writtenLayers.emplace_back(name);
}

void CsvSideFiles::finish(WriteJob& job) {
    if (!m_writtenLayers.empty())
        addSettings({{OwnPrefix + LayersKey, m_writtenLayers}}, job);
    for (const QString& path : std::as_const(m_paths))
        if (job.files && !m_written.contains(path))
            job.files->remove(path);
}

bool isCsvSideFile(const QString& path) {
    const QFileInfo file(path);
    const QString stem = stemOf(path);
    const QString start = path.chopped(file.fileName().size());
    try {
        for (qsizetype end = 1; end < stem.size(); ++end)
            if (stem[end] == '.' || stem[end] == '-')
                for (const QString& ending : {file.suffix(), QString("tsv")})
                    if (CsvSideFiles(start + stem.first(end) + '.' + ending).paths().contains(path))
                        return true;
    } catch (const FileError&) { // Reading the level reports it.
    }
    return false;
}

} // namespace tw::formats
