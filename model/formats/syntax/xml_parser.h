#pragma once

#include "model/formats/syntax/tree.h"

namespace pugi {
class xml_node;
}

namespace tw::formats {

/// Fills a Tree from XML, through pugixml. No entity is ever defined or fetched.
class XmlParser {
    Q_DECLARE_TR_FUNCTIONS(XmlParser)

public:
    explicit XmlParser(Tree& tree) : m_tree(tree) {}
    void parse();

private:
    void addElement(const pugi::xml_node& element, int depth);
    std::string_view characterData(const pugi::xml_node& element);
    std::string_view kept(const char* text);

    Tree& m_tree;
    bool m_isInPlace = true;
};

} // namespace tw::formats
