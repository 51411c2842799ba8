#include "model/formats/faithful/splice.h"

#include "model/formats/faithful/list_plan.h"

namespace tw::formats {
namespace {

using Of = PartList::Of;
using Spot = HouseStyle::Spot;

/// How many levels inside a part its nearest change lies.
using Depth = int;
constexpr Depth Unchanged = std::numeric_limits<int>::max();

Depth around(Depth inner) {
    return inner == Unchanged ? Unchanged : inner + 1;
}

bool hasChildElements(const Part& element) {
    return !childrenOf(element).empty();
}

/// Of an XML element that holds no others.
std::string_view characterDataOf(const Part& element) {
    return !element.exists() || hasChildElements(element) ? std::string_view() : element.inner();
}

bool closesItself(const Part& element) {
    return element.text().ends_with("/>");
}

/// A value that the file has just as we wrote it, on one line, and that we now write on several.
bool outgrowsItsLine(const Versions& part) {
    const auto hasLines = [](const Part& version) { return version.valueText().find('\n') != std::string_view::npos; };
    return part.before.exists() && !childrenOf(part.before).empty() && !hasLines(part.before) &&
           part.file.valueText() == part.before.valueText() && hasLines(part.after);
}

/// A part of the file that may move to another list.
struct Movable {
    Versions part;
    Gap before;
    Gap after;
};

class Splicer {
public:
    Splicer(const Versions& root, const Vocabulary& vocabulary, int coarseness)
        : m_root(root), m_vocabulary(vocabulary), m_matcher(vocabulary), m_style(root.file, root.before),
          m_coarseness(coarseness) {}

    std::string run() {
        spliceFile();
        if (!m_adopted.empty()) // The list that such a part left may have come first, and kept its comments.
            spliceFile();
        return std::move(m_out);
    }

private:
    void spliceFile() {
        const std::string_view text = m_root.file.node.source().text();
        const Tree::Span span = m_root.file.node.span();
        m_out.clear();
        m_out.reserve(text.size() + text.size() / 8);
        m_out += text.substr(0, span.begin);
        splice(m_root, {}, true);
        m_out += text.substr(span.end);
    }

    /// Appends the file's part, with the changes. `mayAdopt` says whether parts can have moved here from elsewhere.
    Depth splice(const Versions& part, const std::function<Spot()>& spot, bool mayAdopt) {
        if (part.before.exists() && part.before.text() == part.after.text()) {
            m_out += part.file.text();
            return Unchanged;
        }
        const Node::Kind kind = part.after.node.kind();
        const bool isXml = part.file.node.isXml();
        if (isXml && kind != Node::Kind::Record)
            return spliceAttribute(part);
        if (!isXml)
            m_out += part.file.text().substr(0, part.file.text().size() - part.file.valueText().size());

        const size_t start = m_out.size();
        const bool isAlike =
            part.file.node.kind() == kind && (!part.before.exists() || part.before.node.kind() == kind);
        Depth depth = 0;
        if (isXml)
            depth = spliceElement(part, mayAdopt);
        else if (isAlike && !outgrowsItsLine(part) && (kind == Node::Kind::Record || kind == Node::Kind::List))
            depth = spliceBrackets(part, mayAdopt);
        else if (kind == Node::Kind::Numbers && spliceNumbers(part))
            return 0;
        if (depth <= m_coarseness) {
            m_out.resize(start);
            m_out += m_style.spellValue(part.after, {std::string(indentOf(part.file)), spot && spot().isInline});
        }
        return depth;
    }

    Depth spliceAttribute(const Versions& part) {
        const std::string_view own = part.file.text();
        const std::string_view value = part.after.inner();
        const char quote = value.find(own.back()) == value.npos ? own.back() : '"';
        m_out.append(own.data(), part.file.inner().data() - 1);
        m_out += quote;
        m_out += value;
        m_out += quote;
        return 0;
    }

    bool spliceNumbers(const Versions& part) {
        if (!part.file.node.isList() || !part.before.node.isList())
            return false;
        const auto numbers = withChangedNumbers(part.file.inner(), part.before.inner(), part.after.inner());
        if (numbers)
            m_out.append("[").append(*numbers).append("]");
        return numbers.has_value();
    }

    Depth spliceBrackets(const Versions& part, bool mayAdopt) {
        m_out += part.file.valueText().front();
        const Depth depth = spliceList(part, Of::Children, mayAdopt);
        m_out += part.file.valueText().back();
        return depth;
    }

    Depth spliceElement(const Versions& part, bool mayAdopt) {
        const bool textChanged = characterDataOf(part.before) != characterDataOf(part.after);
        if (textChanged && hasChildElements(part.after))
            return 0;
        m_out.append("<").append(part.file.kind);
        Depth depth = spliceList(part, Of::Attributes, false);
        const size_t tagEnd = m_out.size();
        m_out += '>';
        if (textChanged) {
            spliceCharacterData(part);
            depth = 1;
        } else if (part.before.exists() && part.before.inner() == part.after.inner()) {
            m_out += part.file.inner();
        } else {
            depth = std::min(depth, spliceList(part, Of::Children, mayAdopt));
        }
        const bool isEmpty = m_out.size() == tagEnd + 1;
        const bool wasEmptied = !part.file.inner().empty() && closesItself(part.after);
        if (isEmpty && (closesItself(part.file) || wasEmptied))
            m_out.insert(tagEnd, "/");
        else if (closesItself(part.file))
            m_out.append("</").append(part.file.kind).append(">");
        else
            m_out += part.file.text().substr(part.file.node.span().innerEnd - part.file.node.span().begin);
        return depth;
    }

    void spliceCharacterData(const Versions& part) {
        const std::string_view own = part.file.inner();
        const std::string_view wanted = characterDataOf(part.after);
        const bool holdsCells = std::ranges::count(m_vocabulary.cellTags, part.file.kind) > 0;
        if (!holdsCells || isBlank(own) || isBlank(wanted) || hasChildElements(part.file)) {
            m_out += m_style.withLineEnds(wanted);
        } else if (wanted.find(',') == wanted.npos) { // Encoded, in one word.
            constexpr std::string_view blanks = " \t\r\n";
            const size_t begin = wanted.find_first_not_of(blanks);
            m_out += own.substr(0, own.find_first_not_of(blanks));
            m_out += wanted.substr(begin, wanted.find_last_not_of(blanks) + 1 - begin);
            m_out += own.substr(own.find_last_not_of(blanks) + 1);
        } else {
            const auto numbers = withChangedNumbers(own, characterDataOf(part.before), wanted);
            m_out += numbers ? *numbers : m_style.withLineEnds(wanted);
        }
    }

    Depth spliceList(const Versions& owner, Of of, bool mayAdopt) {
        const PartList file(owner.file, of);
        const PartList before(owner.before, of);
        const PartList after(owner.after, of);
        const ListPlan plan(file.parts, before.parts, after.parts, m_vocabulary);
        ListText text(m_out, file, after, m_style, plan.stays(), m_adopted);
        const std::function<Spot()> spot = [&text] { return text.spot(); };
        Depth depth = plan.isRearranged() ? 1 : Unchanged;
        for (const ListPlan::Entry& entry : plan.entries()) {
            text.startPart(entry.fileIndex);
            if (!entry.part.after.exists())
                m_out += entry.part.file.text();
            else if (entry.part.file.exists())
                depth = std::min(depth, around(splice(entry.part, spot, mayAdopt && holdsOthers(entry.part.after))));
            else
                add(entry.part.after, text.spot(), mayAdopt);
        }
        text.finish();
        return depth;
    }

    /// A part that is new in its list.
    void add(const Part& part, const Spot& spot, bool mayAdopt) {
        const Movable* known = mayAdopt ? elsewhere(part) : nullptr;
        if (!known && mayAdopt && holdsOthers(part) && holdsKnownParts(part))
            return addAroundKnownParts(part, spot);
        if (!known) {
            m_out += m_style.spell(part, spot);
            return;
        }
        const Part& own = known->part.file;
        const bool isXml = own.node.isXml();
        // In JSON a comma may follow the part, so all its comments go before it.
        addCommentLine(known->before.leading, own, spot);
        if (!isXml) {
            addCommentLine(known->after.beforeComma, own, spot);
            addCommentLine(known->after.trailing, own, spot);
        }
        const size_t start = m_out.size();
        splice({own, known->part.before, part}, {}, holdsOthers(part));
        const std::string text = m_out.substr(start);
        m_out.resize(start);
        m_out += m_style.moved(text, indentOf(own), spot.indent);
        if (isXml && !known->after.trailing.empty()) {
            m_out += known->after.trailing;
            m_adopted.insert(own.text().data());
        }
    }

    void addCommentLine(std::string_view comments, const Part& owner, const Spot& spot) {
        if (isBlank(comments))
            return;
        m_out += m_style.moved(comments.substr(comments.find_first_not_of(" \t\r\n")), indentOf(owner), spot.indent);
        m_out += m_style.withLineEnds("\n") + spot.indent;
        m_adopted.insert(owner.text().data());
    }

    /// Such as a new group of layers that the file had before.
    void addAroundKnownParts(const Part& part, const Spot& spot) {
        const std::string_view from = indentOf(part);
        const char* copied = part.text().data();
        for (const Part& child : childrenOf(part)) {
            const std::string lead = m_style.shifted({copied, child.text().data()}, from, spot.indent);
            m_out += lead;
            const size_t lineEnd = lead.rfind('\n');
            add(child, {lineEnd == lead.npos ? spot.indent : lead.substr(lineEnd + 1), spot.isInline}, true);
            copied = child.text().data() + child.text().size();
        }
        m_out += m_style.shifted({copied, part.text().data() + part.text().size()}, from, spot.indent);
    }

    bool holdsOthers(const Part& part) const {
        const Vocabulary::Identity* identity = m_matcher.identityOf(part);
        return identity ? identity->holdsOthers : part.node.kind() == Node::Kind::List && m_matcher.holdsIds(part.kind);
    }

    bool holdsKnownParts(const Part& part) {
        return std::ranges::any_of(childrenOf(part), [this](const Part& child) {
            return elsewhere(child) || (holdsOthers(child) && holdsKnownParts(child));
        });
    }

    /// The part with the same id, wherever the file has it.
    const Movable* elsewhere(const Part& part) {
        const Vocabulary::Identity* identity = m_matcher.identityOf(part);
        if (!identity || identity->naming != Vocabulary::Naming::Id)
            return nullptr;
        if (!m_byId)
            noteIds(m_root, m_byId.emplace());
        const auto found = m_byId->find(m_matcher.nameOf(part));
        return found == m_byId->end() ? nullptr : &found->second;
    }

    void noteIds(const Versions& owner, std::unordered_map<std::string, Movable>& byId) const {
        const PartList file(owner.file, Of::Children);
        const Parts before = childrenOf(owner.before);
        const Pairing inFile = m_matcher.inFile(before, file.parts);
        for (size_t at = 0; at < before.size(); ++at) {
            if (inFile[at] == None)
                continue;
            const auto index = size_t(inFile[at]);
            const Versions part{file.parts[index], before[at], {}};
            if (m_matcher.identityOf(part.before))
                byId.emplace(m_matcher.nameOf(part.before),
                             Movable{part, file.gapBefore(index), file.gapBefore(index + 1)});
            if (holdsOthers(part.before))
                noteIds(part, byId);
        }
    }

    const Versions m_root;
    const Vocabulary& m_vocabulary;
    const Matcher m_matcher;
    const HouseStyle m_style;
    const int m_coarseness;
    std::optional<std::unordered_map<std::string, Movable>> m_byId;
    PartStarts m_adopted; ///< Those that have moved with comments.
    std::string m_out;
};

} // namespace

std::string spliced(const Tree& file, const Tree& before, const Tree& after, const Vocabulary& vocabulary,
                    int coarseness) {
    const auto rootOf = [](const Tree& tree) { return Part{tree.root(), tree.root().key()}; };
    return Splicer({rootOf(file), rootOf(before), rootOf(after)}, vocabulary, coarseness).run();
}

} // namespace tw::formats
