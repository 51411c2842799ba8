#include "model/formats/syntax/xml_reader.h"

#include "model/formats/syntax/xml_stretches.h"
#include <QScopedValueRollback>

namespace tw::formats {
namespace {

/// The indentation has misled, or the file is damaged.
struct NoStretch {};

QString reasonFor(const pugi::xml_parse_result& result, std::string_view text) {
    const std::string_view rest = text.substr(std::min(text.size(), size_t(result.offset)));
    if (result.status == pugi::status_no_document_element)
        return XmlReader::tr("there is no element");
    if (rest.size() <= 1)
        return XmlReader::tr("the file ends before all that it opens is closed");
    switch (result.status) {
    case pugi::status_bad_attribute: return XmlReader::tr("an attribute must be a name, “=” and a value in quotes");
    case pugi::status_end_element_mismatch:
        return XmlReader::tr("</%1> closes another element than the one that is open")
            .arg(latin1(rest.substr(0, std::min(rest.find('>'), size_t(40)))));
    case pugi::status_bad_comment:
    case pugi::status_bad_cdata:
    case pugi::status_bad_doctype:
    case pugi::status_bad_pi: return XmlReader::tr("a comment or declaration is not closed");
    default: return XmlReader::tr("a tag is damaged");
    }
}

} // namespace

Source inDeclaredEncoding(Source source) {
    constexpr size_t longestDeclaration = 200;
    const std::string_view start = source.text().substr(0, longestDeclaration);
    const size_t end = start.find("?>");
    if (!start.starts_with("<?xml") || end == std::string_view::npos || source.encoding().hasMark)
        return source;
    pugi::xml_document document;
    document.load_buffer(start.data(), end + 2, pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    const QByteArray name = QByteArray(document.first_child().attribute("encoding").value()).trimmed().toUpper();
    // Text that got this far is in no wide encoding, though .NET declares one when it writes to a string.
    if (name.isEmpty() || name.startsWith("UTF"))
        return source;
    return source.decodedFrom(name);
}

void XmlReader::read() {
    refuseTooManyValues();
    try {
        XmlStretches stretches(m_text, !m_tree.keepsSpans());
        readAround(stretches);
    } catch (const NoStretch&) {
        m_tree.m_entries.clear();
        m_tree.m_stretches.clear();
        m_pieces.clear();
        XmlStretches none(m_text, false);
        readAround(none);
    }
}

void XmlReader::readAround(XmlStretches& stretches) {
    const ParsedXml outline(stretches.outline());
    if (!stretches.standIn(outline))
        throw NoStretch();
    m_parsed = outline.text();
    m_skipped = 0;
    m_stretches = &stretches;
    pugi::xml_parse_result result = outline.result();
    const pugi::xml_node root = outline.document().document_element();
    if (result && !root)
        result.status = pugi::status_no_document_element;
    const auto fail = [&](size_t offset, const QString& reason) {
        if (!stretches.isEmpty())
            throw NoStretch();
        m_tree.m_source.fail(std::min(offset, m_text.size()), tr("not valid XML: %1").arg(reason));
    };
    if (!result)
        fail(size_t(result.offset), reasonFor(result, m_text));
    if (const pugi::xml_node more = root.next_sibling())
        fail(size_t(more.offset_debug()), tr("there is more after the last closing tag"));
    if (const size_t entity = m_text.substr(0, size_t(root.offset_debug())).find("<!ENTITY"); entity != m_text.npos)
        m_tree.m_source.fail(entity, tr("the file defines an entity of its own; write its text in its place"));
    addElement(root, 0);
    if (!stretches.areAllTaken())
        throw NoStretch();
}

size_t XmlReader::addChildren(pugi::xml_node parent, int depth) {
    size_t end = 0;
    for (pugi::xml_node child = parent.first_child(); child; child = child.next_sibling()) {
        if (child.type() != pugi::node_element)
            m_pieces.push_back(pieceOf(child));
        else if (m_stretches && &m_text[offsetOf(child.name()) - 1] == m_stretches->next().data())
            takeStretch(depth);
        else
            end = addElement(child, depth);
    }
    return end;
}

void XmlReader::takeStretch(int depth) {
    const std::string_view stretch = m_stretches->take();
    if (m_tree.m_leavesStretches && stretch.starts_with("<object ")) {
        const auto offset = size_t(stretch.data() - m_text.data());
        m_tree.m_stretches.push_back(m_tree.add(Tree::Kind::Stretch, "object", stretch, offset));
    } else if (!addElementsOf(stretch, depth)) {
        throw NoStretch();
    }
    m_skipped += stretch.size() - XmlStretches::Placeholder.size();
}

bool XmlReader::addElementsOf(std::string_view stretch, int depth) {
    const ParsedXml parsed({&stretch, 1});
    if (!parsed.result())
        return false;
    const QScopedValueRollback inStretch(m_parsed, parsed.text());
    const QScopedValueRollback fromItsStart(m_skipped, size_t(stretch.data() - m_text.data()));
    addChildren(parsed.document(), depth);
    return true;
}

void XmlReader::readStretch(std::string_view stretch) {
    const size_t root = m_tree.add(Tree::Kind::Record, {}, {}, 0);
    if (!addElementsOf(stretch, 1))
        m_tree.m_source.fail(0, {}); // Reading the whole file again tells why.
    m_tree.close(root);
}

/// Before pugixml takes the memory for them.
void XmlReader::refuseTooManyValues() const {
    constexpr size_t shortestValue = 4;
    if (m_text.size() < limits::Values * shortestValue)
        return;
    size_t count = 0;
    for (size_t at = 0; at < m_text.size(); ++at) {
        count += (m_text[at] == '<' && m_text[at + 1] != '/') || m_text[at] == '=';
        if (count > limits::Values)
            m_tree.m_source.fail(at, Tree::tr("too large: the limit is %1 values a file").arg(limits::Values));
    }
}

std::string_view XmlReader::nameAt(size_t offset) const {
    size_t length = 0;
    const auto endsName = [](char c) { return uchar(c) <= ' ' || c == '=' || c == '>' || c == '/'; };
    while (!endsName(m_text[offset + length]))
        ++length;
    return {&m_text[offset], length};
}

size_t XmlReader::addElement(pugi::xml_node element, int depth) {
    const size_t begin = offsetOf(element.name()) - 1;
    if (depth >= limits::Nesting)
        m_tree.m_source.fail(begin, tr("nested too deeply: the limit is %1 levels").arg(limits::Nesting));
    const std::string_view name = nameAt(begin + 1);
    const size_t index = m_tree.add(Tree::Kind::Record, name, m_text.substr(begin, 0), begin);
    const size_t afterAttributes = addAttributes(element, begin + 1 + name.size());

    const size_t firstPiece = m_pieces.size();
    const size_t afterChildren = addChildren(element, depth + 1);
    if (m_pieces.size() > firstPiece)
        addText(index, std::span(m_pieces).subspan(firstPiece));
    m_pieces.resize(firstPiece);
    m_tree.close(index);
    if (!m_tree.keepsSpans())
        return 0;

    const size_t afterTag = m_text.find('>', afterAttributes) + 1;
    const bool closesItself = m_text[afterTag - 2] == '/';
    const size_t closingTag = closesItself ? afterTag : closingTagAfter(std::max(afterTag, afterChildren));
    const size_t end = closesItself ? afterTag : m_text.find('>', closingTag) + 1;
    m_tree.setSpan(index, {begin, afterTag, closingTag, end});
    return end;
}

size_t XmlReader::addAttributes(pugi::xml_node element, size_t afterName) {
    size_t end = afterName;
    for (pugi::xml_attribute attribute = element.first_attribute(); attribute; attribute = attribute.next_attribute()) {
        const size_t begin = offsetOf(attribute.name());
        const size_t inner = offsetOf(attribute.value());
        const char quote = m_text[inner - 1];
        bool isPlain = true;
        for (end = inner; m_text[end] != quote; ++end)
            isPlain &= m_text[end] != '&' && uchar(m_text[end]) >= ' ';
        const std::string_view value = isPlain ? std::string_view(&m_text[inner], end - inner)
                                               : m_tree.m_unescaped.emplace_back(attribute.value());
        ++end;
        const size_t index = m_tree.add(Tree::Kind::Text, nameAt(begin), value, begin);
        if (m_tree.keepsSpans())
            m_tree.setSpan(index, {begin, inner, end - 1, end});
    }
    return end;
}

/// Text without entities stays where it is, since that is nearly all of a large map.
std::string_view XmlReader::pieceOf(pugi::xml_node text) {
    const size_t begin = offsetOf(text.value());
    const std::string_view raw = m_text.substr(begin, m_text.find('<', begin) - begin);
    if (text.type() == pugi::node_pcdata && raw.find('&') == std::string_view::npos)
        return raw;
    return m_tree.m_unescaped.emplace_back(text.value());
}

void XmlReader::addText(size_t index, std::span<const std::string_view> pieces) {
    std::string_view whole = pieces.front();
    if (pieces.size() > 1) {
        std::string& joined = m_tree.m_unescaped.emplace_back();
        std::string_view last = whole;
        for (const std::string_view piece : pieces) {
            const bool isRaw = m_tree.m_source.holds(piece.data());
            std::ranges::copy_if(piece, std::back_inserter(joined), [isRaw](char c) { return c != '\r' || !isRaw; });
            last = isBlank(piece) ? last : piece;
        }
        whole = joined;
        m_tree.add(Tree::Kind::Text, LastPiece, last, m_tree.m_entries[index].offset);
    }
    m_tree.m_entries[index].text = whole.data();
    m_tree.m_entries[index].textSize = uint32_t(whole.size());
}

/// pugixml tells where a node begins, but not where it ends. No element begins between `offset` and the tag.
size_t XmlReader::closingTagAfter(size_t offset) const {
    for (;;) {
        offset = m_text.find('<', offset);
        const std::string_view rest = m_text.substr(offset);
        if (rest.starts_with("</"))
            return offset;
        const std::string_view closer = rest.starts_with("<!--") ? "-->" : rest.starts_with("<![") ? "]]>" : ">";
        offset = m_text.find(rest.starts_with("<?") ? "?>" : closer, offset);
    }
}

} // namespace tw::formats
