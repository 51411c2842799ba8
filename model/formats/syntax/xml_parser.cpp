#include "model/formats/syntax/xml_parser.h"

#include "model/formats/io/limits.h"

#include <QStringDecoder>

#include <charconv>

namespace tw::formats {
namespace {

constexpr auto NameCharacters = [] {
    std::array<bool, 256> table{};
    for (int c = 0; c < 256; ++c)
        table[c] = c > ' ' && std::string_view("<>/=\"'&?!").find(char(c)) == std::string_view::npos;
    return table;
}();

bool isAllBlank(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return uchar(c) <= ' '; });
}

/// What stands between & and ;. Empty if it is no entity.
std::string characterOf(std::string_view entity) {
    for (const auto& [name, character] :
         {std::pair("lt", "<"), {"gt", ">"}, {"amp", "&"}, {"quot", "\""}, {"apos", "'"}})
        if (entity == name)
            return character;
    if (!entity.starts_with('#'))
        return {};
    const bool isHex = entity.starts_with("#x");
    uint32_t number = 0;
    const char* end = entity.data() + entity.size();
    if (std::from_chars(entity.data() + (isHex ? 2 : 1), end, number, isHex ? 16 : 10).ptr != end || number == 0 ||
        number > QChar::LastValidCodePoint)
        return {};
    const auto point = char32_t(number);
    return QString::fromUcs4(&point, 1).toStdString();
}

} // namespace

Source inUtf8(Source source) {
    const std::string_view declaration = source.text().substr(0, source.text().substr(0, 200).find("?>"));
    const size_t key = declaration.starts_with("<?xml") ? declaration.find("encoding=") : std::string_view::npos;
    if (key == std::string_view::npos)
        return source;
    const std::string_view value = declaration.substr(std::min(declaration.size(), key + sizeof("encoding=")));
    const std::string name(value.substr(0, value.find_first_of("\"'")));
    if (QStringConverter::encodingForName(name.c_str()) != QStringConverter::Latin1)
        return source;
    return {latin1(source.text()).toUtf8(), source.path()};
}

XmlParser::XmlParser(Tree& tree)
    : m_tree(tree), m_begin(tree.m_source.text().data()), m_at(m_begin), m_end(m_begin + tree.m_source.text().size()) {}

void XmlParser::parse() {
    for (const bool isBeforeRoot : {true, false}) {
        do
            skipBlanks();
        while (skipsAside());
        if (isBeforeRoot ? *m_at != '<' : m_at != m_end)
            fail(isBeforeRoot ? tr("there is no element") : tr("there is more after the last closing tag"));
        if (isBeforeRoot)
            parseElement(0);
    }
}

void XmlParser::parseElement(int depth) {
    const size_t start = offset();
    if (depth >= limits::Nesting)
        m_tree.m_source.fail(start, tr("nested too deeply: the limit is %1 levels").arg(limits::Nesting));
    ++m_at;
    const std::string_view name = parseName();
    const size_t element = m_tree.add(Tree::Kind::Record, name, rest().substr(0, 0), start);
    if (parseAttributes())
        parseContent(element, name, depth);
    m_tree.close(element);
}

bool XmlParser::parseAttributes() {
    for (skipBlanks(); *m_at != '>'; skipBlanks()) {
        if (m_at[0] == '/' && m_at[1] == '>') {
            m_at += 2;
            return false;
        }
        const size_t start = offset();
        const std::string_view name = parseName();
        skipBlanks();
        if (*m_at != '=')
            fail(tr("“=” must follow “%1”").arg(latin1(name)));
        ++m_at;
        skipBlanks();
        m_tree.add(Tree::Kind::Text, name, parseAttributeValue(), start);
    }
    ++m_at;
    return true;
}

std::string_view XmlParser::parseAttributeValue() {
    const char quote = *m_at;
    if (quote != '"' && quote != '\'')
        fail(tr("a value must be in quotes"));
    const char* const first = ++m_at;
    bool isPlain = true;
    for (; *m_at != quote; ++m_at) {
        if (uchar(*m_at) >= ' ' && *m_at != '&') [[likely]]
            continue;
        if (m_at == m_end)
            fail(tr("the value that starts here has no closing quote"), first);
        isPlain = false;
    }
    const std::string_view raw(first, m_at++);
    if (isPlain)
        return raw;
    std::string& text = m_tree.m_unescaped.emplace_back();
    appendUnescaped(text, raw, true);
    return text;
}

/// The element's text stays in the source, unless it has entities, or comments or CDATA cut it into pieces.
void XmlParser::parseContent(size_t element, std::string_view name, int depth) {
    std::string_view text;
    std::string* joined = nullptr;
    bool hasChildren = false;
    const auto add = [&](std::string_view piece, bool hasEntities) {
        if (piece.empty() || (hasChildren && isAllBlank(piece)))
            return;
        if (text.empty() && !joined && (!hasEntities || piece.find('&') == std::string_view::npos)) {
            text = piece;
            return;
        }
        if (!joined) {
            joined = &m_tree.m_unescaped.emplace_back(text);
            std::erase(*joined, '\r');
        }
        if (hasEntities)
            appendUnescaped(*joined, piece, false);
        else
            *joined += piece;
        text = *joined;
    };
    for (;;) {
        const char* const first = m_at;
        m_at += std::min(rest().find('<'), rest().size());
        if (m_at == m_end)
            fail(tr("the file ends before </%1>").arg(latin1(name)));
        hasChildren |= NameCharacters[uchar(m_at[1])];
        add({first, m_at}, true);
        if (m_at[1] == '/')
            break;
        if (constexpr std::string_view cdata = "<![CDATA["; m_at[1] == '!' && rest().starts_with(cdata))
            add(takeUntil("]]>").substr(cdata.size()), false);
        else if (!skipsAside())
            parseElement(depth + 1);
    }
    m_at += 2;
    const std::string_view closed = parseName();
    skipBlanks();
    if (closed != name || *m_at != '>')
        fail(tr("expected </%1>, not </%2>").arg(latin1(name), latin1(closed)));
    ++m_at;
    if (!text.empty()) {
        m_tree.m_entries[element].text = text.data();
        m_tree.m_entries[element].textSize = uint32_t(text.size());
    }
}

std::string_view XmlParser::parseName() {
    const char* const first = m_at;
    while (NameCharacters[uchar(*m_at)])
        ++m_at;
    if (m_at == first)
        fail(m_at == m_end ? tr("the file ends inside a tag")
                           : tr("expected a name, not “%1”").arg(QChar::fromLatin1(*m_at)));
    return {first, m_at};
}

bool XmlParser::skipsAside() {
    if (m_at[0] != '<' || (m_at[1] != '!' && m_at[1] != '?'))
        return false;
    if (m_at[1] == '?') {
        takeUntil("?>");
    } else if (rest().starts_with("<!--")) {
        takeUntil("-->");
    } else {
        const size_t end = rest().find_first_of("[>");
        if (end != std::string_view::npos && m_at[end] == '[')
            takeUntil("]");
        takeUntil(">");
    }
    return true;
}

std::string_view XmlParser::takeUntil(std::string_view end) {
    const size_t length = rest().find(end);
    if (length == std::string_view::npos)
        fail(tr("what starts here has no closing “%1”").arg(latin1(end)));
    return {std::exchange(m_at, m_at + length + end.size()), length};
}

void XmlParser::skipBlanks() {
    while (uchar(*m_at - 1) < ' ')
        ++m_at;
}

void XmlParser::appendUnescaped(std::string& text, std::string_view raw, bool isAttribute) const {
    constexpr size_t longestEntity = 12;
    for (size_t at = 0; at < raw.size(); ++at) {
        const char c = raw[at];
        if (c == '&') {
            const std::string_view tail = raw.substr(at + 1, longestEntity);
            const size_t length = tail.find(';');
            const std::string character = length == std::string_view::npos ? "" : characterOf(tail.substr(0, length));
            if (character.empty())
                fail(tr("“&” starts no known entity; write it as &amp;"), raw.data() + at);
            text += character;
            at += length + 1;
        } else if (c != '\r' || raw.substr(at + 1, 1) != "\n") {
            text += isAttribute && uchar(c) < ' ' ? ' ' : c;
        }
    }
}

void XmlParser::fail(const QString& reason, const char* place) const {
    m_tree.m_source.fail(place ? size_t(place - m_begin) : offset(), tr("not valid XML: %1").arg(reason));
}

} // namespace tw::formats
