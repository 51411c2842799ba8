#pragma once

#include <QtGlobal>

#include <cstddef>

namespace tw::cli {

/// "12 / 200" on standard error, where that is a terminal. It is gone again when the last is done, or this ends.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(size_t done, size_t count);
    /// Before other text is printed.
    void clear();

private:
    bool m_isShown = false;
};

} // namespace tw::cli
