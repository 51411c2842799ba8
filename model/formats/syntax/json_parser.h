#pragma once

#include "model/formats/syntax/tree.h"

namespace tw::formats {

/// Fills a Tree from JSON as people type it: comments, trailing commas, single quotes and bare keys are all read.
/// That is also the whole of JavaScript's data literals, so it picks those out of a script, which is never run.
/// This is why the parser is our own: no JSON library reads those.
class JsonParser {
    Q_DECLARE_TR_FUNCTIONS(JsonParser)

public:
    using Visit = std::function<void(Node)>;

    explicit JsonParser(Tree& tree);
    void parse();
    /// Keeps the items as the root list, or with `visit` hands each to that and drops it.
    void parseListAt(size_t offset, const Visit& visit);

private:
    using Kind = Tree::Kind;
    /// Thrown where a literal of a script turns out to hold code.
    struct Code {
        QString expected;
    };

    void parseScript();
    void parseLiteral(std::string_view name);
    void parseValue(std::string_view key, int depth);
    void parseMembers(char closer, int depth, const Visit& visit = {});
    /// Of the entry that ends here.
    void noteSpan(size_t index, size_t begin);
    bool skipsNumbers();
    std::string_view parseString();
    void appendEscaped(std::string& text);
    char16_t parseHex(int digits);
    std::string_view parseWord();
    void skipBlanks();
    size_t offset() const { return size_t(m_at - m_begin); }
    [[noreturn]] void expected(const QString& what) const;
    [[noreturn]] void failFor(const QString& what) const;

    Tree& m_tree;
    const char* m_begin;
    const char* m_at;
    const char* m_end;
};

} // namespace tw::formats
