#pragma once

#include <QtGlobal>

#include <atomic>
#include <map>

namespace tw::cli {

/// While it lives, Ctrl+C, a request to end, a closed terminal and a closed pipe only raise a flag, so that files being
/// written are finished or taken away. Its end then ends the program, by the signal that came.
class Interruptions {
public:
    Interruptions();
    ~Interruptions();
    Q_DISABLE_COPY_MOVE(Interruptions)

    static const std::atomic<bool>* flag();
    /// For a command that a signal is the usual way to end.
    void endQuietly() { m_endsQuietly = true; }

private:
    using Handler = void (*)(int);

    std::map<int, Handler> m_before;
    bool m_endsQuietly = false;
};

} // namespace tw::cli
