#include "model/edit/tables/table_text.h"

#include "model/formats/grid/csv_text.h"
#include "model/formats/io/file_set.h"
#include "model/level/file_error.h"

#include <QRegularExpression>

namespace tw {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

/// By id or by label, in any letter case.
const Field* columnCalled(const TableType& table, const QString& name) {
    const auto found = std::ranges::find_if(table.columns, [&name](const Field& column) {
        return name.compare(column.id, Qt::CaseInsensitive) == 0 ||
               name.compare(column.label, Qt::CaseInsensitive) == 0;
    });
    return found == table.columns.end() ? nullptr : &*found;
}

/// "1,5" can only be a decimal comma, while "1,500" is left to be marked as wrong.
Value typedValue(const Field& column, QString text) {
    static const QRegularExpression decimalComma(R"(^-?(\d+,(\d{1,2}|\d{4,})|0,\d+)$)");
    if (column.type == Field::Type::Number && text.contains(',') && decimalComma.match(text).hasMatch())
        text.replace(',', '.');
    return text.isEmpty() ? Value() : Value(text);
}

/// The rows and choices that a table's columns can name.
class Choices {
public:
    Choices(const Level& level, const TableType& table) {
        for (const Field& column : table.columns)
            if (column.type == Field::Type::Row || column.type == Field::Type::Choice)
                m_columns.insert(column.id, withChoices(level, column));
    }

    /// One may be named in another letter case, as spreadsheets like to capitalise, or as the window shows it.
    Value meantBy(const QString& columnId, const Value& value) const {
        const auto column = m_columns.constFind(columnId);
        if (column == m_columns.cend() || column->choices.contains(value.toText()))
            return value;
        for (const QString& choice : column->choices)
            if (choice.compare(value.toText(), Qt::CaseInsensitive) == 0 || column->labelOf(choice) == value.toText())
                return choice;
        return value;
    }

private:
    QHash<QString, Field> m_columns;
};

} // namespace

void exportTable(const Level& level, const TableType& table, const QString& path) {
    const QList<Properties>& rows = level.findTable(table.id)->rows;
    QStringList columns;
    for (const Field& column : table.columns)
        columns.append(column.id);
    const QByteArray bytes = formats::csvOfRecords({rows.begin(), rows.end()}, columns);
    formats::FileSet files({});
    files.add(path, [&bytes](formats::Output& out) { out.bytes(bytes); });
    files.commit();
}

QList<Properties> importTable(const Level& level, const TableType& table, const QString& path) {
    QStringList names;
    for (const Field& column : table.columns)
        names << column.id << column.label;
    const Choices choices(level, table);

    const formats::Source source(path);
    if (source.firstMark() == 0)
        throw FileError(path, TableText::tr("is empty"));
    QList<Properties> rows;
    QSet<QString> given;
    for (const Value& record : formats::recordsOfCsv(source, names)) {
        Properties row;
        for (const auto& [name, value] : record.members()) {
            const Field* column = columnCalled(table, name);
            given.insert(column ? column->id : name);
            if (row.contains(column ? column->id : name))
                throw FileError(path, TableText::tr("has the column “%1” twice").arg(name));
            row.append(column ? column->id : name, column ? choices.meantBy(column->id, value) : value);
        }
        rows.append(table.completedRow(row));
    }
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
    const Choices choices(level, table);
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
        const auto isName = [&table](const QString& name) { return columnCalled(table, name) != nullptr; };
        if (edits.empty() && !scanner.atEnd() && std::ranges::all_of(texts, isName)) {
            columns.clear();
            for (const QString& name : texts)
                columns.push_back(columnCalled(table, name));
            continue;
        }
        if (texts.size() > std::ssize(columns))
            source.fail(
                offset,
                TableText::tr("has %1 columns, and there is room for %2 here").arg(texts.size()).arg(columns.size()));
        for (int at = 0; at < texts.size(); ++at)
            edits.push_back(
                {row, columns[at]->id, choices.meantBy(columns[at]->id, typedValue(*columns[at], texts[at]))});
        ++row;
    }
    return edits;
}

} // namespace tw
