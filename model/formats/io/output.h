#pragma once

#include <QString>

#include <cstring>
#include <functional>
#include <memory>
#include <string_view>

namespace tw::formats {

/// A buffer in front of wherever bytes go. Call flush() at the end.
class Output {
public:
    using Sink = std::function<void(std::string_view)>;
    /// The most that one call of room() can ask for, where there is a sink.
    static constexpr size_t MostRoom = size_t(1) << 16;

    explicit Output(Sink sink);
    explicit Output(QByteArray& target);
    /// With no sink, it keeps all that is written, for held() to give.
    Output();

    std::string_view held() const { return {m_buffer.get(), m_at}; }
    /// Takes bytes out of what is held.
    void erase(size_t from, size_t to);

    /// Where to write up to `size` bytes. Then say how far they went with advanceTo().
    char* room(size_t size) {
        if (size_t(m_end - m_at) < size)
            makeRoom(size);
        return m_at;
    }
    void advanceTo(char* at) { m_at = at; }

    Output& operator<<(char byte) {
        *room(1) = byte;
        ++m_at;
        return *this;
    }
    Output& operator<<(std::string_view bytes) {
        if (bytes.size() > MostRoom && m_sink) {
            flush();
            m_sink(bytes);
        } else if (!bytes.empty()) {
            std::memcpy(room(bytes.size()), bytes.data(), bytes.size());
            m_at += bytes.size();
        }
        return *this;
    }
    void bytes(QByteArrayView bytes) { *this << std::string_view(bytes.data(), size_t(bytes.size())); }
    void whole(qint64 number);
    /// The shortest spelling that reads back as the same number.
    void number(double number);
    /// As UTF-8. `escape` spells each character below 128 that `isSpecial` picks.
    template <typename IsSpecial, typename Escape>
    void text(QStringView text, IsSpecial isSpecial, Escape escape) {
        for (qsizetype at = 0; at < text.size();) {
            const char16_t unit = text[at].unicode();
            if (unit >= 0x80) {
                at += leadingNonAscii(text.sliced(at));
                continue;
            }
            ++at;
            if (isSpecial(char(unit)))
                escape(char(unit));
            else
                *this << char(unit);
        }
    }

    void flush();
    /// `refuse`, which throws, is called in place of the sink once more than `size` bytes would have gone there.
    void limitTo(qint64 size, std::function<void()> refuse);

private:
    void makeRoom(size_t size);
    qsizetype leadingNonAscii(QStringView text);

    Sink m_sink;
    std::unique_ptr<char[]> m_buffer;
    char* m_at;
    char* m_end;
};

} // namespace tw::formats
