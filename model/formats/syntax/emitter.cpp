#include "model/formats/syntax/emitter.h"

#include <cmath>

namespace tw::formats {

void startLine(Output& out, int indent) {
    constexpr int deepest = 2000;
    const auto spaces = size_t(std::min(indent, deepest));
    constexpr size_t usual = 32; // A fixed number needs no call.
    char* at = out.room(spaces + 1 + usual);
    *at = '\n';
    std::memset(at + 1, ' ', usual);
    if (spaces > usual)
        std::memset(at + 1, ' ', spaces);
    out.advanceTo(at + 1 + spaces);
}

Output& BraceEmitter::separate() {
    Open& parent = m_open.back();
    if (!parent.isEmpty)
        m_out << (parent.layout == Layout::Inline ? std::string_view(", ") : std::string_view(","));
    parent.isEmpty = false;
    if (parent.layout == Layout::Lines)
        startLine(m_out, m_indent);
    return m_out;
}

Output& BraceEmitter::raw(Key key) {
    const QString* name = takeName();
    if (m_open.empty())
        return m_out;
    separate();
    if (!m_open.back().isRecord)
        return m_out;
    if (!name)
        return m_isLua ? m_out << key << " = " : m_out << '"' << key << "\": ";
    if (m_isLua)
        m_out << '[';
    quote(m_out, *name);
    return m_out << (m_isLua ? "] = " : ": ");
}

void BraceEmitter::open(Key key, Open what) {
    raw(key) << (what.isRecord || m_isLua ? '{' : '[');
    m_open.push_back(what);
    if (what.layout == Layout::Lines)
        m_indent += 2;
}

void BraceEmitter::openRecord(Key key, Layout layout) {
    open(key, {true, layout});
}

void BraceEmitter::openList(Key key, Layout layout) {
    open(key, {false, layout});
}

void BraceEmitter::close() {
    const Open what = m_open.back();
    m_open.pop_back();
    if (what.layout == Layout::Lines) {
        m_indent -= 2;
        if (!what.isEmpty)
            startLine(m_out, m_indent);
    }
    m_out << (what.isRecord || m_isLua ? '}' : ']');
}

void BraceEmitter::quote(Output& out, QStringView text) const {
    char previous = 0;
    const auto isSpecial = [&previous](char c) {
        // "</" and "<!" would end or upset an HTML script element that the file is pasted into.
        const bool followsBracket = previous == '<';
        previous = c;
        return c < ' ' || c == '"' || c == '\\' || (followsBracket && (c == '/' || c == '!'));
    };
    out << '"';
    out.text(text, isSpecial, [&](char c) {
        if (c == '"' || c == '\\' || c == '\n')
            out << '\\' << (c == '\n' ? 'n' : c);
        else
            out.bytes(QString::asprintf(m_isLua ? "\\%03d" : "\\u%04x", c).toLatin1());
    });
    out << '"';
}

void ValueEmitter::flag(Key key, bool flag) {
    raw(key) << (flag ? std::string_view("true") : std::string_view("false"));
}

void ValueEmitter::value(Key key, const Value& value) {
    switch (value.type()) {
    case Value::Type::Null: return null(key);
    case Value::Type::Int: return whole(key, value.toInt());
    case Value::Type::Object: return whole(key, value.as<ObjectId>()->value);
    case Value::Type::Bool: return flag(key, value.toBool());
    case Value::Type::Text:
    case Value::Type::Color:
    case Value::Type::File: return text(key, value.toText());
    case Value::Type::Number: {
        Output& out = raw(key);
        out.number(value.toNumber());
        if (std::abs(value.toNumber()) < 1e15 && value.toNumber() == std::trunc(value.toNumber()))
            out << ".0";
        return;
    }
    case Value::Type::Members:
        openRecord(key, Layout::Inline);
        members(value.members());
        return close();
    case Value::Type::List:
        openList(key, Layout::Inline);
        for (const Value& item : value.items())
            this->value({}, item);
        return close();
    }
}

void ValueEmitter::members(const Properties& members) {
    for (const Property& member : members) {
        nameNext(member.name);
        value({}, member.value);
    }
}

QString jsonText(const std::function<void(BraceEmitter&)>& write) {
    QByteArray bytes;
    Output out(bytes);
    BraceEmitter json(out);
    write(json);
    out.flush();
    return QString::fromUtf8(bytes);
}

QString jsonText(const Value& value) {
    return jsonText([&value](BraceEmitter& out) { out.value({}, value); });
}

XmlEmitter::XmlEmitter(Output& out) : m_out(out) {
    m_out << R"(<?xml version="1.0" encoding="UTF-8"?>)";
}

void XmlEmitter::openRecord(Key key, Layout) {
    if (m_state == State::InTag)
        m_out << '>';
    startLine(m_out, m_indent);
    m_out << '<' << key;
    m_open.push_back(key);
    m_state = State::InTag;
    ++m_indent;
}

void XmlEmitter::openList(Key, Layout) {
    m_open.emplace_back();
}

void XmlEmitter::close() {
    const Key tag = m_open.back();
    m_open.pop_back();
    if (tag.empty())
        return;
    --m_indent;
    if (m_state == State::AfterChild)
        startLine(m_out, m_indent);
    if (m_state == State::InTag)
        m_out << "/>";
    else
        m_out << "</" << tag << '>';
    m_state = State::AfterChild;
}

Output& XmlEmitter::attribute(Key key) {
    Q_ASSERT(m_state == State::InTag);
    return m_out << ' ' << key << "=\"";
}

void XmlEmitter::escaped(QStringView text, bool inAttribute) {
    const auto isNoCharacter = [](QChar unit) { return unit.unicode() >= 0xfffe; };
    if (std::ranges::any_of(text, isNoCharacter)) {
        m_droppedCharacters = true;
        return escaped(text.toString().removeIf(isNoCharacter), inAttribute);
    }
    const auto isSpecial = [inAttribute](char c) {
        const bool standsAsItIs = !inAttribute && (c == '\n' || c == '\t');
        return c == '<' || c == '>' || c == '&' || c == '"' || (c < ' ' && !standsAsItIs);
    };
    m_out.text(text, isSpecial, [this](char c) {
        switch (c) {
        case '<': m_out << "&lt;"; break;
        case '>': m_out << "&gt;"; break;
        case '&': m_out << "&amp;"; break;
        case '"': m_out << "&quot;"; break;
        case '\t': m_out << "&#9;"; break;
        case '\n': m_out << "&#10;"; break;
        case '\r': m_out << "&#13;"; break;
        default: m_droppedCharacters = true;
        }
    });
}

void XmlEmitter::text(Key key, QStringView text) {
    attribute(key);
    escaped(text, true);
    m_out << '"';
}

void XmlEmitter::flag(Key key, bool flag) {
    word(key, flag ? "1" : "0");
}

void XmlEmitter::number(Key key, double number) {
    attribute(key).number(number);
    m_out << '"';
}

void XmlEmitter::whole(Key key, qint64 number) {
    attribute(key).whole(number);
    m_out << '"';
}

void XmlEmitter::word(Key key, std::string_view word) {
    attribute(key) << word << '"';
}

Output& XmlEmitter::content() {
    if (m_state == State::InTag)
        m_out << '>';
    m_state = State::AfterContent;
    return m_out;
}

void XmlEmitter::content(QStringView text) {
    content();
    escaped(text, false);
}

} // namespace tw::formats
