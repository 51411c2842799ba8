#include "model/formats/syntax/tree.h"

#include "model/formats/io/large_buffer.h"
#include "model/formats/io/limits.h"
#include "model/formats/syntax/json_parser.h"
#include "model/formats/syntax/xml_reader.h"

#include "model/level/file_error.h"
#include <charconv>
#include <cmath>
#include <unordered_set>

namespace tw::formats {
namespace {

std::string_view withoutBlanks(std::string_view text) {
    while (!text.empty() && uchar(text.front()) <= ' ')
        text.remove_prefix(1);
    while (!text.empty() && uchar(text.back()) <= ' ')
        text.remove_suffix(1);
    return text;
}

Tree::Syntax syntaxOf(const Source& source) {
    return source.firstMark() == '<' ? Tree::Syntax::Xml : Tree::Syntax::Json;
}

template <typename T>
bool parsesAs(std::string_view text, T& number) {
    text = withoutBlanks(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(double(number));
}

} // namespace

Value numberIn(std::string_view text) {
    if (qint64 whole = 0; parsesAs(text, whole))
        return whole;
    double number = 0;
    return parsesAs(text, number) ? Value(number) : Value();
}

Tree::Tree(Source source, Syntax syntax) : m_source(std::move(source)), m_syntax(syntax) {
    parse();
}

Tree::Tree(Source source, Spans spans)
    : m_source(inDeclaredEncoding(std::move(source))), m_syntax(syntaxOf(m_source)),
      m_keepsSpans(spans == Spans::Keep) {
    parse();
}

Tree::Tree(Source source, WithStretches /*tag*/)
    : m_source(inDeclaredEncoding(std::move(source))), m_syntax(syntaxOf(m_source)), m_leavesStretches(true) {
    parse();
}

Tree::Tree(Source source, std::string_view stretch) : m_source(std::move(source)), m_syntax(Syntax::Xml) {
    m_entries.reserve(stretch.size() / 8);
    XmlReader(*this).readStretch(stretch);
}

void Tree::read(const Source& source, const std::function<void(Node)>& use) {
    const Tree tree(source, WithStretches());
    try {
        use(tree.root());
        if (std::ranges::all_of(tree.m_stretches, [&tree](size_t index) { return tree.m_entries[index].asked; }))
            return;
    } catch (const FileError&) {
        if (tree.m_stretches.empty())
            throw;
    }
    use(Tree(source).root());
}

Tree::Tree(Source source, size_t listOffset, const std::function<void(Node)>& visit)
    : m_source(std::move(source)), m_syntax(Syntax::Json) {
    JsonParser(*this).parseListAt(listOffset, visit);
}

void Tree::parse() {
    if (m_source.firstMark() == '\0')
        m_source.fail(0, tr("the file is empty"));
    // Memory that is reserved and never touched costs nothing, whereas growing copies everything.
    m_entries.reserve(std::min<size_t>(m_source.text().size() / 8 + 16, 16'000'000));
    expectToFill(m_entries.data(), m_entries.capacity() * sizeof(Entry));
    if (isXml())
        XmlReader(*this).read();
    else
        JsonParser(*this).parse();
}

Node Tree::root() const {
    return {this, m_entries.data()};
}

void Tree::setSpan(size_t index, Span span) {
    m_spans.resize(m_entries.size());
    m_spans[index] = {uint32_t(span.begin), uint32_t(span.innerBegin), uint32_t(span.innerEnd), uint32_t(span.end)};
}

Tree::Span Node::span() const {
    const auto& [begin, innerBegin, innerEnd, end] = m_tree->m_spans[size_t(m_entry - m_tree->m_entries.data())];
    return {begin, innerBegin, innerEnd, end};
}

void Tree::refuseEntry(size_t offset) const {
    m_source.fail(offset, m_entries.size() >= limits::Values
                              ? tr("too large: the limit is %1 values a file").arg(limits::Values)
                              : tr("a key is longer than 65535 bytes"));
}

QString Tree::string(std::string_view bytes, size_t offset) const {
    if (bytes.empty())
        return {};
    constexpr size_t longestWord = 15; // One that a std::string holds in itself.
    if (bytes.size() > longestWord)
        return m_source.decode(bytes, offset);
    static thread_local std::array<std::pair<std::string, QString>, 256> words;
    auto& [known, word] =
        words[(bytes.size() * 31 + uchar(bytes[0]) * 7 + uchar(bytes[bytes.size() / 2])) % words.size()];
    if (known != bytes) {
        word = m_source.decode(bytes, offset);
        known = bytes;
    }
    return word;
}

int Node::Range::count() const {
    int count = 0;
    for (Iterator at = first; at != last; ++at)
        ++count;
    return count;
}

Node Node::required(std::string_view name) const {
    const Node member = record()[name];
    if (!member)
        fail(tr("“%1” is missing").arg(latin1(name)));
    return member;
}

Node Node::record() const {
    if (!isRecord())
        failToBe(tr("an object in { }"));
    return *this;
}

Node::Range Node::members() const {
    return *this ? record().descendants() : Range{};
}

void Node::forEachItem(const std::function<void(Node)>& visit) const {
    if (wasPassedOver()) {
        const Tree walked(source(), offset(), visit);
        return;
    }
    for (const Node item : items())
        visit(item);
}

void Node::forEachInStretch(const std::function<void(Node)>& visit) const {
    const Tree stretch(source(), raw());
    for (const Node element : stretch.root().members()) {
        if (element.key() != key())
            return;
        visit(element);
    }
    m_entry->asked = true;
}

Node::Range Node::items() const {
    if (wasPassedOver()) {
        const std::scoped_lock lock(m_tree->m_mutex);
        return m_tree->m_longLists.emplace_back(new Tree(source(), offset(), {}))->root().items();
    }
    if (kind() == Kind::List)
        return descendants();
    if (!*this)
        return {};
    if (kind() != Kind::Numbers)
        failToBe(tr("a list in [ ]"));
    const std::scoped_lock lock(m_tree->m_mutex);
    std::vector<Tree::Entry>& entries = m_tree->m_unpacked.emplace_back();
    for (std::string_view rest = raw(); !withoutBlanks(rest).empty();) {
        const std::string_view number = rest.substr(0, rest.find(','));
        if (entries.size() >= limits::Values)
            fail(Tree::tr("too large: the limit is %1 values a file").arg(limits::Values));
        entries.push_back({.text = number.data(),
                           .textSize = uint32_t(number.size()),
                           .offset = uint32_t(m_entry->offset + (number.data() - raw().data())),
                           .kind = Kind::Number});
        rest.remove_prefix(std::min(rest.size(), number.size() + 1));
    }
    return {{m_tree, entries.data()}, {m_tree, entries.data() + entries.size()}};
}

QString Node::text() const {
    if (isList() || (isRecord() && !isXml()))
        failToBe(tr("text"));
    QString text = *this ? m_tree->string(raw(), m_entry->offset) : QString();
    // XML's line ends are put right only now, since nearly all of them are between cells.
    if (isXml() && raw().find('\r') != std::string_view::npos && m_tree->m_source.holds(raw().data()))
        text.remove('\r');
    return text;
}

double Node::number(double fallback) const {
    if (!*this || (isXml() && raw().empty()))
        return fallback;
    double number = 0;
    if (isList() || !parsesAs(raw(), number))
        failToBe(tr("a number"));
    if (std::abs(number) > limits::Measure)
        failToBe(tr("from %1 to %2").arg(-limits::Measure).arg(limits::Measure));
    return number;
}

qint64 Node::whole(qint64 fallback, qint64 minimum, qint64 maximum) const {
    if (!*this || (isXml() && raw().empty()))
        return fallback;
    qint64 whole = 0;
    if (isList() || !parsesAs(raw(), whole)) {
        const double given = number();
        if (given != std::trunc(given))
            failToBe(tr("a whole number"));
        whole = qint64(given);
    }
    if (whole < minimum || whole > maximum)
        failToBe(tr("from %1 to %2").arg(minimum).arg(maximum));
    return whole;
}

bool Node::flag(bool fallback) const {
    if (!*this)
        return fallback;
    const QByteArrayView word(raw().data(), qsizetype(raw().size()));
    if (raw() == "1" || word.compare("true", Qt::CaseInsensitive) == 0)
        return true;
    if (raw() != "0" && word.compare("false", Qt::CaseInsensitive) != 0)
        failToBe(tr("true or false"));
    return false;
}

QColor Node::color() const {
    const QString name = text().trimmed();
    QColor color = QColor::fromString(name);
    if (!color.isValid())
        color = QColor::fromString('#' + name);
    if (!color.isValid() && !name.isEmpty())
        failToBe(tr("a colour such as #203040"));
    return color;
}

Value Node::value() const {
    switch (kind()) {
    case Kind::Null:
    case Kind::Stretch: return {};
    case Kind::Flag: return flag();
    case Kind::Text: return text();
    case Kind::Number: {
        Value number = numberIn(raw());
        if (number.isNull())
            failToBe(tr("a number"));
        return number;
    }
    case Kind::Record: {
        Properties record;
        for (const Node member : members())
            record.append(member.keyText(), member.value());
        return record;
    }
    case Kind::List:
    case Kind::Numbers: break;
    }
    Value::List list;
    for (const Node item : items())
        list.push_back(item.value());
    return list;
}

Properties Node::unasked() const {
    Properties rest;
    const auto isAsked = [](Node member) { return member.m_entry->asked; };
    std::unordered_set<std::string_view> keys;
    for (const Node member : members()) {
        if (isAsked(member))
            continue;
        if (keys.empty())
            for (const Node other : members())
                if (isAsked(other))
                    keys.insert(other.key());
        if (!keys.insert(member.key()).second)
            (*this)[member.key()].fail(tr("“%1” is given twice").arg(member.keyText()));
        rest.append(member.keyText(), member.value());
    }
    return rest;
}

void Node::fail(const QString& reason) const {
    Q_ASSERT(m_entry);
    m_tree->m_source.fail(m_entry->offset, reason);
}

void Node::failAt(const char* place, const QString& reason) const {
    source().fail(source().holds(place) ? size_t(place - source().text().data()) : offset(), reason);
}

void Node::failToBe(const QString& what) const {
    constexpr size_t longestQuote = 40;
    const std::string_view quote = withoutBlanks(raw()).substr(0, longestQuote);
    const QString found = isList()     ? tr("a list")
                          : isRecord() ? tr("an object")
                          : !*this     ? QStringLiteral("null")
                                       : tr("“%1”").arg(QString::fromUtf8(quote.data(), qsizetype(quote.size())));
    fail(key().empty() ? tr("expected %1, not %2").arg(what, found)
                       : tr("“%1” must be %2, not %3").arg(source().decode(key(), offset()), what, found));
}

} // namespace tw::formats
