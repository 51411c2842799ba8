#pragma once

#include "model/formats/faithful/list_text.h"

namespace tw::formats {

/// One part as the file has it, and as we write it before and after the edits. Any of them can be missing.
struct Versions {
    Part file;
    Part before;
    Part after;
};

/// Which parts one of the file's lists has after the edits, and in what order. Those that we do not know stay.
class ListPlan {
public:
    struct Entry {
        Versions part;
        int fileIndex = None;
    };

    ListPlan(const Parts& file, const Parts& before, const Parts& after, const Vocabulary& vocabulary);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// For each of the file's parts.
    const std::vector<bool>& stays() const { return m_stays; }
    /// Whether any came, went or moved.
    bool isRearranged() const { return m_isRearranged; }

private:
    std::vector<Entry> wantedEntries(const Parts& before, const Parts& after, const Pairing& earlier);
    void dropOlderKeysOf(const Part& part);
    void arrange(const std::vector<Entry>& wanted, const std::vector<bool>& moves);

    const Parts& m_file;
    const Vocabulary& m_vocabulary;
    const Matcher m_matcher;
    std::vector<Entry> m_entries;
    std::vector<bool> m_stays;
    std::vector<bool> m_isKnown; ///< Whether we write the file's part too.
    bool m_isRearranged = false;
};

} // namespace tw::formats
