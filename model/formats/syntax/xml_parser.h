#pragma once

#include "model/formats/syntax/tree.h"

namespace tw::formats {

/// Fills a Tree from XML in one pass. A library's document in between took a third of the time of a map with many
/// objects. A DOCTYPE is passed over, so no entity is ever defined or fetched.
class XmlParser {
    Q_DECLARE_TR_FUNCTIONS(XmlParser)

public:
    explicit XmlParser(Tree& tree);
    void parse();

private:
    void parseElement(int depth);
    /// Whether content follows.
    bool parseAttributes();
    void parseContent(size_t element, std::string_view name, int depth);
    std::string_view parseName();
    std::string_view parseAttributeValue();
    /// Passes over a comment, a processing instruction or a DOCTYPE, if one starts here.
    bool skipsAside();
    std::string_view takeUntil(std::string_view end);
    void skipBlanks();
    void appendUnescaped(std::string& text, std::string_view raw, bool isAttribute) const;
    std::string_view rest() const { return {m_at, m_end}; }
    size_t offset() const { return size_t(m_at - m_begin); }
    [[noreturn]] void fail(const QString& reason, const char* place = nullptr) const;

    Tree& m_tree;
    const char* m_begin;
    const char* m_at;
    const char* m_end;
};

/// The text in UTF-8, if its XML declaration says that it is in Latin-1.
Source inUtf8(Source source);

} // namespace tw::formats
