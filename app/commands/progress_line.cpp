#include "app/commands/progress_line.h"

#include <cstdio>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tw::cli {
namespace {

bool isOnTerminal() {
#ifdef Q_OS_UNIX
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

} // namespace

void ProgressLine::show(size_t done, size_t count) {
    clear();
    m_isShown = done < count && isOnTerminal();
    if (m_isShown)
        std::fprintf(stderr, "%zu / %zu", done, count);
}

void ProgressLine::clear() {
    if (m_isShown)
        std::fputs("\r\033[K", stderr);
    m_isShown = false;
}

} // namespace tw::cli
