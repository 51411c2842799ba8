#include "model/formats/grid/csv_text.h"

#include "model/formats/grid/text_encoding.h"
#include "model/formats/syntax/emitter.h"
#include "model/formats/syntax/tree.h"

#include "model/formats/syntax/decimal_comma.h"
#include <QRegularExpression>

namespace tw::formats {
namespace {

constexpr std::string_view FormulaStarts = "=+-@\t\r'";

QString quotedIfNeeded(QString text) {
    static const QRegularExpression special(R"([",;|\t\r\n]|^\s|\s$)");
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

bool readsAsOtherThanText(const QString& text) {
    return text.isEmpty() || text.startsWith('[') || text.startsWith('{') || !numberIn(text.toStdString()).isNull() ||
           text.compare(u"true", Qt::CaseInsensitive) == 0 || text.compare(u"false", Qt::CaseInsensitive) == 0;
}

QString fieldOfValue(const Value& value) {
    if (const QString* text = value.as<QString>())
        return readsAsOtherThanText(*text) ? quotedIfNeeded('\'' + *text) : csvField(*text);
    return value.isNull() ? QString() : quotedIfNeeded(jsonText(value));
}

Value valueOfField(const QString& text, char separator, const Source& source, size_t offset) {
    if (separator == ';' && mayBeThousands(text))
        source.fail(offset, CsvScanner::tr("in a file with semicolons, “%1” may be thousands or a fraction; write "
                                           "thousands with no separator, and a fraction with more or fewer decimals")
                                .arg(text));
    if (text.startsWith('\''))
        return text.sliced(1);
    if (const std::optional<double> number = numberWithDecimalComma(text); number && separator == ';')
        return *number;
    if (!readsAsOtherThanText(text))
        return text;
    const QString json = text[0].isLetter() ? text.toLower() : text;
    return Tree(Source(json.toUtf8(), CsvScanner::tr("%1, field %2").arg(source.path(), text)), Tree::Syntax::Json)
        .root()
        .value();
}

} // namespace

void CsvScanner::readRow(std::vector<std::string_view>& fields) {
    const auto isBlank = [this](char c) { return c == ' ' || (c == '\t' && m_separator != '\t'); };
    const auto endsField = [this](char c) {
        return c == m_separator || c == '\n' || c == '\r' || (c == '\t' && m_separator == ' ');
    };
    const auto skipBlanks = [&] {
        while (!m_rest.empty() && isBlank(m_rest.front()))
            m_rest.remove_prefix(1);
    };
    fields.clear();
    m_unquoted.clear();
    for (;;) {
        skipBlanks();
        std::string_view field;
        if (m_rest.starts_with('"')) {
            field = readQuoted();
        } else {
            field = {m_rest.begin(), std::ranges::find_if(m_rest, endsField)};
            m_rest.remove_prefix(field.size());
            while (!field.empty() && isBlank(field.back()))
                field.remove_suffix(1);
        }
        fields.push_back(field);
        skipBlanks();
        if (m_rest.empty() || m_rest.front() == '\n' || m_rest.front() == '\r')
            return m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : !m_rest.empty());
        if (m_rest.front() == m_separator)
            m_rest.remove_prefix(1);
        else if (m_separator != ' ')
            m_source.fail(offset(), tr("there is more text after a closing quote"));
    }
}

std::string_view CsvScanner::readQuoted() {
    const size_t start = offset();
    std::string& text = m_unquoted.emplace_back();
    for (;; text += '"') {
        const size_t end = m_rest.find('"', 1);
        if (end == std::string_view::npos)
            m_source.fail(start, tr("the field that starts here has no closing quote"));
        text += m_rest.substr(1, end - 1);
        m_rest.remove_prefix(end + 1);
        if (!m_rest.starts_with('"'))
            return text;
    }
}

char separatorOf(std::string_view text) {
    constexpr std::string_view candidates = "\t;,|";
    constexpr size_t sample = 1 << 16;
    std::array<int, candidates.size()> counts{};
    bool isQuoted = false;
    for (const char c : text.substr(0, sample)) {
        isQuoted ^= c == '"';
        if (const size_t which = candidates.find(c); !isQuoted && which != std::string_view::npos)
            ++counts[which];
    }
    const auto best = std::ranges::max_element(counts);
    return *best > 0 ? candidates[size_t(best - counts.begin())] : '\0';
}

QString csvField(const QString& text) {
    const bool needsGuard = !text.isEmpty() && FormulaStarts.find(text[0].toLatin1()) != std::string_view::npos;
    return quotedIfNeeded(needsGuard ? '\'' + text : text);
}

std::string_view withoutFormulaGuard(std::string_view field) {
    const bool isGuarded =
        field.size() > 1 && field[0] == '\'' && FormulaStarts.find(field[1]) != std::string_view::npos;
    return field.substr(isGuarded);
}

QStringList columnIdsOf(const TableType& table) {
    QStringList ids;
    for (const Field& column : table.columns)
        ids.append(column.id);
    return ids;
}

QByteArray csvOfRecords(const Value::List& records, QStringList columns) {
    for (const Value& record : records)
        for (const Property& member : record.members())
            columns.append(member.name);
    columns.removeDuplicates();
    QByteArray bytes;
    const auto addRow = [&](auto fieldOf) {
        QStringList fields;
        std::ranges::transform(columns, std::back_inserter(fields), fieldOf);
        bytes += fields.join(',').toUtf8() + '\n';
    };
    addRow(csvField);
    for (const Value& record : records)
        addRow([&record](const QString& column) { return fieldOfValue(record.members()[column]); });
    return byteOrderMarkFor(bytes) + bytes;
}

std::vector<CsvRecord> recordsOfCsv(const Source& source, const QStringList& columns, const QStringList& labels) {
    const char separator = separatorOf(source.text());
    CsvScanner scanner(source, source.text(), separator ? separator : ',');
    QStringList header;
    std::vector<CsvRecord> records;
    for (std::vector<std::string_view> fields; !scanner.atEnd();) {
        const size_t offset = scanner.offset();
        scanner.readRow(fields);
        Properties record;
        QStringList names;
        bool namesColumn = columns.isEmpty();
        for (const std::string_view& field : fields) {
            const qsizetype place = &field - fields.data();
            if (header.isEmpty()) {
                const QString name = decodedField(source, withoutFormulaGuard(field), offset);
                const auto known = std::ranges::find_if(
                    columns, [&name](const QString& column) { return column.compare(name, Qt::CaseInsensitive) == 0; });
                names.append(known == columns.end() ? name : *known);
                namesColumn |= known != columns.end() || labels.contains(name.toLower());
            } else if (!field.empty()) {
                if (header.value(place).isEmpty())
                    source.fail(offset, CsvScanner::tr("field %1 has no name in the header").arg(place + 1));
                record.append(header[place],
                              valueOfField(decodedField(source, field, offset), separator, source, offset));
            }
        }
        if (header.isEmpty() && namesColumn)
            header = names;
        else if (!record.isEmpty())
            records.push_back({record, offset});
    }
    if (header.isEmpty() && source.firstMark())
        source.fail(0, CsvScanner::tr("no row is a header with the columns %1").arg(columns.join(", ")));
    return records;
}

} // namespace tw::formats
