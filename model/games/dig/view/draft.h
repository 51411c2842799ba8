#pragma once

#include "model/games/dig/program.h"

#include <algorithm>

namespace tw::sim::dig {

/// A Dig program while it is being put together. Its loops may be empty. One line is selected, unless there are none.
class Draft {
public:
    /// The lines that a new block of this kind takes.
    static Program linesOf(BlockKind kind, int repeats);

    const Program& lines() const { return m_lines; }
    int size() const { return int(m_lines.size()); }
    int selected() const { return m_selected; }
    void select(int line) { m_selected = std::min(std::max(line, 0), size() - 1); }
    /// The first line of the block that `line` belongs to, and the one after its last.
    std::pair<int, int> spanOf(int line) const;

    /// Before `line`. The first new line is selected, so that what is added next goes inside a new loop.
    void insert(int line, const Program& block);
    /// Takes out a block, and with a loop all that is in it.
    Program take(int line);
    /// Moves the selected block one line up or down, which also takes it into and out of loops.
    void shift(int way);
    /// Turns a jump, or changes a loop's count.
    void adjust(int line, int by, int fewestRepeats, int mostRepeats);
    void aim(int line, Direction direction) { m_lines[line].direction = direction; }

    /// Without the loops that hold nothing.
    Program runnable() const;

private:
    Program m_lines;
    int m_selected = -1;
};

} // namespace tw::sim::dig
