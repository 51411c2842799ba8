#pragma once

#include "model/formats/io/source.h"
#include "model/level/game_definition.h"

#include <deque>

// CSV as spreadsheets and people write it.
namespace tw::formats {

/// Cuts text into rows of fields.
class CsvScanner {
    Q_DECLARE_TR_FUNCTIONS(CsvScanner)

public:
    /// A space stands for any run of blanks.
    CsvScanner(const Source& source, std::string_view text, char separator)
        : m_source(source), m_rest(text), m_separator(separator) {}

    bool atEnd() const { return m_rest.empty(); }
    /// In the source, of the next row.
    size_t offset() const { return size_t(m_rest.data() - m_source.text().data()); }
    /// The fields have no quotes or blanks around them, and hold until the next call.
    void readRow(std::vector<std::string_view>& fields);

private:
    std::string_view readQuoted();

    const Source& m_source;
    std::string_view m_rest;
    char m_separator;
    std::deque<std::string> m_unquoted;
};

/// The commonest of comma, semicolon, tab and bar outside quotes, or zero.
char separatorOf(std::string_view text);

/// Text as a field: quoted where it must be, and with an apostrophe before what a spreadsheet would run as a formula.
QString csvField(const QString& text);
/// Takes that apostrophe off again.
std::string_view withoutFormulaGuard(std::string_view field);

QStringList columnIdsOf(const TableType& table);

struct CsvRecord {
    Properties fields; ///< Without those that are blank.
    size_t offset = 0;
};

/// A header, and a row for each record. Text that would read as another type gets an apostrophe too.
QByteArray csvOfRecords(const Value::List& records, QStringList columns);
/// The inverse. A title above the header is passed over, and `columns` are recognised in any letter case.
/// A header may also be known by one of `labels`, which are in lower case.
std::vector<CsvRecord> recordsOfCsv(const Source& source, const QStringList& columns, const QStringList& labels = {});

} // namespace tw::formats
