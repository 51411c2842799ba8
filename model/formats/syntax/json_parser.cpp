#include "model/formats/syntax/json_parser.h"

#include "model/formats/io/limits.h"
#include "model/formats/syntax/json_characters.h"

#include <charconv>
#include <cstring>

namespace tw::formats {
namespace {

/// LDtk has a record for each tile. As entries those would take four times the memory of their text.
bool isVeryLong(std::string_view key) {
    return key == "gridTiles" || key == "autoLayerTiles";
}

/// In blocks with no branch inside, which compilers turn into vector code.
const char* endOfNumbers(const char* at, const char* end) {
    const auto isForeign = [](char c) { return uchar((uchar(c - '0') > 9) & (c != ',') & (uchar(c - 1) >= ' ')); };
    constexpr int block = 64;
    for (int n = 0; n < 16; ++n, ++at) // Most lists are pairs, and end before a block would pay.
        if (isForeign(*at))
            return at;
    for (; end - at >= block; at += block) {
        uchar foreign = 0;
        for (int n = 0; n < block; ++n)
            foreign |= isForeign(at[n]);
        if (foreign)
            break;
    }
    while (!isForeign(*at))
        ++at;
    return at;
}

} // namespace

JsonParser::JsonParser(Tree& tree)
    : m_tree(tree), m_begin(tree.m_source.text().data()), m_at(m_begin), m_end(m_begin + tree.m_source.text().size()) {}

void JsonParser::parse() {
    if (m_tree.m_syntax == Tree::Syntax::JavaScript)
        return parseScript();
    parseValue({}, 0);
    noteSpan(0, m_tree.m_entries.front().offset);
    skipBlanks();
    if (m_at != m_end)
        expected(tr("the end of the file"));
}

void JsonParser::parseListAt(size_t start, const Visit& visit) {
    m_at = m_begin + start + 1;
    const size_t index = m_tree.add(Kind::List, {}, {}, start);
    parseMembers(']', 1, visit);
    m_tree.close(index);
}

void JsonParser::parseValue(std::string_view key, int depth) {
    skipBlanks();
    const size_t start = offset();
    const char c = *m_at;
    if (c == '{' || c == '[') {
        if (depth >= limits::Nesting)
            m_tree.m_source.fail(start, tr("nested too deeply: the limit is %1 levels").arg(limits::Nesting));
        const char* inside = ++m_at;
        if (c == '[' && skipsNumbers()) {
            m_tree.add(Kind::Numbers, key, {inside, m_at++}, start);
            return;
        }
        const size_t index = m_tree.add(c == '{' ? Kind::Record : Kind::List, key, {}, start);
        if (c == '[' && isVeryLong(key) && !m_tree.keepsSpans()) {
            uint32_t count = 0;
            parseMembers(']', depth + 1, [&count](Node) { ++count; });
            m_tree.m_entries[index].text = inside;
            m_tree.m_entries[index].textSize = count > 0 ? uint32_t(m_at - inside) : 0;
        } else {
            parseMembers(c == '{' ? '}' : ']', depth + 1);
        }
        m_tree.close(index);
    } else if (isQuote(c)) {
        m_tree.add(Kind::Text, key, parseString(), start);
    } else {
        const std::string_view word = parseWord();
        const bool isNumber = isDigit(c) || c == '-' || c == '+' || c == '.';
        if (!isNumber && word != "true" && word != "false" && word != "null") {
            m_at = m_begin + start;
            expected(m_tree.m_syntax == Tree::Syntax::Json ? tr("a value") : tr("a plain value (code is never run)"));
        }
        m_tree.add(isNumber ? Kind::Number : word == "null" ? Kind::Null : Kind::Flag, key, word, start);
    }
}

void JsonParser::parseMembers(char closer, int depth, const Visit& visit) {
    for (skipBlanks(); *m_at != closer; skipBlanks()) {
        const size_t begin = offset();
        const size_t index = m_tree.m_entries.size();
        std::string_view key;
        if (closer == '}') {
            if (!isQuote(*m_at) && !isInWord(*m_at))
                expected(tr("a key or “}”"));
            key = isQuote(*m_at) ? parseString() : parseWord();
            skipBlanks();
            if (*m_at != ':')
                expected(tr("“:”"));
            ++m_at;
        }
        parseValue(key, depth);
        noteSpan(index, begin);
        if (visit) {
            visit({&m_tree, &m_tree.m_entries[index]});
            m_tree.m_entries.resize(index);
        }
        skipBlanks();
        if (*m_at == ',')
            ++m_at;
        else if (*m_at != closer)
            expected(tr("“,” or “%1”").arg(closer));
    }
    ++m_at;
}

void JsonParser::noteSpan(size_t index, size_t begin) {
    if (m_tree.keepsSpans())
        m_tree.setSpan(index, {begin, m_tree.m_entries[index].offset + 1, offset() - 1, offset()});
}

/// Moves to the `]` of a list that holds only digits and commas. Whoever reads it checks their order.
bool JsonParser::skipsNumbers() {
    // A short one in a script is more likely a few numbers on lines of their own than rows of a grid.
    const ptrdiff_t shortest = m_tree.m_syntax == Tree::Syntax::Json ? 1 : 32;
    const char* first = m_at;
    while (first != m_end && uchar(*first) <= ' ')
        ++first;
    if (!isDigit(*first))
        return false;
    const char* end = endOfNumbers(first, m_end);
    if (*end != ']' || end - first < shortest)
        return false;
    m_at = end;
    return true;
}

std::string_view JsonParser::parseString() {
    const size_t start = offset();
    const char quote = *m_at++;
    const auto skipPlain = [&] {
        const char* first = m_at;
        while (*m_at != quote && *m_at != '\\' && (*m_at != '\n' || quote == '`') && m_at != m_end)
            ++m_at;
        if (*m_at != quote && *m_at != '\\')
            m_tree.m_source.fail(start, tr("the text that starts here has no closing quote"));
        return std::string_view(first, m_at);
    };
    const std::string_view plain = skipPlain();
    if (*m_at == quote) {
        ++m_at;
        return plain;
    }
    std::string& text = m_tree.m_unescaped.emplace_back(plain);
    while (*m_at != quote) {
        ++m_at; // The backslash.
        appendEscaped(text);
        text += skipPlain();
    }
    ++m_at;
    return text;
}

void JsonParser::appendEscaped(std::string& text) {
    constexpr std::string_view letters = "nrtbf\"'`\\/", meanings = "\n\r\t\b\f\"'`\\/";
    if (const size_t simple = letters.find(*m_at); simple != std::string_view::npos) {
        text += meanings[simple];
        ++m_at;
    } else if (*m_at == 'u' || *m_at == 'x') {
        QString units(QChar(parseHex(*m_at == 'u' ? 4 : 2)));
        if (units[0].isHighSurrogate() && m_at[0] == '\\' && m_at[1] == 'u') {
            ++m_at;
            units += QChar(parseHex(4));
        }
        text += units.toStdString();
    } else if (m_tree.m_syntax == Tree::Syntax::Json) {
        m_tree.m_source.fail(offset(), tr("a backslash in text must be doubled"));
    }
}

char16_t JsonParser::parseHex(int digits) {
    uint16_t unit = 0;
    const char* first = ++m_at;
    if (m_end - first < digits || std::from_chars(first, first + digits, unit, 16).ptr != first + digits)
        expected(tr("%1 hexadecimal digits").arg(digits));
    m_at += digits;
    return unit;
}

std::string_view JsonParser::parseWord() {
    const char* first = m_at;
    while (isInWord(*m_at))
        ++m_at;
    return {first, m_at};
}

void JsonParser::skipBlanks() {
    for (;;) {
        while (uchar(*m_at - 1) < ' ')
            ++m_at;
        if (m_at[0] == '\xc2' && m_at[1] == '\xa0') { // Code copied from a web page has no-break spaces.
            m_at += 2;
            continue;
        }
        if (m_at[0] != '/' || (m_at[1] != '/' && m_at[1] != '*'))
            return;
        const std::string_view rest(m_at + 2, m_end);
        const size_t end = m_at[1] == '/' ? rest.find_first_of("\r\n") : rest.find("*/");
        if (end == std::string_view::npos && m_at[1] == '*')
            m_tree.m_source.fail(offset(), tr("the comment that starts here never ends"));
        m_at = end == std::string_view::npos ? m_end : rest.data() + end + (m_at[1] == '*' ? 2 : 0);
    }
}

void JsonParser::expected(const QString& what) const {
    if (m_tree.m_syntax == Tree::Syntax::JavaScript)
        throw Code{what};
    failFor(what);
}

void JsonParser::failFor(const QString& what) const {
    if (m_at == m_end)
        m_tree.m_source.fail(offset(), tr("the file ends where %1 should follow").arg(what));
    const QString found = QString::fromUtf8(m_at, std::min<ptrdiff_t>(m_end - m_at, 20)).section('\n', 0, 0).trimmed();
    m_tree.m_source.fail(offset(), tr("expected %1, not “%2”").arg(what, found));
}

} // namespace tw::formats
