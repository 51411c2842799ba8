#pragma once

#include "model/formats/io/limits.h"
#include "model/formats/io/source.h"
#include "model/level/value.h"

#include <array>
#include <deque>
#include <limits>
#include <memory>
#include <mutex>

namespace tw::formats {

class Node;

/// A parsed JSON, JavaScript or XML text, in one shape for all three: an XML element is a record whose members are its
/// attributes and child elements, with repeated keys. Values point into the text until someone asks for them.
/// Several threads may read different parts of one.
class Tree {
    Q_DECLARE_TR_FUNCTIONS(Tree)

public:
    enum class Kind : uint8_t {
        Null,
        Flag,
        Number,
        Text,
        Record,
        List,
        Numbers, ///< A list of whole numbers, left as text: a map's cells never become entries.
        Stretch, ///< Many <object> elements in a row, left as text for `forEachInStretch`.
    };
    /// Entries lie in document order, each followed by its descendants.
    struct Entry {
        const char* key = nullptr;
        const char* text = nullptr; ///< Of an XML element, its character data.
        uint32_t textSize = 0;
        uint32_t offset = 0;
        uint32_t descendants = 0;
        uint16_t keySize = 0;
        Kind kind = Kind::Null;
        mutable bool asked = false;
    };
    enum class Syntax { Json, JavaScript, Xml };
    /// Where an entry stands in the text: from its key or tag, through what its brackets, quotes or tags enclose.
    struct Span {
        size_t begin = 0;
        size_t innerBegin = 0;
        size_t innerEnd = 0;
        size_t end = 0;
    };
    enum class Spans { Drop, Keep };

    /// In JavaScript, the root is a record of the lists that the script assigns or exports, by name.
    Tree(Source source, Syntax syntax);
    /// XML or JSON, whichever it is.
    explicit Tree(Source source, Spans spans = Spans::Drop);
    Q_DISABLE_COPY_MOVE(Tree)

    /// Calls `use` with the root of XML or JSON, in which a map's objects may lie in stretches. Only their indentation
    /// has told where those end, so if `use` fails or leaves one unread, it is called again with a tree that has none.
    static void read(const Source& source, const std::function<void(Node)>& use);

    Node root() const;
    const Source& source() const { return m_source; }
    bool isXml() const { return m_syntax == Syntax::Xml; }

private:
    friend class Node;
    friend class JsonParser;
    friend class XmlReader;

    struct WithStretches {};

    Tree(Source source, WithStretches);
    /// For the elements of a stretch.
    Tree(Source source, std::string_view stretch);
    /// For the items of a list that was passed over.
    Tree(Source source, size_t listOffset, const std::function<void(Node)>& visit);

    void parse();
    /// The index of a new entry.
    size_t add(Kind kind, std::string_view key, std::string_view text, size_t offset) {
        if (m_entries.size() >= limits::Values || key.size() > std::numeric_limits<uint16_t>::max()) [[unlikely]]
            refuseEntry(offset);
        m_entries.push_back(
            {key.data(), text.data(), uint32_t(text.size()), uint32_t(offset), 0, uint16_t(key.size()), kind});
        return m_entries.size() - 1;
    }
    [[noreturn]] void refuseEntry(size_t offset) const;
    void close(size_t index) { m_entries[index].descendants = uint32_t(m_entries.size() - index - 1); }
    bool keepsSpans() const { return m_keepsSpans; }
    void setSpan(size_t index, Span span);
    /// Repeated words, such as the names of properties, share one string.
    QString string(std::string_view bytes, size_t offset) const;

    Source m_source;
    Syntax m_syntax;
    bool m_keepsSpans = false;
    bool m_leavesStretches = false;
    std::vector<size_t> m_stretches; ///< Their entries.
    std::vector<Entry> m_entries;
    std::vector<std::array<uint32_t, 4>> m_spans; ///< For each entry.
    mutable std::mutex m_mutex;                   ///< For the two that grow while threads read.
    mutable std::deque<std::vector<Entry>> m_unpacked;
    mutable std::vector<std::unique_ptr<Tree>> m_longLists;
    std::deque<std::string> m_unescaped;
};

/// One value of a Tree, or none. Asking for a type that it cannot give throws a FileError with its line.
class Node {
    Q_DECLARE_TR_FUNCTIONS(Node)

public:
    using Kind = Tree::Kind;
    struct Iterator {
        const Tree* tree = nullptr;
        const Tree::Entry* entry = nullptr;

        Node operator*() const { return {tree, entry}; }
        void operator++() { entry += entry->descendants + 1; }
        bool operator==(const Iterator&) const = default;
    };
    struct Range {
        Iterator first, last;

        Iterator begin() const { return first; }
        Iterator end() const { return last; }
        bool empty() const { return first == last; }
        Node front() const { return empty() ? Node() : *first; }
        int count() const;
    };

    Node() = default;
    Node(const Tree* tree, const Tree::Entry* entry) : m_tree(tree), m_entry(entry) {}

    /// False for a member that is missing or null.
    explicit operator bool() const { return kind() != Kind::Null; }
    /// True for a null too.
    bool exists() const { return m_entry != nullptr; }
    Kind kind() const { return m_entry ? m_entry->kind : Kind::Null; }
    bool isList() const { return kind() == Kind::List || kind() == Kind::Numbers; }
    bool isRecord() const { return kind() == Kind::Record; }
    bool isXml() const { return m_tree && m_tree->isXml(); }
    std::string_view key() const { return m_entry ? std::string_view(m_entry->key, m_entry->keySize) : ""; }
    const Source& source() const { return m_tree->m_source; }
    size_t offset() const { return m_entry->offset; }
    /// Only in a tree that keeps spans, and not for the items of Kind::Numbers.
    Tree::Span span() const;
    QString keyText() const { return m_tree->string(key(), m_entry->offset); }
    std::string_view raw() const { return m_entry ? std::string_view(m_entry->text, m_entry->textSize) : ""; }

    /// The member of that key. Of several, XML has the first and JSON the last, as Tiled reads them.
    Node operator[](std::string_view name) const {
        Node found;
        if (!isRecord())
            return found;
        for (const Node member : descendants()) {
            const Tree::Entry& entry = *member.m_entry;
            if (entry.keySize != name.size() || (!name.empty() && *entry.key != name[0]) || member.key() != name)
                continue;
            found = member;
            if (m_tree->isXml())
                break;
        }
        if (found.m_entry)
            found.m_entry->asked = true;
        return found;
    }
    /// The same, but in XML it looks no further than the attributes.
    Node attribute(std::string_view name) const {
        if (!isXml() || !isRecord())
            return (*this)[name];
        const Tree::Entry* const last = m_entry + m_entry->descendants;
        for (const Tree::Entry* entry = m_entry + 1; entry <= last && entry->kind == Kind::Text; ++entry)
            if (entry->keySize == name.size() && *entry->key == name[0] && Node(m_tree, entry).key() == name)
                return {m_tree, entry};
        return {};
    }
    Node required(std::string_view name) const;
    /// Both are empty for a missing node.
    Range members() const;
    Range items() const;
    /// The same for a list that may be very long. Each item is gone once `visit` returns.
    void forEachItem(const std::function<void(Node)>& visit) const;
    /// Parses a Kind::Stretch. Each element is gone once this returns.
    void forEachInStretch(const std::function<void(Node)>& visit) const;
    bool hasItems() const { return wasPassedOver() || !items().empty(); }
    /// This node, which must be a record.
    Node record() const;

    /// The fallbacks are for a missing node.
    QString text() const;
    double number(double fallback = 0) const;
    qint64 whole(qint64 fallback, qint64 minimum, qint64 maximum) const;
    int integer(int fallback = 0) const { return int(whole(fallback, -LargestInteger, LargestInteger)); }
    bool flag(bool fallback = false) const;
    QColor color() const;
    /// As JSON types it.
    Value value() const;
    /// The members that operator[] was never asked for.
    Properties unasked() const;

    [[noreturn]] void fail(const QString& reason) const;
    /// For a fault at `place` inside raw().
    [[noreturn]] void failAt(const char* place, const QString& reason) const;
    /// Fails with "“key” must be WHAT, not …".
    [[noreturn]] void failToBe(const QString& what) const;

private:
    /// Leaves room to add two without overflow.
    static constexpr int LargestInteger = std::numeric_limits<int>::max() / 2;

    /// A list whose items the parser has checked, and not kept.
    bool wasPassedOver() const { return kind() == Kind::List && m_entry->textSize > 0; }
    Range descendants() const { return {{m_tree, m_entry + 1}, {m_tree, m_entry + 1 + m_entry->descendants}}; }

    const Tree* m_tree = nullptr;
    const Tree::Entry* m_entry = nullptr;
};

/// An Int or a Number, or null for text that is neither.
Value numberIn(std::string_view text);

inline bool isBlank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

inline QString latin1(std::string_view word) {
    return QString::fromLatin1(word.data(), qsizetype(word.size()));
}

} // namespace tw::formats
