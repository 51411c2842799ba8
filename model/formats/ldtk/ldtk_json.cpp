#include "model/formats/ldtk/ldtk_json.h"

#include "model/formats/syntax/emitter.h"
#include "model/formats/syntax/tree.h"

#include <cmath>

namespace tw::formats {
namespace {

const QString OnLines = QStringLiteral("#lines");
const QString LongList = QStringLiteral("#long");
constexpr qsizetype LongestLine = 85;
constexpr qsizetype TooLong = 99;

void startTabbedLine(Output& out, int depth) {
    out << '\n';
    for (int tab = 0; tab < depth; ++tab)
        out << '\t';
}

/// LDtk's guess at the length of a value. It looks only one level down.
qsizetype guessedLength(const Value& value, bool isNested = false) {
    if (value.customType == LongList || value.customType == OnLines)
        return TooLong;
    qsizetype length = 0;
    switch (value.type()) {
    case Value::Type::Members:
        if (isNested || value.members().size() > 5)
            return 10 * value.members().size();
        for (const Property& member : value.members())
            length += guessedLength(member.value, true);
        return length;
    case Value::Type::List:
        if (value.items().empty())
            return 2;
        if (value.items().size() < 50 && value.items().front().isNumeric())
            return std::ssize(value.items());
        if (isNested || value.items().size() > 5)
            return TooLong;
        for (const Value& item : value.items())
            length += guessedLength(item, true);
        return length;
    case Value::Type::Text: return value.toText().size() + 2;
    case Value::Type::Bool: return value.toBool() ? 4 : 5;
    case Value::Type::Number: return value.toNumber() == std::trunc(value.toNumber()) ? 4 : 5;
    default: return 4;
    }
}

} // namespace

Value LdtkJson::standIn(Print print) {
    Value value(qint64(m_longLists.size()));
    value.customType = LongList;
    m_longLists.push_back(std::move(print));
    return value;
}

Value LdtkJson::recordsFrom(qint64 count, Items items) {
    if (count == 0)
        return Value::List();
    return standIn([count, items = std::move(items)](Output& out, int depth) {
        qint64 written = 0;
        out << '[';
        items([&](const WriteItem& write) {
            if (written > 0)
                out << ',';
            ++written;
            if (count > 1)
                startTabbedLine(out, depth + 1);
            write(out);
        });
        if (count > 1)
            startTabbedLine(out, depth);
        out << ']';
    });
}

Value LdtkJson::numbers(std::vector<uint32_t> list) {
    constexpr size_t inLine = 35;
    if (std::ssize(list) <= LongestLine) {
        Value::List values;
        for (const uint32_t number : list)
            values.emplace_back(qint64(number));
        return values;
    }
    return standIn([list = std::move(list)](Output& out, int depth) {
        out << '[';
        startTabbedLine(out, depth + 1);
        for (size_t count = 1; count <= list.size(); ++count) {
            out.whole(list[count - 1]);
            if (count < list.size())
                out << ',';
            if (count % inLine == 0)
                startTabbedLine(out, depth + 1);
        }
        startTabbedLine(out, depth);
        out << ']';
    });
}

Value LdtkJson::onLines(Properties record) {
    Value value(std::move(record));
    value.customType = OnLines;
    return value;
}

Properties LdtkJson::record(std::string_view json) {
    return Tree(Source(QByteArray(json.data(), qsizetype(json.size())), {}), Tree::Syntax::Json)
        .root()
        .value()
        .members();
}

Properties LdtkJson::filled(Properties pattern, const Properties& values) {
    for (const Property& each : values)
        pattern.set(each.name, each.value);
    return pattern;
}

QByteArray LdtkJson::bytesOf(const Value& value) const {
    QByteArray bytes;
    Output out(bytes);
    print(out, value);
    out.flush();
    return bytes;
}

void LdtkJson::print(Output& out, const Value& value, int depth) const {
    if (value.customType == LongList)
        m_longLists[size_t(value.toInt())](out, depth);
    else if (value.type() == Value::Type::Members)
        printRecord(out, value, depth);
    else if (value.type() == Value::Type::List)
        printList(out, value, depth);
    else if (value.type() == Value::Type::Number)
        out.number(value.toNumber());
    else
        BraceEmitter(out).value({}, value);
}

void LdtkJson::printRecord(Output& out, const Value& record, int depth) const {
    if (record.members().isEmpty()) {
        out << "{}";
        return;
    }
    const bool fitsLine = guessedLength(record) <= LongestLine;
    out << '{';
    for (const Property& member : record.members()) {
        if (&member != record.members().begin())
            out << ',';
        if (fitsLine)
            out << ' ';
        else
            startTabbedLine(out, depth + 1);
        BraceEmitter(out).text({}, member.name);
        print(out << ": ", member.value, fitsLine ? depth : depth + 1);
    }
    if (fitsLine)
        out << ' ';
    else
        startTabbedLine(out, depth);
    out << '}';
}

void LdtkJson::printList(Output& out, const Value& list, int depth) const {
    const Value::List& items = list.items();
    const bool fitsLine = guessedLength(list) <= LongestLine;
    const bool isSpaced = fitsLine && items.size() > 1 && !items.front().isNumeric();
    out << '[';
    for (const Value& item : items) {
        if (&item != items.data())
            out << ',';
        if (!fitsLine)
            startTabbedLine(out, depth + 1);
        else if (isSpaced)
            out << ' ';
        print(out, item, fitsLine ? depth : depth + 1);
    }
    if (!fitsLine)
        startTabbedLine(out, depth);
    out << (isSpaced ? " ]" : "]");
}

} // namespace tw::formats
