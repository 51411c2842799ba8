#pragma once

#include "model/formats/io/output.h"

#include <future>

namespace tw::formats {

/// Has another thread hand a large file to the system, while this one spells what follows.
class WriteBehind {
public:
    explicit WriteBehind(Output::Sink sink) : m_sink(std::move(sink)) {}

    /// These throw what the sink threw for earlier bytes.
    void add(std::string_view bytes);
    void finish();

private:
    void wait();

    Output::Sink m_sink;
    std::string m_filling;
    std::string m_writing;
    std::future<void> m_written; ///< Last, so that its end waits for the thread before the rest goes.
};

} // namespace tw::formats
