#include "model/formats/syntax/json_characters.h"
#include "model/formats/syntax/json_parser.h"

// The part of JsonParser that finds the literals in a script.
namespace tw::formats {
namespace {

/// Follows a script's words and marks, to know where a value may start and what it is assigned to.
class Assignment {
public:
    std::string_view name() const { return m_name; }
    bool valueMayStart() const { return m_valueMayStart && m_braces == 0 && m_castDepth == 0; }

    void passValue() {
        m_valueMayStart = false;
        m_place = m_place == Place::Type ? Place::Type : Place::Code;
    }

    void passWord(std::string_view word) {
        if (m_castDepth > 0)
            return;
        m_valueMayStart = word == "default" || (m_valueMayStart && word == "Object.freeze");
        if (word == "const" || word == "let" || word == "var") {
            m_place = Place::BeforeName;
        } else if (m_place != Place::Type) {
            m_place = m_place == Place::BeforeName ? Place::AfterName : Place::Code;
            if (!m_valueMayStart)
                m_name = word;
        }
    }

    void passMark(char mark, char next) {
        if (m_castDepth > 0 || (mark == '<' && m_valueMayStart)) {
            m_castDepth = mark == ';' ? 0 : m_castDepth + (mark == '<') - (mark == '>');
            return;
        }
        m_braces += (mark == '{') - (mark == '}' && m_braces > 0);
        m_parentheses += (mark == '(') - (mark == ')' && m_parentheses > 0);
        const bool assigns = mark == '=' && next != '>';
        m_valueMayStart = assigns || (mark == '(' && (m_valueMayStart || m_name.ends_with(".push")));
        m_place = placeAfter(mark, assigns);
    }

private:
    /// In a declaration, which TypeScript may write as `const name: Type = value`.
    enum class Place { Code, BeforeName, AfterName, Type };

    Place placeAfter(char mark, bool assigns) const {
        if (m_place == Place::Type)
            return m_braces == 0 && (assigns || mark == ';') ? Place::Code : Place::Type;
        if (m_braces > 0 || m_parentheses > 0)
            return Place::Code;
        if (mark == ':' && m_place == Place::AfterName)
            return Place::Type;
        return mark == ',' ? Place::BeforeName : Place::Code;
    }

    std::string_view m_name;
    Place m_place = Place::Code;
    bool m_valueMayStart = true;
    int m_braces = 0;
    int m_parentheses = 0;
    int m_castDepth = 0; ///< Inside the angle brackets of `= <Type> value`.
};

} // namespace

/// Takes each literal that stands first in the file, or after `=` or `export default`, outside all functions.
void JsonParser::parseScript() {
    const size_t root = m_tree.add(Kind::Record, {}, {}, 0);
    Assignment assignment;
    for (skipBlanks(); m_at < m_end; skipBlanks()) {
        const char c = *m_at;
        if (assignment.valueMayStart() && (c == '[' || c == '{' || c == '`')) {
            parseLiteral(assignment.name());
            assignment.passValue();
        } else if (isQuote(c)) { // One in a regular expression has no partner, so a line's end also closes it.
            for (++m_at; m_at < m_end && *m_at != c && (*m_at != '\n' || c == '`');)
                m_at += *m_at == '\\' ? 2 : 1;
            m_at = m_at < m_end ? m_at + 1 : m_end;
            assignment.passValue();
        } else if (isInWord(c)) {
            assignment.passWord(parseWord());
        } else {
            ++m_at;
            assignment.passMark(c, *m_at);
        }
    }
    m_tree.close(root);
}

/// A literal with code in it is passed over, unless it has rows in it, which may be a level's.
void JsonParser::parseLiteral(std::string_view name) {
    const size_t first = m_tree.m_entries.size();
    try {
        parseValue(name, 1);
    } catch (const Code& code) {
        const auto isRow = [](const Tree::Entry& entry) { return entry.keySize == 0 && entry.kind >= Kind::List; };
        if (m_tree.m_entries.size() > first &&
            std::any_of(m_tree.m_entries.begin() + ptrdiff_t(first) + 1, m_tree.m_entries.end(), isRow))
            failFor(code.expected);
        m_tree.m_entries.resize(first);
    }
}

} // namespace tw::formats
