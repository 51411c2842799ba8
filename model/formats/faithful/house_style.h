#pragma once

#include "model/formats/faithful/parts.h"

namespace tw::formats {

/// The blanks at the start of the line on which a part begins.
std::string_view indentOf(const Part& part);

/// How a file lays out its text, learnt by holding it beside what we would have written. New parts take that on.
class HouseStyle {
public:
    /// Where a new part goes.
    struct Spot {
        std::string indent;
        /// Whether its neighbours share a line, so that it takes none of its own either.
        bool isInline = false;
    };

    HouseStyle(const Part& fileRoot, const Part& writtenRoot);

    /// One of our parts, as the file would have it.
    std::string spell(const Part& part, const Spot& spot) const;
    std::string spellValue(const Part& part, const Spot& spot) const;
    /// Our text between two parts, or a part that moves, for lines that began with `from` and now begin with `to`.
    std::string shifted(std::string_view text, std::string_view from, std::string_view to) const;
    std::string withLineEnds(std::string_view text) const;

    /// Empty in a file that is all on one line.
    std::string lineAt(std::string_view indent) const { return m_isMinified ? "" : m_lineEnd + std::string(indent); }
    std::string deeper(std::string_view indent) const { return std::string(indent) + m_unit; }

    /// Whether the file breaks its lines where we do.
    bool isLikeOurs() const { return m_isLikeOurs; }
    /// The file's own part, for another depth.
    std::string moved(std::string_view text, std::string_view from, std::string_view to) const;

private:
    using Reindent = std::function<std::string(std::string_view indent)>;

    std::string withIndents(std::string_view text, const Reindent& reindent) const;
    void print(std::string& out, const Part& part, const Spot& spot) const;

    bool m_isXml;
    bool m_isMinified;
    bool m_isLikeOurs = true;
    std::string m_lineEnd = "\n";
    std::string m_unit;
    std::string m_ourUnit;
    std::string m_colon;
};

} // namespace tw::formats
