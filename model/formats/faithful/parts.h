#pragma once

#include "model/formats/faithful/vocabulary.h"
#include "model/formats/syntax/tree.h"

// The nodes of a file as a faithful save compares them. Every tree must keep its spans.
namespace tw::formats {

/// A node, and what its parent calls it: its key or tag, or for an item of a JSON list the list's key.
struct Part {
    Node node;
    std::string_view kind;

    bool exists() const { return node.exists(); }
    /// From its key or tag to its end.
    std::string_view text() const;
    std::string_view inner() const;
    /// Without the key that a member of a JSON record has.
    std::string_view valueText() const;
};

using Parts = std::vector<Part>;

/// An XML element has both kinds, and a JSON record or list only children.
Parts attributesOf(const Part& parent);
Parts childrenOf(const Part& parent);

/// For each part of one list, the index of its counterpart in another, or None.
using Pairing = std::vector<int>;
constexpr int None = -1;

/// Finds which parts of two lists are the same part.
class Matcher {
public:
    explicit Matcher(const Vocabulary& vocabulary) : m_vocabulary(vocabulary) {}

    /// Null for a part that has none of the keys that would name it.
    const Vocabulary::Identity* identityOf(const Part& part) const;
    /// Equal for two parts that their identity calls the same. Empty for a part that nothing names.
    std::string nameOf(const Part& part) const;

    /// For each part that we wrote of a file's content, the file's own.
    Pairing inFile(const Parts& written, const Parts& file) const;
    /// For each part after an edit, the one that it was before.
    Pairing beforeEdit(const Parts& after, const Parts& before) const;
    /// The part of the file with the name of `part`, among those that `isTaken` leaves.
    int findIn(const Parts& file, const std::vector<bool>& isTaken, const Part& part) const;
    bool isNamedBy(const Part& part, Vocabulary::Naming naming) const;
    /// Whether the items of a JSON list of that key have an Id.
    bool holdsIds(std::string_view key) const;

private:
    std::string_view synonymOf(const Part& part) const;

    const Vocabulary& m_vocabulary;
};

/// Which of the paired parts are not among the most that have kept their order.
std::vector<bool> movedIn(const Pairing& pairing);

} // namespace tw::formats
