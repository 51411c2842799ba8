#include "model/formats/syntax/xml_parser.h"

#include "model/formats/io/limits.h"

#include <pugixml.hpp>

namespace tw::formats {

void XmlParser::parse() {
    Source& source = m_tree.m_source;
    pugi::xml_document document;
    // The closing zero is passed too, or pugixml would take the last character for its own.
    const pugi::xml_parse_result result = document.load_buffer_inplace(
        source.writableText(), source.text().size() + 1, pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!result)
        source.fail(size_t(result.offset), tr("not valid XML: %1").arg(QString(result.description()).toLower()));
    m_isInPlace = result.encoding == pugi::encoding_utf8;
    addElement(document.document_element(), 0);
}

void XmlParser::addElement(const pugi::xml_node& element, int depth) {
    const auto offset = size_t(std::max<ptrdiff_t>(0, element.offset_debug()));
    if (depth >= limits::Nesting)
        m_tree.m_source.fail(offset, tr("nested too deeply: the limit is %1 levels").arg(limits::Nesting));
    const size_t index = m_tree.add(Tree::Kind::Record, kept(element.name()), characterData(element), offset);
    for (pugi::xml_attribute attribute = element.first_attribute(); attribute; attribute = attribute.next_attribute())
        m_tree.add(Tree::Kind::Text, kept(attribute.name()), kept(attribute.value()), offset);
    for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling())
        if (child.type() == pugi::node_element)
            addElement(child, depth + 1);
    m_tree.close(index);
}

/// Comments and CDATA sections cut it into pieces.
std::string_view XmlParser::characterData(const pugi::xml_node& element) {
    std::string_view text;
    std::string* joined = nullptr;
    for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling()) {
        if (child.type() == pugi::node_element)
            continue;
        if (text.empty()) {
            text = kept(child.value());
            continue;
        }
        if (!joined)
            joined = &m_tree.m_unescaped.emplace_back(text);
        text = *joined += child.value();
    }
    return text;
}

/// Text that pugixml had to convert lives in its document, which the tree outlives.
std::string_view XmlParser::kept(const char* text) {
    return m_isInPlace ? std::string_view(text) : m_tree.m_unescaped.emplace_back(text);
}

} // namespace tw::formats
