#pragma once

#include <pugixml.hpp>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

// pugixml's document takes four times the memory of its text, and getting that memory costs more than parsing. So a
// large file is parsed a stretch at a time.
namespace tw::formats {

/// What pugixml has made of a copy of some text.
class ParsedXml {
public:
    /// The text is all of `parts`, one after the other.
    explicit ParsedXml(std::span<const std::string_view> parts);

    const pugi::xml_document& document() const { return m_document; }
    const pugi::xml_parse_result& result() const { return m_result; }
    /// The copy, in which pugixml has cut and unescaped the values.
    const char* text() const { return m_text.get(); }

private:
    std::unique_ptr<char[]> m_text;
    pugi::xml_document m_document;
    pugi::xml_parse_result m_result;
};

/// Rows of whole elements, as far as their indentation tells. That is only a guess, which holds if each stretch parses
/// and each stands where an element can.
class XmlStretches {
public:
    static constexpr std::string_view Placeholder = "<_/>";

    /// With `cuts` false there are none.
    XmlStretches(std::string_view text, bool cuts);

    /// The parts of the text with a Placeholder for each stretch.
    std::vector<std::string_view> outline() const;
    /// Whether each Placeholder has become an element, and lay in no comment or value.
    bool standIn(const ParsedXml& outline) const;
    bool isEmpty() const { return m_stretches.empty(); }
    bool areAllTaken() const { return m_taken == m_stretches.size(); }
    /// The next one, which is empty once all are taken.
    std::string_view next() const { return areAllTaken() ? std::string_view() : m_stretches[m_taken]; }
    std::string_view take() { return m_stretches[m_taken++]; }

private:
    std::string_view m_text;
    std::vector<std::string_view> m_stretches;
    size_t m_taken = 0;
};

} // namespace tw::formats
