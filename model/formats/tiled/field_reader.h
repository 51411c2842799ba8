#pragma once

#include "model/formats/syntax/tree.h"
#include "model/formats/tiled/fields.h"

#include <cmath>

namespace tw::formats {

[[noreturn]] void failToBeOneOf(Node node, const QString& choices);

/// What the node's word stands for, in any letter case. Fails for any other word.
template <typename T, size_t Count>
T chosenAmong(Node node, const std::array<Word<T>, Count>& words) {
    std::optional<T> value = valueOfWord(node.raw(), words);
    if (!value)
        value = valueOfWord(node.text().trimmed().toLower().toStdString(), words);
    if (!value)
        failToBeOneOf(node, listOf(words));
    return *value;
}

// Each leaves the value as it is for a missing node.
inline void readInto(QString& value, Node node) {
    if (node)
        value = node.text();
}
inline void readInto(QColor& value, Node node) {
    // Tiled shows no colour for hex digits with no # before them, so they are none here either.
    if (node)
        value = node.raw().starts_with('#') || QColor::isValidColorName(node.text()) || !node.color().isValid()
                    ? node.color()
                    : QColor();
}
inline void readInto(bool& value, Node node) {
    value = node.flag(value);
}
inline void readInto(int& value, Node node) {
    // Tiled takes a fraction for 0 in XML, and rounds it in JSON.
    const double number = node.number(value);
    if (number == std::trunc(number) || std::abs(number) > limits::Side)
        value = node.integer(value);
    else
        value = node.isXml() ? 0 : qRound(number);
}
inline void readInto(double& value, Node node) {
    value = node.number(value);
}
template <typename Tag>
void readInto(Id<Tag>& id, Node node) {
    id.value = int(node.whole(id.value, INT_MIN, 2'000'000'001));
}
template <typename Enum>
requires std::is_enum_v<Enum>
void readInto(Enum& value, Node node) {
    if (!node.raw().empty())
        value = chosenAmong(node, WordsOf<Enum>);
}
/// A point or a size.
template <typename Pair>
void readInto(Pair& value, Node first, Node second) {
    if constexpr (requires { value.rx(); }) {
        readInto(value.rx(), first);
        readInto(value.ry(), second);
    } else {
        readInto(value.rwidth(), first);
        readInto(value.rheight(), second);
    }
}

template <typename Subject>
struct FieldReader {
    static constexpr Dialect dialect = Dialect::LevelFile; ///< The one that has every field.
    Node node;
    Subject& subject;

    void operator()(std::string_view key, auto Subject::*member, Dialect = {}) {
        readInto(subject.*member, node.attribute(key));
    }
    void operator()(std::string_view first, std::string_view second, auto Subject::*member, Dialect = {}) {
        readInto(subject.*member, node.attribute(first), node.attribute(second));
    }
    void together(std::string_view first, std::string_view second, auto Subject::*member, Dialect = {}) {
        (*this)(first, second, member);
    }
    void alignment(std::string_view key, Qt::AlignmentFlag Subject::*member, const auto& words) {
        if (const Node given = node.attribute(key))
            subject.*member = chosenAmong(given, words);
    }
};

/// Changes the fields of `subject` that `node` gives.
template <typename Subject>
void readFields(Node node, Subject& subject) {
    FieldReader<Subject> reader{node.record(), subject};
    describe(reader, subject);
}

/// Calls `visit` on each of an XML element's children with that tag, or each item of a JSON record's list of that key.
template <typename Visit>
void forEachPart(Node parent, std::string_view xmlTag, std::string_view jsonKey, Visit visit) {
    for (const Node part : parent.isXml() ? parent.members() : parent[jsonKey].items())
        if (!parent.isXml() || (part.key() == xmlTag && part.isRecord()))
            visit(part.record());
}

} // namespace tw::formats
