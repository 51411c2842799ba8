#include "app/commands/interruptions.h"

#include <csignal>

namespace tw::cli {
namespace {

/// A signal handler can reach nothing else.
std::atomic<bool> interrupted;
volatile std::sig_atomic_t interruption;

void noteInterruption(int caught) {
    interruption = caught;
    interrupted = true;
}

} // namespace

Interruptions::Interruptions() {
#ifdef Q_OS_UNIX
    const auto caught = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
#else
    const auto caught = {SIGINT, SIGTERM};
#endif
    for (const int number : caught) {
        m_before[number] = std::signal(number, noteInterruption);
        if (m_before[number] == SIG_IGN && number != SIGINT) // As under nohup.
            std::signal(number, SIG_IGN);
    }
}

Interruptions::~Interruptions() {
    for (const auto& [number, handler] : m_before)
        std::signal(number, handler);
    if (interrupted && !m_endsQuietly) { // A shell stops its own loop only for a program that the signal ended.
        std::signal(interruption, SIG_DFL);
        std::raise(interruption);
    }
}

const std::atomic<bool>* Interruptions::flag() {
    return &interrupted;
}

} // namespace tw::cli
