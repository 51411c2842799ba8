#include "model/formats/faithful/list_text.h"

namespace tw::formats {
namespace {

bool breaksLine(std::string_view text) {
    return text.find('\n') != text.npos;
}

std::string_view withoutEmptyLines(std::string_view blanks) {
    const size_t last = blanks.rfind('\n');
    if (last == blanks.find('\n'))
        return blanks;
    return blanks.substr(blanks[last - 1] == '\r' ? last - 1 : last);
}

bool endsInLineComment(std::string_view comments) {
    size_t last = 0;
    for (size_t at = 0; at < comments.size(); at += std::max<size_t>(1, commentLength(comments.substr(at))))
        last = at;
    return comments.substr(last).starts_with("//");
}

} // namespace

PartList::PartList(const Part& listOwner, Of which)
    : owner(listOwner), of(which), parts(which == Of::Attributes ? attributesOf(owner) : childrenOf(owner)) {
    if (!owner.exists())
        return;
    text = owner.inner();
    if (of == Of::Children)
        return;
    const char* const afterName = owner.node.key().data() + owner.node.key().size();
    const char* const closer = text.data() - 1;
    text = {afterName, closer[-1] == '/' ? closer - 1 : closer};
}

Gap PartList::gapBefore(size_t index) const {
    const std::string_view previous = index > 0 ? parts[index - 1].text() : text.substr(0, 0);
    const char* const end = index < parts.size() ? parts[index].text().data() : text.data() + text.size();
    return Gap::of({previous.data() + previous.size(), end}, owner.node.isXml());
}

ListText::ListText(std::string& out, const PartList& file, const PartList& ours, const HouseStyle& style,
                   const std::vector<bool>& stays, const PartStarts& adopted)
    : m_out(out), m_file(file), m_ours(ours), m_style(style), m_stays(stays), m_adopted(adopted) {
    const Gap first = m_file.gapBefore(0);
    putComments(first.trailing);
    if (m_file.parts.empty())
        putComments(first.leading);
}

void ListText::put(std::string_view text) {
    const size_t mark = text.find_first_not_of(" \t");
    if (mark != text.npos && m_isInLineComment) {
        if (text[mark] != '\r' && text[mark] != '\n')
            m_out += m_style.withLineEnds("\n");
        m_isInLineComment = false;
    }
    m_out += text;
}

void ListText::putComments(std::string_view comments) {
    put(comments);
    m_isInLineComment |= !isXml() && endsInLineComment(comments);
}

void ListText::putCommentsOfGoneBefore(size_t index) {
    size_t gone = index;
    while (gone > 0 && !m_stays[gone - 1])
        --gone;
    for (; gone < index; ++gone) {
        if (m_adopted.contains(m_file.parts[gone].text().data()))
            continue;
        const Gap before = m_file.gapBefore(gone);
        const Gap after = m_file.gapBefore(gone + 1);
        putComments(before.leading);
        for (const std::string_view comments : {after.beforeComma, after.trailing}) {
            if (isBlank(comments))
                continue;
            put(before.blanks);
            putComments(comments.substr(comments.find_first_not_of(" \t")));
        }
    }
}

void ListText::finishPart(bool needsComma) {
    const Gap gap = m_current == None ? Gap() : m_file.gapBefore(size_t(m_current) + 1);
    if (needsComma || !isBlank(gap.beforeComma))
        m_out += gap.beforeComma;
    if (needsComma)
        m_out += ',';
    putComments(gap.trailing);
}

void ListText::startPart(int index) {
    if (m_count > 0)
        finishPart(!isXml());
    const bool isFirst = m_count++ == 0;
    m_current = index;
    Gap gap;
    if (index != None) {
        m_neighbour = size_t(index);
        gap = m_file.gapBefore(m_neighbour);
        putCommentsOfGoneBefore(m_neighbour);
        putComments(gap.leading);
    }
    if (index != None && (isFirst == (index == 0) || !gap.leading.empty()))
        m_blanks = gap.blanks;
    else
        m_blanks = isFirst ? firstBlanks() : usualBlanks();
    put(m_blanks);
    if (m_isInLineComment)
        put("\n" + std::string(indentOf(m_file.owner)));
}

HouseStyle::Spot ListText::spot() const {
    if (breaksLine(m_blanks))
        return {m_blanks.substr(m_blanks.rfind('\n') + 1), false};
    const bool weBreakLines = breaksLine(m_ours.gapBefore(m_ours.parts.size() > 1 ? 1 : 0).blanks);
    const bool isInline = (weBreakLines || !m_style.isLikeOurs()) && !breaksLine(usualBlanks());
    return {std::string(indentOf(m_file.parts.empty() ? m_file.owner : m_file.parts[m_neighbour])), isInline};
}

void ListText::finish() {
    const Gap last = m_file.gapBefore(m_file.parts.size());
    const size_t before = m_out.size();
    if (m_count > 0)
        finishPart(last.hasComma);
    if (!m_file.parts.empty()) {
        putCommentsOfGoneBefore(m_file.parts.size());
        putComments(last.leading);
    }
    const bool wasEmptied = m_count == 0 && !m_file.parts.empty() && m_out.size() == before;
    if (!wasEmptied)
        put(closingBlanks());
    if (m_isInLineComment)
        put(m_style.withLineEnds("\n"));
}

std::string ListText::ourBlanks(size_t index) const {
    const std::string_view indent = indentOf(m_file.owner);
    const std::string_view ours = m_ours.gapBefore(index).blanks;
    if (m_file.of == PartList::Of::Attributes)
        return std::string(ours);
    const bool sharesLine = indent.data() + indent.size() != m_file.owner.text().data();
    if (isXml() && sharesLine && m_file.owner.node.offset() > 0 && m_file.owner.text().data()[-1] == '>')
        return {};
    if (m_style.isLikeOurs())
        return m_style.shifted(ours, indentOf(m_ours.owner), indent);
    return m_style.lineAt(index < m_ours.parts.size() ? m_style.deeper(indent) : std::string(indent));
}

std::string ListText::firstBlanks() const {
    return m_file.parts.empty() ? ourBlanks(0) : std::string(withoutEmptyLines(m_file.gapBefore(0).blanks));
}

std::string ListText::usualBlanks() const {
    const size_t count = m_file.parts.size();
    if (count == 0)
        return ourBlanks(m_ours.parts.size() > 1 ? 1 : 0);
    if (count > 1)
        return std::string(withoutEmptyLines(m_file.gapBefore(std::max<size_t>(1, m_neighbour)).blanks));
    const std::string_view first = withoutEmptyLines(m_file.gapBefore(0).blanks);
    if (isXml() || !m_style.isLikeOurs() || m_ours.parts.size() < 2)
        return std::string(first);
    const std::string_view ours = m_ours.gapBefore(1).blanks;
    const std::string afterComma(ours.substr(0, ours.find('\n')));
    return breaksLine(first) ? afterComma + std::string(first) : afterComma;
}

std::string ListText::closingBlanks() const {
    const std::string_view own = m_file.gapBefore(m_file.parts.size()).blanks;
    const bool isFilled = m_file.parts.empty() && m_count > 0 && m_file.of == PartList::Of::Children;
    return isFilled ? ourBlanks(m_ours.parts.size()) : std::string(own);
}

} // namespace tw::formats
