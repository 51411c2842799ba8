#include "model/formats/faithful/house_style.h"

namespace tw::formats {
namespace {

bool startsLine(const Part& part) {
    const std::string_view indent = indentOf(part);
    return indent.data() + indent.size() == part.text().data();
}

/// What the first child that starts a line is indented by, beyond the root.
std::optional<std::string_view> unitOf(const Part& root) {
    for (const Part& child : childrenOf(root))
        if (startsLine(child))
            return indentOf(child).substr(std::min(indentOf(root).size(), indentOf(child).size()));
    return std::nullopt;
}

std::string_view keyTextOf(const Part& member) {
    return member.text().substr(0, member.text().size() - member.valueText().size());
}

/// What stands between the key and the value of the first member that has both on one line.
std::string_view colonOf(const Part& root) {
    for (const Part& child : childrenOf(root))
        if (const std::string_view key = keyTextOf(child); key.find('\n') == key.npos)
            return key.ends_with(": ") ? ": " : ":";
    return ":";
}

} // namespace

std::string_view indentOf(const Part& part) {
    constexpr size_t longestLine = 4096; // A search through a file on one line would start afresh for each part.
    const std::string_view text = part.node.source().text();
    const size_t begin = part.node.span().begin;
    const size_t searched = std::min(begin, longestLine);
    const size_t lineEnd = text.substr(begin - searched, searched).rfind('\n');
    if (lineEnd == text.npos && searched < begin)
        return text.substr(0, 0);
    const std::string_view line = text.substr(begin - searched + (lineEnd + 1));
    return line.substr(0, line.find_first_not_of(" \t"));
}

HouseStyle::HouseStyle(const Part& fileRoot, const Part& writtenRoot)
    : m_isXml(fileRoot.node.isXml()), m_isMinified(!childrenOf(fileRoot).empty() && !unitOf(fileRoot)),
      m_ourUnit(unitOf(writtenRoot).value_or(" ")) {
    const std::string_view text = fileRoot.node.source().text();
    const QByteArrayView sample = QByteArrayView(text.data(), qsizetype(std::min<size_t>(text.size(), 1 << 16)));
    if (2 * sample.count("\r\n") > sample.count('\n'))
        m_lineEnd = "\r\n";
    m_unit = unitOf(fileRoot).value_or(m_ourUnit);
    if (m_isXml)
        return;
    m_colon = colonOf(fileRoot);
    m_isMinified &= fileRoot.text().find('\n') == text.npos;
    m_isLikeOurs = !m_isMinified && m_colon == colonOf(writtenRoot);
    // Tiled's JSON, whose members stand one space in from their brace, has no unit that could be replaced.
    if (m_ourUnit == " ")
        m_isLikeOurs &= m_unit == m_ourUnit;
}

std::string HouseStyle::withLineEnds(std::string_view text) const {
    std::string result;
    result.reserve(text.size());
    for (size_t end = text.find('\n'); end != text.npos; end = text.find('\n')) {
        result.append(text.substr(0, end)).append(m_lineEnd);
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

/// `reindent` gives the line end too. In XML, a line that goes on with an element's text is left as it is.
std::string HouseStyle::withIndents(std::string_view text, const Reindent& reindent) const {
    std::string result;
    result.reserve(text.size());
    for (size_t end = text.find('\n'); end != text.npos; end = text.find('\n')) {
        result.append(text.substr(0, end > 0 && text[end - 1] == '\r' ? end - 1 : end));
        text.remove_prefix(end + 1);
        const size_t length = std::min(text.size(), text.find_first_not_of(" \t"));
        const bool followsTag = result.empty() || result.back() == '>';
        const bool precedesTag = length == text.size() || text[length] == '<';
        if (m_isXml && !(followsTag && precedesTag)) {
            result += m_lineEnd;
            continue;
        }
        result += reindent(text.substr(0, length));
        text.remove_prefix(length);
    }
    return result.append(text);
}

std::string HouseStyle::shifted(std::string_view text, std::string_view from, std::string_view to) const {
    return withIndents(text, [&](std::string_view indent) {
        std::string line = lineAt(to);
        for (size_t at = from.size(); at < indent.size() && !m_isMinified; at += m_ourUnit.size())
            line += m_unit;
        return line;
    });
}

std::string HouseStyle::moved(std::string_view text, std::string_view from, std::string_view to) const {
    return withIndents(text, [&](std::string_view indent) {
        return m_lineEnd +
               (indent.starts_with(from) ? std::string(to).append(indent.substr(from.size())) : std::string(indent));
    });
}

std::string HouseStyle::spell(const Part& part, const Spot& spot) const {
    std::string_view key = m_isXml ? std::string_view() : keyTextOf(part);
    if (m_isLikeOurs || key.empty())
        return shifted(key, indentOf(part), spot.indent) + spellValue(part, spot);
    key = key.substr(0, key.rfind(':'));
    return std::string(key) + m_colon + spellValue(part, spot);
}

std::string HouseStyle::spellValue(const Part& part, const Spot& spot) const {
    const std::string_view text = part.valueText();
    if (m_isXml && spot.isInline)
        return withIndents(text, [](std::string_view) { return std::string(); });
    const bool hasLines = text.find('\n') != text.npos;
    if (m_isXml || (m_isLikeOurs && !(spot.isInline && hasLines && m_ourUnit == " ")))
        return shifted(text, indentOf(part), spot.indent);
    std::string result;
    print(result, part, spot);
    return result;
}

/// As most programs indent JSON, but with a line for each row of cells.
void HouseStyle::print(std::string& out, const Part& part, const Spot& spot) const {
    const std::string space = m_colon.substr(1);
    const Spot inside{deeper(spot.indent), spot.isInline || m_isMinified};
    const Parts children = childrenOf(part);
    if (part.node.kind() == Node::Kind::Numbers) {
        for (const char c : part.valueText()) {
            if (c == '\n' && !inside.isInline)
                out += lineAt(inside.indent);
            else if (uchar(c) > ' ')
                out += c;
        }
        return;
    }
    if (children.empty()) {
        out += part.node.isRecord() ? "{}" : part.node.isList() ? "[]" : part.valueText();
        return;
    }
    out += part.node.isRecord() ? '{' : '[';
    for (const Part& child : children) {
        if (&child != children.data())
            out += inside.isInline ? ',' + space : ",";
        if (!inside.isInline)
            out += lineAt(inside.indent);
        if (const std::string_view key = keyTextOf(child); !key.empty())
            out.append(key.substr(0, key.rfind(':'))).append(m_colon);
        print(out, child, inside);
    }
    if (!inside.isInline)
        out += lineAt(spot.indent);
    out += part.node.isRecord() ? '}' : ']';
}

} // namespace tw::formats
