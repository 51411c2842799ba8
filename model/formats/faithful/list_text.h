#pragma once

#include "model/formats/faithful/gaps.h"
#include "model/formats/faithful/house_style.h"
#include <set>

namespace tw::formats {

/// The attributes or the children of one part, and the text that holds them.
struct PartList {
    enum class Of { Attributes, Children };

    PartList(const Part& owner, Of of);
    /// Before the part of that index, or after the last.
    Gap gapBefore(size_t index) const;

    Part owner;
    Of of;
    Parts parts;
    std::string_view text;
};

/// Parts, by where their text begins.
using PartStarts = std::set<const char*>;

/// Writes what stands between the parts of one of the file's lists, while some come, go and move. Every comment stays,
/// and where two parts are still neighbours, so does all else between them.
class ListText {
public:
    /// `stays` tells for each of the file's parts whether it is still in the list. Those that are `adopted` have taken
    /// their comments to another.
    ListText(std::string& out, const PartList& file, const PartList& ours, const HouseStyle& style,
             const std::vector<bool>& stays, const PartStarts& adopted);

    /// Leads up to the file's part of that index, or to a new one for None. The caller then appends the part.
    void startPart(int index);
    /// For the part that was just started.
    HouseStyle::Spot spot() const;
    void finish();

private:
    void finishPart(bool needsComma);
    void put(std::string_view text);
    void putComments(std::string_view comments);
    void putCommentsOfGoneBefore(size_t index);
    std::string firstBlanks() const;
    std::string usualBlanks() const;
    std::string closingBlanks() const;
    /// Our blanks before our part of that index, for a list that the file has empty.
    std::string ourBlanks(size_t index) const;
    bool isXml() const { return m_file.owner.node.isXml(); }

    std::string& m_out;
    const PartList& m_file;
    const PartList& m_ours;
    const HouseStyle& m_style;
    const std::vector<bool>& m_stays;
    const PartStarts& m_adopted;
    size_t m_count = 0;
    int m_current = None;
    size_t m_neighbour = 0; ///< The file's part that was written last.
    std::string m_blanks;   ///< Before the current part.
    bool m_isInLineComment = false;
};

} // namespace tw::formats
