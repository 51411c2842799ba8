#pragma once

#include "model/formats/io/output.h"
#include "model/level/value.h"

#include <string_view>

namespace tw::formats {

/// Prints values as LDtk does, which guesses from each record and list whether it would fit on a line.
class LdtkJson {
public:
    /// Spells one item of a long list.
    using WriteItem = std::function<void(Output&)>;
    /// Calls its argument once for each item.
    using Items = std::function<void(const std::function<void(const WriteItem&)>&)>;

    /// Stands for a list of short records that is too long to hold as values. This object must print it.
    Value recordsFrom(qint64 count, Items items);
    Value numbers(std::vector<uint32_t> list);
    /// A record that takes a line for each member, however few those are.
    static Value onLines(Properties record);
    /// The members of a JSON record, for use as a pattern to fill in.
    static Properties record(std::string_view json);
    static Properties filled(Properties pattern, const Properties& values);

    void print(Output& out, const Value& value, int depth = 0) const;
    QByteArray bytesOf(const Value& value) const;

private:
    using Print = std::function<void(Output&, int depth)>;

    Value standIn(Print print);
    void printRecord(Output& out, const Value& record, int depth) const;
    void printList(Output& out, const Value& list, int depth) const;

    std::vector<Print> m_longLists;
};

} // namespace tw::formats
