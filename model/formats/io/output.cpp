#include "model/formats/io/output.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tw::formats {
namespace {

constexpr size_t BufferBytes = 4 * Output::MostRoom;
constexpr size_t LongestNumber = 32;

} // namespace

Output::Output(Sink sink)
    : m_sink(std::move(sink)), m_buffer(std::make_unique_for_overwrite<char[]>(BufferBytes)), m_at(m_buffer.get()),
      m_end(m_at + BufferBytes) {}

Output::Output(QByteArray& target)
    : Output([&target](std::string_view bytes) { target.append(bytes.data(), qsizetype(bytes.size())); }) {}

Output::Output() : Output(Sink()) {}

void Output::erase(size_t from, size_t to) {
    std::memmove(m_buffer.get() + from, m_buffer.get() + to, held().size() - to);
    m_at -= to - from;
}

void Output::makeRoom(size_t size) {
    if (m_sink)
        return flush();
    const std::string_view old = held();
    const size_t capacity = 2 * (old.size() + size);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity);
    m_at = larger.get() + old.copy(larger.get(), old.size());
    m_end = larger.get() + capacity;
    m_buffer = std::move(larger);
}

void Output::whole(qint64 number) {
    char* at = room(LongestNumber);
    m_at = std::to_chars(at, at + LongestNumber, number).ptr;
}

void Output::number(double number) {
    if (!std::isfinite(number))
        return whole(0);
    if (std::abs(number) < 1e15 && number == double(qint64(number))) // 100000, never 1e+05
        return whole(qint64(number));
    char* at = room(LongestNumber);
    const bool isOrdinary = std::abs(number) > 1e-7 && std::abs(number) < 1e15;
    m_at = (isOrdinary ? std::to_chars(at, at + LongestNumber, number, std::chars_format::fixed)
                       : std::to_chars(at, at + LongestNumber, number))
               .ptr;
}

qsizetype Output::leadingNonAscii(QStringView text) {
    const qsizetype length =
        std::ranges::find_if(text, [](QChar unit) { return unit.unicode() < 0x80; }) - text.begin();
    bytes(text.first(length).toUtf8());
    return length;
}

void Output::limitTo(qint64 size, std::function<void()> refuse) {
    m_sink = [sink = std::move(m_sink), room = size, refuse = std::move(refuse)](std::string_view bytes) mutable {
        room -= std::ssize(bytes);
        if (room < 0)
            refuse();
        sink(bytes);
    };
}

void Output::flush() {
    const std::string_view filled(m_buffer.get(), size_t(m_at - m_buffer.get()));
    m_at = m_buffer.get();
    if (!filled.empty())
        m_sink(filled);
}

} // namespace tw::formats
