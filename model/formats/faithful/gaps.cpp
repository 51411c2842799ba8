#include "model/formats/faithful/gaps.h"

namespace tw::formats {
namespace {

constexpr std::string_view Blanks = " \t\r\n";

/// Steps through the numbers of a list.
class NumberCursor {
public:
    explicit NumberCursor(std::string_view text) : m_text(text) {}

    /// Empty at the end.
    std::string_view next() {
        while (m_at < m_text.size()) {
            if (uchar(m_text[m_at]) <= ' ' || m_text[m_at] == ',')
                ++m_at;
            else if (endsNumber(m_text[m_at]))
                m_at += std::max<size_t>(1, commentLength(m_text.substr(m_at)));
            else
                break;
        }
        const size_t begin = m_at;
        while (m_at < m_text.size() && !endsNumber(m_text[m_at]))
            ++m_at;
        return {m_text.data() + begin, m_at - begin};
    }

private:
    static bool endsNumber(char c) { return uchar(c) <= ' ' || c == ',' || c == '/' || c == '<'; }

    std::string_view m_text;
    size_t m_at = 0;
};

} // namespace

size_t commentLength(std::string_view text) {
    if (text.starts_with("//"))
        return std::min(text.size(), text.find_first_of("\r\n"));
    const std::string_view closer = text.starts_with("/*") ? "*/" : text.starts_with("<!--") ? "-->" : "";
    const size_t end = closer.empty() ? text.npos : text.find(closer, 2);
    return end == text.npos ? 0 : end + closer.size();
}

Gap Gap::of(std::string_view text, bool isXml) {
    Gap gap;
    for (size_t at = 0; at < text.size() && !isXml; at += std::max<size_t>(1, commentLength(text.substr(at)))) {
        if (text[at] == ',') {
            gap.beforeComma = text.substr(0, at);
            gap.hasComma = true;
            text.remove_prefix(at + 1);
            break;
        }
    }
    size_t lineEnd = 0;
    for (;;) {
        const size_t start = std::min(text.size(), text.find_first_not_of(" \t", lineEnd));
        const size_t length = commentLength(text.substr(start));
        if (length == 0)
            break;
        lineEnd = start + length;
    }
    const size_t end = std::max(lineEnd, text.find_last_not_of(Blanks) + 1);
    gap.trailing = text.substr(0, lineEnd);
    gap.leading = text.substr(lineEnd, end - lineEnd);
    gap.blanks = text.substr(end);
    return gap;
}

std::optional<std::string> withChangedNumbers(std::string_view file, std::string_view before, std::string_view after) {
    NumberCursor inFile(file);
    NumberCursor was(before);
    NumberCursor is(after);
    std::string result;
    result.reserve(file.size() + file.size() / 8);
    const char* copied = file.data();
    for (;;) {
        const std::string_view own = inFile.next();
        const std::string_view old = was.next();
        const std::string_view wanted = is.next();
        if (own.empty() != old.empty() || own.empty() != wanted.empty())
            return std::nullopt;
        if (own.empty())
            return result.append(copied, file.data() + file.size());
        if (old == wanted)
            continue;
        result.append(copied, own.data()).append(wanted);
        copied = own.data() + own.size();
    }
}

} // namespace tw::formats
