#include "model/formats/syntax/xml_stretches.h"

#include "model/formats/io/large_buffer.h"

#include <algorithm>

namespace tw::formats {
namespace {

std::vector<std::string_view> stretchesIn(std::string_view text) {
    constexpr size_t shortest = 128 << 10;
    constexpr size_t longest = 1 << 20; // A longer one is a layer's cells, which cost pugixml no memory.
    struct Row {
        size_t indent = 0;
        size_t begin = 0;
    };
    std::vector<std::string_view> stretches;
    std::vector<Row> rows; // Those that are open at this line, from the outermost.
    for (size_t line = text.find('\n'); line != std::string_view::npos; line = text.find('\n', line + 1)) {
        size_t tag = line + 1;
        while (tag < text.size() && (text[tag] == ' ' || text[tag] == '\t'))
            ++tag;
        if (tag + 1 >= text.size() || text[tag] != '<')
            continue;
        const size_t indent = tag - line - 1;
        while (!rows.empty() && rows.back().indent > indent)
            rows.pop_back();
        if (indent == 0 || text[tag + 1] == '/')
            continue;
        if (rows.empty() || rows.back().indent < indent)
            rows.push_back({indent, tag});
        const std::string_view row = text.substr(rows.back().begin, tag - rows.back().begin);
        if (row.size() < shortest)
            continue;
        // pugixml takes a zero byte for the end.
        if (row.size() <= longest && row.find('\0') == std::string_view::npos)
            stretches.push_back(row);
        rows = {{indent, tag}};
    }
    return stretches;
}

} // namespace

ParsedXml::ParsedXml(std::span<const std::string_view> parts) {
    size_t size = 1;
    for (const std::string_view part : parts)
        size += part.size();
    m_text = std::make_unique_for_overwrite<char[]>(size);
    expectToFill(m_text.get(), size);
    char* end = m_text.get();
    for (const std::string_view part : parts)
        end += part.copy(end, part.size());
    *end = '\0';
    constexpr unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_fragment;
    m_result = m_document.load_buffer_inplace(m_text.get(), size, options, pugi::encoding_utf8);
    if (m_result.status == pugi::status_out_of_memory)
        throw std::bad_alloc();
}

XmlStretches::XmlStretches(std::string_view text, bool cuts) : m_text(text) {
    if (cuts)
        m_stretches = stretchesIn(text);
}

std::vector<std::string_view> XmlStretches::outline() const {
    std::vector<std::string_view> parts;
    const char* done = m_text.data();
    for (const std::string_view stretch : m_stretches) {
        parts.emplace_back(done, stretch.data());
        parts.push_back(Placeholder);
        done = stretch.data() + stretch.size();
    }
    parts.emplace_back(done, m_text.data() + m_text.size());
    return parts;
}

bool XmlStretches::standIn(const ParsedXml& outline) const {
    auto stretch = m_stretches.begin();
    const char* origin = m_text.data(); // Of the outline, as seen from after the stretches so far.
    const auto isLast = [&](pugi::xml_node node) {
        if (node.type() == pugi::node_element && node.name() - 1 - outline.text() == stretch->data() - origin) {
            origin += stretch->size() - Placeholder.size();
            ++stretch;
        }
        return stretch == m_stretches.end();
    };
    return isEmpty() || !outline.document().find_node(isLast).empty();
}

} // namespace tw::formats
