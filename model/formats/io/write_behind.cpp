#include "model/formats/io/write_behind.h"

namespace tw::formats {

void WriteBehind::add(std::string_view bytes) {
    constexpr size_t worthAThread = size_t(1) << 20;
    if (bytes.size() > 4 * Output::MostRoom) { // More than a buffer was spelled elsewhere, and is not worth copying.
        finish();
        return m_sink(bytes);
    }
    m_filling += bytes;
    if (m_filling.size() < worthAThread)
        return;
    wait();
    m_writing.swap(m_filling);
    m_filling.clear();
    m_written = std::async(std::launch::async, [this] { m_sink(m_writing); });
}

void WriteBehind::finish() {
    wait();
    m_sink(m_filling);
    m_filling.clear();
}

void WriteBehind::wait() {
    if (m_written.valid())
        m_written.get();
}

} // namespace tw::formats
