#include "model/formats/faithful/list_plan.h"

namespace tw::formats {

ListPlan::ListPlan(const Parts& file, const Parts& before, const Parts& after, const Vocabulary& vocabulary)
    : m_file(file), m_vocabulary(vocabulary), m_matcher(vocabulary), m_stays(file.size(), true),
      m_isKnown(file.size()) {
    const Pairing earlier = m_matcher.beforeEdit(after, before);
    std::vector<bool> moves = movedIn(earlier);
    for (size_t at = 0; at < after.size(); ++at)
        moves[at] = moves[at] && !m_matcher.isNamedBy(after[at], Vocabulary::Naming::SortedName);
    arrange(wantedEntries(before, after, earlier), moves);
}

/// One for each part of `after`. It is empty for a part that the file implies, and that has not changed.
std::vector<ListPlan::Entry> ListPlan::wantedEntries(const Parts& before, const Parts& after, const Pairing& earlier) {
    const Pairing inFile = m_matcher.inFile(before, m_file);
    for (const int own : inFile) {
        if (own != None) {
            m_isKnown[size_t(own)] = true;
            m_stays[size_t(own)] = false;
        }
    }
    const bool knowsAll = std::ranges::count(m_isKnown, false) == 0;
    std::vector<Entry> wanted(after.size());
    for (size_t at = 0; at < after.size(); ++at) {
        const Part& part = after[at];
        const Part old = earlier[at] == None ? Part() : before[size_t(earlier[at])];
        const bool isSame = old.exists() && old.text() == part.text();
        int own = old.exists() ? inFile[size_t(earlier[at])] : None;
        if (!old.exists() && !knowsAll)
            own = m_matcher.findIn(m_file, m_isKnown, part);
        if (own == None && isSame)
            continue;
        wanted[at] = {{own == None ? Part() : m_file[size_t(own)], old, part}, own};
        if (own != None) {
            m_isKnown[size_t(own)] = true;
            m_stays[size_t(own)] = true;
        }
        if (!isSame && !knowsAll)
            dropOlderKeysOf(part);
    }
    return wanted;
}

void ListPlan::dropOlderKeysOf(const Part& part) {
    for (const Vocabulary::OlderKey& entry : m_vocabulary.olderKeys) {
        if (entry.key != part.kind || entry.isSynonym)
            continue;
        for (size_t at = 0; at < m_file.size(); ++at)
            if (!m_isKnown[at] && m_file[at].kind == entry.older)
                m_stays[at] = false;
    }
}

/// The parts that keep their places stay in the file's order. Each other one follows the one that it follows for us.
void ListPlan::arrange(const std::vector<Entry>& wanted, const std::vector<bool>& moves) {
    std::vector<const Entry*> inPlace(m_file.size());
    std::vector<bool> leavesPlace(m_file.size());
    std::multimap<int, const Entry*> following; // By the file's part before them.
    std::vector<const Entry*> leading;
    int firstAnchor = None;
    int anchor = None;
    for (size_t at = 0; at < wanted.size(); ++at) {
        const Entry& entry = wanted[at];
        if (!entry.part.after.exists())
            continue;
        if (entry.fileIndex != None && !moves[at]) {
            anchor = entry.fileIndex;
            firstAnchor = firstAnchor == None ? anchor : firstAnchor;
            inPlace[size_t(anchor)] = &entry;
            continue;
        }
        if (entry.fileIndex != None)
            leavesPlace[size_t(entry.fileIndex)] = true;
        if (anchor == None)
            leading.push_back(&entry);
        else
            following.emplace(anchor, &entry);
    }
    m_isRearranged = !leading.empty() || !following.empty() || std::ranges::count(m_stays, false) > 0;

    const auto addLeading = [&] {
        for (const Entry* entry : leading)
            m_entries.push_back(*entry);
    };
    auto next = following.begin();
    for (int at = 0; at < std::ssize(m_file); ++at) {
        if (at == firstAnchor)
            addLeading();
        if (inPlace[size_t(at)])
            m_entries.push_back(*inPlace[size_t(at)]);
        else if (m_stays[size_t(at)] && !leavesPlace[size_t(at)])
            m_entries.push_back({{m_file[size_t(at)], {}, {}}, at});
        for (; next != following.end() && next->first == at; ++next)
            m_entries.push_back(*next->second);
    }
    if (firstAnchor == None)
        addLeading();
}

} // namespace tw::formats
