#include "model/edit/tables/table_text.h"

#include "model/edit/tables/table_words.h"
#include "model/formats/grid/merged_cells.h"
#include "model/formats/grid/text_encoding.h"
#include "model/formats/io/file_set.h"
#include "model/formats/io/original.h"

#include "model/formats/syntax/decimal_comma.h"

namespace tw {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

/// "1,5" can only be a decimal comma, while "1,500" is left to be marked as wrong.
Value typedValue(const Field& column, const QString& text) {
    const std::optional<double> number = formats::numberWithDecimalComma(text);
    if (number && column.type == Field::Type::Number && !formats::mayBeThousands(text))
        return *number;
    return text.isEmpty() ? Value() : Value(text);
}

} // namespace

void exportTable(const Level& level, const TableType& table, const QString& path) {
    const QList<Properties>& rows = level.findTable(table.id)->rows;
    const QByteArray bytes = formats::csvOfRecords({rows.begin(), rows.end()}, formats::columnIdsOf(table));
    formats::FileSet files({});
    files.add(path, [&bytes](formats::Output& out) { out.bytes(bytes); });
    files.commit();
}

QList<Properties> importTable(const Level& level, const TableType& table, const QString& path,
                              const QString& encoding) {
    const TableWords words(level, table);
    const formats::Source source = formats::sourceInEncoding(Original::read(path).bytes(), path, encoding);
    if (source.firstMark() == 0)
        throw FileError(path, TableText::tr("is empty"));
    std::vector<formats::CsvRecord> records =
        formats::recordsOfCsv(source, formats::columnIdsOf(table), words.columnNames());
    QSet<QString> given;
    for (formats::CsvRecord& record : records) {
        Properties row;
        for (const auto& [name, value] : record.fields) {
            const Field* column = words.columnCalled(name);
            given.insert(column ? column->id : name);
            if (row.contains(column ? column->id : name))
                throw FileError(path, TableText::tr("has the column “%1” twice").arg(name));
            row.append(column ? column->id : name, column ? words.meantBy(*column, value) : value);
        }
        record.fields = row;
    }
    formats::fillMergedCells(records, table, source);
    QList<Properties> rows;
    for (const formats::CsvRecord& record : records)
        rows.append(table.completedRow(record.fields));
    // Further columns, such as remarks, stay with their rows, unless one may be a column that is missing, misspelt.
    const auto missing = std::ranges::find_if(
        table.columns, [&given](const Field& column) { return !column.optional && !given.contains(column.id); });
    for (const Field& column : table.columns)
        given.remove(column.id);
    if (missing != table.columns.end() && !given.isEmpty())
        throw FileError(path,
                        TableText::tr("has a column “%1” that the table does not, and no values for its column “%2”")
                            .arg(std::ranges::min(given), missing->id));
    return rows;
}

QString textOfCells(const Level& level, const TableType& table, const QRect& block) {
    const QList<Properties>& rows = level.findTable(table.id)->rows;
    QString text;
    for (int row = block.top(); row <= block.bottom(); ++row) {
        for (int column = block.left(); column <= block.right(); ++column) {
            const Value& value = rows[row][table.columns[column].id];
            text += (value.as<QString>() ? formats::csvField(value.toText()) : value.toText()) +
                    (column == block.right() ? '\n' : '\t');
        }
    }
    return text;
}

std::vector<CellEdit> pastedCells(const Level& level, const TableType& table, const QString& text, QPoint corner) {
    const TableWords words(level, table);
    const formats::Source source(text.toUtf8(), TableText::tr("The clipboard"));
    formats::CsvScanner scanner(source, source.text(), '\t');
    std::vector<const Field*> columns;
    for (const Field& column : std::span(table.columns).subspan(corner.x()))
        columns.push_back(&column);
    std::vector<CellEdit> edits;
    int row = corner.y();
    for (std::vector<std::string_view> fields; !scanner.atEnd();) {
        const size_t offset = scanner.offset();
        scanner.readRow(fields);
        QStringList texts;
        for (const std::string_view field : fields)
            texts.append(source.decode(formats::withoutFormulaGuard(field), offset));
        while (texts.size() > std::ssize(columns) && texts.last().isEmpty())
            texts.removeLast();
        if (texts.size() > 1 && texts.join(QString()).isEmpty())
            continue;
        const auto isName = [&words](const QString& name) { return words.columnCalled(name) != nullptr; };
        if (edits.empty() && !scanner.atEnd() && std::ranges::all_of(texts, isName)) {
            columns.clear();
            for (const QString& name : texts)
                columns.push_back(words.columnCalled(name));
            continue;
        }
        if (texts.size() > std::ssize(columns))
            source.fail(
                offset,
                TableText::tr("has %1 columns, and there is room for %2 here").arg(texts.size()).arg(columns.size()));
        for (int at = 0; at < texts.size(); ++at)
            edits.push_back({row, columns[at]->id, words.meantBy(*columns[at], typedValue(*columns[at], texts[at]))});
        ++row;
    }
    return edits;
}

} // namespace tw
