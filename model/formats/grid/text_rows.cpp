#include "model/formats/grid/text_rows.h"

#include "model/formats/grid/csv_text.h"

#include <set>

namespace tw::formats {
namespace {

using Line = std::string_view;
using Codes = std::vector<std::string_view>;

bool hasLetter(std::string_view text) {
    return std::ranges::any_of(text,
                               [](char c) { return uchar(c) >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); });
}

Line trimmed(Line line) {
    line.remove_prefix(line.find_first_not_of(" \t"));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

class TextRows {
    Q_DECLARE_TR_FUNCTIONS(TextRows)

public:
    TextRows(const Source& source, std::string_view text, GridText kind, QStringList& warnings)
        : m_source(source), m_warnings(warnings) {
        const bool isCsv = kind != GridText::Plain;
        splitLines(text, isCsv);
        if (m_lines.empty())
            throw NotALevel(source.path(), tr("there are no cells in this file"));
        chooseSeparator(isCsv);
        dropTitle();
        if (kind == GridText::List || isDoubleSpaced())
            m_emptyLinesBefore.clear();
    }

    CodeGrid grid() { return m_separator ? separatedGrid() : characterGrid(); }

private:
    size_t offsetOf(Line line) const { return size_t(line.data() - m_source.text().data()); }
    /// The last rows, which are past any title.
    std::span<const Line> body() const {
        return std::span(m_lines).last(std::clamp<size_t>(m_lines.size() / 2, 1, 16));
    }

    void splitLines(std::string_view text, bool isCsv) {
        const char end = text.find('\n') == Line::npos ? '\r' : '\n';
        for (int emptyLines = 0; !text.empty();) {
            Line line = text.substr(0, text.find(end));
            text.remove_prefix(std::min(text.size(), line.size() + 1));
            while (line.ends_with('\r') || line.ends_with('\x1a'))
                line.remove_suffix(1);
            const bool isComment = line.starts_with("// ") || line.starts_with("```") ||
                                   (isCsv && line.starts_with("# ") && hasLetter(line));
            if (line.find_first_not_of(" \t") == Line::npos) {
                ++emptyLines;
                continue;
            }
            if (!isComment && !line.starts_with("sep=")) {
                m_lines.push_back(line);
                if (emptyLines > 0)
                    m_emptyLinesBefore.insert(line.data(), emptyLines);
            }
            emptyLines = 0; // Those above a comment only set it off.
        }
    }

    /// As text often is after a trip through a web page or another system's line ends.
    bool isDoubleSpaced() const {
        const auto followsOneEmptyLine = [this](Line line) { return m_emptyLinesBefore.value(line.data()) == 1; };
        return m_lines.size() > 2 && std::all_of(m_lines.begin() + 1, m_lines.end(), followsOneEmptyLine);
    }

    /// Above the first row, they are only a margin.
    void addEmptyRows(CodeGrid& grid, int count, Line next) {
        if (count == 0 || grid.size().isEmpty())
            return;
        if (!m_hasEmptyRows)
            m_warnings.append(tr("the blank row above line %1, and any other inside the grid, was read as empty cells")
                                  .arg(lineAt(QByteArrayView(m_source.text()), qsizetype(offsetOf(next)))));
        m_hasEmptyRows = true;
        for (int row = 0; row < count; ++row)
            grid.addRow({}, offsetOf(next));
    }

    void chooseSeparator(bool isCsv) {
        const Line last = m_lines.back();
        const auto inBody = [this](auto test) { return std::ranges::all_of(body(), test); };
        const bool isNumeric =
            inBody([](Line line) { return line.find_first_not_of("0123456789-,;|\t \"") == Line::npos; }) &&
            last.find_first_of("0123456789") != Line::npos;
        const char separator = separatorOf({body().front().data(), last.data() + last.size()});
        if (separator && (isCsv || isNumeric || separator == '\t')) {
            m_separator = separator;
            return;
        }
        const auto isSpacedOut = [](Line line) {
            for (size_t at = 0; at < line.size(); ++at)
                if ((line[at] == ' ') != (at % 2 == 1))
                    return false;
            return line.size() > 2;
        };
        const bool hasInnerBlank = last.find(' ', last.find_first_not_of(' ')) < last.find_last_not_of(' ');
        // With no other code for an empty cell, the spaces are empty columns.
        const auto spellsEmpty = [](Line line) { return line.find_first_of(".0") != Line::npos; };
        if (((isNumeric || isCsv) && hasInnerBlank) ||
            (std::ranges::all_of(m_lines, isSpacedOut) && std::ranges::any_of(m_lines, spellsEmpty)))
            m_separator = ' ';
        else if (isCsv && (isNumeric || last.starts_with('"')))
            m_separator = ','; // One column.
    }

    /// The codes hold until the next call.
    const Codes& split(Line line) {
        if (!m_separator) {
            splitCharacters(line, m_codes);
            return m_codes;
        }
        m_scanner.emplace(m_source, line, m_separator).readRow(m_codes);
        for (std::string_view& code : m_codes)
            code = withoutFormulaGuard(code);
        return m_codes;
    }

    static size_t filledCount(const Codes& codes) {
        return codes.size() - size_t(std::ranges::count(codes, std::string_view()));
    }

    /// A title has words that the grid does not, and either another width or nothing but such words.
    void dropTitle() {
        constexpr size_t longestTitle = 8;
        std::set<std::string, std::less<>> words;
        for (const Line line : body())
            for (const std::string_view code : split(line))
                if (hasLetter(code))
                    words.emplace(code);
        const size_t width = split(m_lines.back()).size();
        size_t title = 0;
        for (size_t at = 0; at < std::min(longestTitle, m_lines.size() - body().size()); ++at) {
            const Codes& codes = split(m_lines[at]);
            const auto strange = size_t(std::ranges::count_if(codes, [&words](std::string_view code) {
                return hasLetter(code) && numberIn(code).isNull() && !words.contains(code);
            }));
            const bool isTitle =
                m_separator ? strange > 0 && (codes.size() != width || (strange == filledCount(codes) && words.empty()))
                            : strange >= 3 && codes.size() != width;
            if (isTitle)
                title = at + 1;
            else if (filledCount(codes) > 0)
                break;
        }
        if (title > 0)
            m_warnings.append(
                tr("“%1” was passed over as a title")
                    .arg(QString::fromUtf8(m_lines[0].data(), qsizetype(std::min<size_t>(m_lines[0].size(), 60)))));
        m_lines.erase(m_lines.begin(), m_lines.begin() + ptrdiff_t(title));
    }

    /// In a sheet that spells out its empty cells, blank rows and columns around the grid are only margins.
    CodeGrid separatedGrid() {
        const auto isBlank = [](std::string_view code) { return code.empty(); };
        size_t left = SIZE_MAX, right = 0, narrowest = SIZE_MAX;
        std::span<const Line> sample = m_lines;
        for (const Line line : sample.size() > 200 ? body() : sample) {
            const Codes& codes = split(line);
            if (filledCount(codes) == 0)
                continue;
            left = std::min(left, size_t(std::ranges::find_if_not(codes, isBlank) - codes.begin()));
            right = std::max(right, size_t(codes.rend() - std::find_if_not(codes.rbegin(), codes.rend(), isBlank)));
            narrowest = std::min(narrowest, filledCount(codes));
            m_spellsEmpty |= std::ranges::any_of(
                codes, [](std::string_view code) { return code == "0" || code == "-1" || code == "."; });
        }
        const bool hasMargins = m_spellsEmpty || (narrowest != SIZE_MAX && narrowest == right - left && left == 0);
        CodeGrid grid(m_source);
        int blankRows = 0;
        for (const Line line : m_lines) {
            std::span<const std::string_view> codes = split(line);
            blankRows += m_emptyLinesBefore.value(line.data());
            if (hasMargins && filledCount(m_codes) == 0) {
                ++blankRows;
                continue;
            }
            addEmptyRows(grid, blankRows, line);
            blankRows = 0;
            while (hasMargins && codes.size() > right && codes.back().empty())
                codes = codes.first(codes.size() - 1);
            if (hasMargins && left <= codes.size() && std::ranges::all_of(codes.first(left), isBlank))
                codes = codes.subspan(left);
            grid.addRow(codes, offsetOf(line));
        }
        return grid;
    }

    /// Prose is mostly letters, of many kinds. A grid that is so has rows of one length, and repeats its letters.
    void refuseProse() {
        constexpr size_t mostKinds = 5, usualRepeats = 4, sample = 200;
        std::set<std::string_view> kinds;
        const size_t width = split(m_lines.front()).size();
        size_t letters = 0, all = 0;
        bool isEven = m_lines.size() > 1;
        for (const Line line : std::span(m_lines).first(std::min(m_lines.size(), sample))) {
            const Codes& codes = split(line);
            isEven &= codes.size() == width;
            all += codes.size();
            for (const std::string_view code : codes) {
                if (hasLetter(code)) {
                    kinds.insert(code);
                    ++letters;
                }
            }
        }

        if (letters * 2 > all && kinds.size() > mostKinds && !(isEven && all >= kinds.size() * usualRepeats))
            throw NotALevel(m_source.path(), tr("this reads as words, not as a grid with rows of one length"));
    }

    /// Where a space is the empty cell, editors trim the lines, which are then filled up again.
    CodeGrid characterGrid() {
        refuseProse();
        const auto hasSpace = [](Line line) {
            return line.find(' ', line.find_first_not_of(' ')) < line.find_last_not_of(' ');
        };
        const bool usesSpaces = std::ranges::any_of(m_lines, hasSpace);
        size_t width = 0;
        for (const Line line : m_lines)
            width = std::max(width, usesSpaces ? split(line).size() : 0);
        CodeGrid grid(m_source);

        for (const Line line : m_lines) {
            split(usesSpaces ? line : trimmed(line));
            addEmptyRows(grid, m_emptyLinesBefore.value(line.data()), line);
            m_codes.resize(std::max(width, m_codes.size()), " ");
            grid.addRow(m_codes, offsetOf(line));
        }
        return grid;
    }

    const Source& m_source;
    QStringList& m_warnings;
    std::vector<Line> m_lines;                  ///< Those that are not empty.
    QHash<const char*, int> m_emptyLinesBefore; ///< By the start of a line.
    bool m_hasEmptyRows = false;
    char m_separator = 0;
    bool m_spellsEmpty = false;
    std::optional<CsvScanner> m_scanner;
    Codes m_codes;
};

} // namespace

CodeGrid gridOfText(const Source& source, std::string_view text, GridText kind, QStringList& warnings) {
    if (text.find('\0') != std::string_view::npos)
        throw NotALevel(source.path(), TextRows::tr("this is not a text file"));
    return TextRows(source, text, kind, warnings).grid();
}

} // namespace tw::formats
