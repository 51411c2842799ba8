#include "model/formats/tiled/tiled_json_emitter.h"

namespace tw::formats {

TiledJsonEmitter::TiledJsonEmitter(Output& out, const TiledJsonEmitter& list, int itemsBetween)
    : m_out(out), m_itemsInLine(list.m_itemsInLine), m_open(list.m_open) {
    m_open.back().count += itemsBetween;
}

void TiledJsonEmitter::addItems(std::string_view text, int count) {
    target() << text;
    m_open.back().count += count;
}

Output& TiledJsonEmitter::raw(Key key) {
    const QString* name = takeName();
    if (m_open.empty())
        return m_out;
    Open& parent = m_open.back();
    Output& out = target();
    if (!parent.isRecord) {
        const int index = parent.count++;
        if (index > 0 && m_itemsInLine > 0 && index % m_itemsInLine == 0)
            startLine(out << ',', indent());
        else if (index > 0)
            out << ", ";
        return out;
    }
    if (parent.isSorted) {
        if (parent.count > 0)
            out << ',';
        ++parent.count;
        startLine(out, indent() + 1);
    } else if (!parent.isClosing) {
        m_members.push_back({name ? Key() : key, m_held.held().size()});
    }
    if (name)
        quote(out, *name);
    else
        out << '"' << key << '"';
    return out << ':';
}

Output& TiledJsonEmitter::row() {
    if (m_open.back().count > 0)
        startLine(target() << ',', indent());
    ++m_open.back().count;
    return target();
}

void TiledJsonEmitter::large(Key key, const std::function<void()>& write) {
    m_members.push_back({key, m_held.held().size(), 0, int(m_writers.size())});
    m_writers.push_back(write);
}

void TiledJsonEmitter::openRecord(Key key, Layout) {
    raw(key);
    m_open.push_back({.isRecord = true,
                      .firstMember = m_members.size(),
                      .firstWriter = m_writers.size(),
                      .heldBefore = m_held.held().size()});
    ++m_holding;
}

void TiledJsonEmitter::openSortedRecord() {
    Output& out = raw({});
    m_open.push_back({.isRecord = true, .isSorted = true});
    startLine(out, indent());
    out << '{';
}

void TiledJsonEmitter::openList(Key key, Layout) {
    raw(key) << '[';
    m_open.emplace_back();
}

void TiledJsonEmitter::close() {
    if (m_open.back().isSorted) {
        startLine(target(), indent());
        target() << '}';
    } else if (m_open.back().isRecord) {
        closeRecord();
    } else {
        target() << ']';
    }
    m_open.pop_back();
}

/// By insertion, which is stable, and quickest for a dozen.
void TiledJsonEmitter::sortMembers(size_t first) {
    const auto isBefore = [](Key a, Key b) { return !a.empty() && (a[0] == b[0] ? a < b : a[0] < b[0]); };
    for (size_t next = first + 1; next < m_members.size(); ++next) {
        const Member member = m_members[next];
        size_t place = next;
        for (; place > first && isBefore(member.key, m_members[place - 1].key); --place)
            m_members[place] = m_members[place - 1];
        m_members[place] = member;
    }
}

void TiledJsonEmitter::closeRecord() {
    m_open.back().isClosing = true;
    --m_holding;
    const Open record = m_open.back();
    const size_t heldEnd = m_held.held().size();
    const size_t lastMember = m_members.size();
    for (size_t index = record.firstMember; index < lastMember; ++index)
        m_members[index].end = index + 1 < lastMember ? m_members[index + 1].begin : heldEnd;
    sortMembers(record.firstMember);

    Output& out = target();
    const bool isRoot = m_open.size() == 1;
    if (!isRoot)
        startLine(out, indent());
    out << (isRoot ? "{ " : "{");
    for (size_t index = record.firstMember; index < lastMember; ++index) {
        if (index > record.firstMember)
            out << ',';
        if (index > record.firstMember || !isRoot)
            startLine(out, indent() + 1);
        const Member member = m_members[index];
        if (member.writer >= 0) {
            const std::function<void()> write = std::move(m_writers[size_t(member.writer)]);
            write();
            continue;
        }
        if (&out == &m_held)
            out.room(member.end - member.begin); // So that the text does not move while it is copied.
        out << m_held.held().substr(member.begin, member.end - member.begin);
    }
    if (lastMember == record.firstMember)
        out << '\n';
    startLine(out, indent());
    out << '}';
    m_members.resize(record.firstMember);
    m_writers.resize(record.firstWriter);
    m_held.erase(record.heldBefore, heldEnd);
}

void TiledJsonEmitter::quote(Output& out, QStringView text) const {
    constexpr std::string_view meanings = "\b\f\n\r\t\"\\/", letters = "bfnrt\"\\/", digits = "0123456789abcdef";
    out << '"';
    char16_t previous = 0;
    for (const QChar character : text) {
        const char16_t unit = character.unicode();
        // "<!" would upset an HTML script element that the file is pasted into.
        const bool isPlain = unit >= ' ' && unit < 0x80 && unit != '"' && unit != '\\' && unit != '/' &&
                             !(unit == '!' && previous == '<');
        previous = unit;
        if (isPlain) {
            out << char(unit);
        } else if (const size_t known = unit < 0x80 ? meanings.find(char(unit)) : meanings.npos;
                   known != meanings.npos) {
            out << '\\' << letters[known];
        } else {
            out << "\\u";
            for (const int shift : {12, 8, 4, 0})
                out << digits[unit >> shift & 15];
        }
    }
    out << '"';
}

} // namespace tw::formats
