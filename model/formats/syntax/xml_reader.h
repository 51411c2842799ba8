#pragma once

#include "model/formats/syntax/tree.h"

namespace pugi {
class xml_node;
}

namespace tw::formats {

class XmlStretches;

/// Fills a Tree from XML that pugixml has parsed. pugixml passes over a DOCTYPE, so no entity is defined or fetched.
class XmlReader {
    Q_DECLARE_TR_FUNCTIONS(XmlReader)

public:
    /// The key of the last piece of an element's text that is not blank, where comments or CDATA cut it into several.
    static constexpr std::string_view LastPiece = "#last";

    explicit XmlReader(Tree& tree) : m_tree(tree), m_text(tree.m_source.text()) {}
    void read();
    /// Makes its elements the members of the root.
    void readStretch(std::string_view stretch);

private:
    void refuseTooManyValues() const;
    void readAround(XmlStretches& stretches);
    /// Gives the offset just after the last element among them, if the tree keeps spans.
    size_t addChildren(pugi::xml_node parent, int depth);
    void takeStretch(int depth);
    /// False if it does not parse.
    bool addElementsOf(std::string_view stretch, int depth);
    /// Gives the offset just after the element, if the tree keeps spans.
    size_t addElement(pugi::xml_node element, int depth);
    /// Gives the offset after the last attribute.
    size_t addAttributes(pugi::xml_node element, size_t afterName);
    void addText(size_t index, std::span<const std::string_view> pieces);
    std::string_view nameAt(size_t offset) const;
    std::string_view pieceOf(pugi::xml_node text);
    size_t closingTagAfter(size_t offset) const;
    size_t offsetOf(const char* parsed) const { return size_t(parsed - m_parsed) + m_skipped; }

    Tree& m_tree;
    std::string_view m_text;
    const char* m_parsed = nullptr; ///< The copy of the text in which pugixml has cut and unescaped the values.
    size_t m_skipped = 0;           ///< How much of the text so far that copy lacks.
    XmlStretches* m_stretches = nullptr;
    std::vector<std::string_view> m_pieces; ///< Of the text of the open elements.
};

/// The text in UTF-8, whatever encoding its XML declaration names.
Source inDeclaredEncoding(Source source);

} // namespace tw::formats
