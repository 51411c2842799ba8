#include "model/formats/faithful/parts.h"

#include "model/formats/syntax/xml_reader.h"

#include <numeric>

namespace tw::formats {
namespace {

using Naming = Vocabulary::Naming;

std::string_view between(Node node, size_t begin, size_t end) {
    return node.source().text().substr(begin, end - begin);
}

/// Pairs the parts of two lists in several passes, each of which takes up what the earlier ones left.
class Passes {
public:
    Passes(const Parts& from, const Parts& to)
        : m_from(from), m_to(to), m_pairing(from.size(), None), m_isTaken(to.size()) {}

    void pair(size_t from, size_t to) {
        m_pairing[from] = int(to);
        m_isTaken[to] = true;
    }

    /// Pairs parts whose keys are equal and not empty. Among several with one key, the last go together.
    template <typename FromKey, typename ToKey>
    void pairFromEnd(FromKey fromKey, ToKey toKey) {
        auto waiting = untakenBy(toKey);
        for (size_t from = m_from.size(); from-- > 0 && !waiting.empty();) {
            const auto found = m_pairing[from] == None ? waiting.find(fromKey(m_from[from])) : waiting.end();
            if (found != waiting.end() && !found->second.empty()) {
                pair(from, found->second.back());
                found->second.pop_back();
            }
        }
    }

    /// The same, but the first go together.
    template <typename FromKey, typename ToKey>
    void pairFromStart(FromKey fromKey, ToKey toKey) {
        auto waiting = untakenBy(toKey);
        for (auto& [key, indices] : waiting)
            std::ranges::reverse(indices);
        for (size_t from = 0; from < m_from.size() && !waiting.empty(); ++from) {
            const auto found = m_pairing[from] == None ? waiting.find(fromKey(m_from[from])) : waiting.end();
            if (found != waiting.end() && !found->second.empty()) {
                pair(from, found->second.back());
                found->second.pop_back();
            }
        }
    }

    Pairing take() { return std::move(m_pairing); }

private:
    template <typename KeyOf>
    auto untakenBy(KeyOf keyOf) const {
        std::unordered_map<decltype(keyOf(Part())), std::vector<size_t>> waiting;
        for (size_t to = 0; to < m_to.size(); ++to) {
            if (m_isTaken[to])
                continue;
            if (auto key = keyOf(m_to[to]); !key.empty())
                waiting[std::move(key)].push_back(to);
        }
        return waiting;
    }

    const Parts& m_from;
    const Parts& m_to;
    Pairing m_pairing;
    std::vector<bool> m_isTaken;
};

/// A member of a JSON record or an attribute, which its key names. An item has no key, and a tag names only a kind.
bool isMember(const Part& part) {
    return part.node.isXml() ? !part.node.isRecord() : part.node.span().begin != part.node.offset();
}

Node memberAt(Node record, std::string_view path) {
    const size_t dot = path.find('.');
    return dot == path.npos ? record[path] : record[path.substr(0, dot)][path.substr(dot + 1)];
}

std::string kindKeyOf(const Part& part) {
    return '/' + std::string(part.kind);
}

} // namespace

std::string_view Part::text() const {
    const Tree::Span span = node.span();
    return between(node, span.begin, span.end);
}

std::string_view Part::inner() const {
    const Tree::Span span = node.span();
    return between(node, span.innerBegin, span.innerEnd);
}

std::string_view Part::valueText() const {
    return between(node, node.offset(), node.span().end);
}

Parts attributesOf(const Part& parent) {
    Parts parts;
    if (parent.exists() && parent.node.isXml())
        for (const Node member : parent.node.members())
            if (!member.isRecord() && member.key() != XmlReader::LastPiece)
                parts.push_back({member, member.key()});
    return parts;
}

Parts childrenOf(const Part& parent) {
    Parts parts;
    if (parent.node.kind() == Node::Kind::List) {
        for (const Node item : parent.node.items())
            parts.push_back({item, parent.kind});
    } else if (parent.node.isRecord()) {
        for (const Node member : parent.node.members())
            if (member.isRecord() || !member.isXml())
                parts.push_back({member, member.key()});
    }
    return parts;
}

const Vocabulary::Identity* Matcher::identityOf(const Part& part) const {
    if (!part.node.isRecord() || isMember(part))
        return nullptr;
    const auto isGiven = [&part](std::string_view key) { return bool(memberAt(part.node, key)); };
    for (const Vocabulary::Identity& identity : m_vocabulary.identities)
        if (std::ranges::count(identity.parts, part.kind) > 0 && std::ranges::any_of(identity.keys, isGiven))
            return &identity;
    return nullptr;
}

std::string Matcher::nameOf(const Part& part) const {
    if (isMember(part))
        return kindKeyOf(part);
    const Vocabulary::Identity* identity = identityOf(part);
    if (!identity)
        return {};
    std::string name(part.kind);
    for (const std::string_view key : identity->keys) {
        name += '\n';
        const Node member = memberAt(part.node, key);
        std::ranges::copy_if(member.raw(), std::back_inserter(name),
                             [isList = member.isList()](char c) { return !isList || uchar(c) > ' '; });
    }
    return name;
}

bool Matcher::isNamedBy(const Part& part, Naming naming) const {
    const Vocabulary::Identity* identity = identityOf(part);
    return identity && identity->naming == naming;
}

bool Matcher::holdsIds(std::string_view key) const {
    return std::ranges::any_of(m_vocabulary.identities, [key](const Vocabulary::Identity& identity) {
        return identity.naming == Naming::Id && std::ranges::count(identity.parts, key) > 0;
    });
}

std::string_view Matcher::synonymOf(const Part& part) const {
    for (const Vocabulary::OlderKey& entry : m_vocabulary.olderKeys)
        if (entry.isSynonym && entry.key == part.kind && isMember(part))
            return entry.older;
    return {};
}

Pairing Matcher::inFile(const Parts& written, const Parts& file) const {
    const auto name = [this](const Part& part) { return nameOf(part); };
    const auto agree = [&](const Part& a, const Part& b) { return a.kind == b.kind && name(a) == name(b); };
    if (std::ranges::equal(written, file, agree)) {
        Pairing same(written.size());
        std::iota(same.begin(), same.end(), 0);
        return same;
    }
    Passes passes(written, file);
    passes.pairFromEnd(name, name); // Where a file names a thing twice, the last counts.
    passes.pairFromStart([this](const Part& part) { return synonymOf(part); },
                         [](const Part& part) { return isMember(part) ? part.kind : std::string_view(); });
    // The file may lack an id that we made up, or spell a name in another way.
    const auto kind = [this](const Part& part) {
        return isMember(part) || isNamedBy(part, Naming::Place) ? std::string() : kindKeyOf(part);
    };
    passes.pairFromStart(kind, kind);
    return passes.take();
}

Pairing Matcher::beforeEdit(const Parts& after, const Parts& before) const {
    Passes passes(after, before);
    const size_t shorter = std::min(after.size(), before.size());
    const auto same = [&](size_t a, size_t b) { return after[a].text() == before[b].text(); };
    if (after.size() == before.size()) {
        for (size_t at = 0; at < shorter; ++at)
            if (same(at, at))
                passes.pair(at, at);
    } else {
        size_t head = 0;
        for (; head < shorter && same(head, head); ++head)
            passes.pair(head, head);
        for (size_t tail = 1; head + tail <= shorter && same(after.size() - tail, before.size() - tail); ++tail)
            passes.pair(after.size() - tail, before.size() - tail);
    }
    const auto text = [](const Part& part) { return part.text(); };
    const auto name = [this](const Part& part) { return nameOf(part); };
    const auto kind = [this](const Part& part) {
        const bool lasts = isMember(part) || isNamedBy(part, Naming::Id) || isNamedBy(part, Naming::Place);
        return lasts ? std::string() : kindKeyOf(part);
    };
    // What was renamed is sorted anew, so only the rest of it tells which it was.
    const auto allButName = [this](const Part& part) {
        if (!isNamedBy(part, Naming::SortedName))
            return std::string();
        const Tree::Span whole = part.node.span();
        const Tree::Span label = memberAt(part.node, *identityOf(part)->keys.begin()).span();
        return std::string(between(part.node, whole.begin, label.begin))
            .append(between(part.node, label.end, whole.end));
    };
    passes.pairFromStart(text, text);
    passes.pairFromStart(name, name);
    passes.pairFromStart(allButName, allButName);
    passes.pairFromStart(kind, kind);
    return passes.take();
}

int Matcher::findIn(const Parts& file, const std::vector<bool>& isTaken, const Part& part) const {
    if (isNamedBy(part, Naming::Id))
        return None;
    const std::string name = nameOf(part);
    for (size_t at = file.size(); at-- > 0;)
        if (!isTaken[at] && file[at].kind == part.kind && nameOf(file[at]) == name)
            return int(at);
    return None;
}

std::vector<bool> movedIn(const Pairing& pairing) {
    // The longest rising run: `ends[n]` is where the lowest run of n + 1 ends so far.
    std::vector<int> ends;
    std::vector<int> previous(pairing.size(), None);
    std::vector<bool> moved(pairing.size());
    for (int at = 0; at < std::ssize(pairing); ++at) {
        if (pairing[at] == None)
            continue;
        moved[at] = true;
        const auto end =
            std::ranges::lower_bound(ends, pairing[at], {}, [&pairing](int index) { return pairing[index]; });
        if (end != ends.begin())
            previous[at] = *std::prev(end);
        if (end == ends.end())
            ends.push_back(at);
        else
            *end = at;
    }
    for (int at = ends.empty() ? None : ends.back(); at != None; at = previous[at])
        moved[at] = false;
    return moved;
}

} // namespace tw::formats
