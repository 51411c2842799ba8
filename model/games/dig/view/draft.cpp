#include "model/games/dig/view/draft.h"

namespace tw::sim::dig {

using Role = Block::Role;

Program Draft::linesOf(BlockKind kind, int repeats) {
    if (kind == BlockKind::Loop)
        return {{.role = Role::LoopStart, .repeats = repeats}, {Role::LoopEnd}};
    if (kind == BlockKind::Jump)
        return {{Role::Jump}};
    return {{Role::Step, Direction(kind)}};
}

std::pair<int, int> Draft::spanOf(int line) const {
    const auto nesting = [this](int at) {
        return (m_lines[at].role == Role::LoopStart) - (m_lines[at].role == Role::LoopEnd);
    };
    int other = line;
    for (int open = nesting(line); open != 0; open += nesting(other))
        other += nesting(line);
    return {std::min(line, other), std::max(line, other) + 1};
}

void Draft::insert(int line, const Program& block) {
    m_lines.insert(m_lines.begin() + line, block.begin(), block.end());
    select(line);
}

Program Draft::take(int line) {
    const auto [first, end] = spanOf(line);
    Program block(m_lines.begin() + first, m_lines.begin() + end);
    m_lines.erase(m_lines.begin() + first, m_lines.begin() + end);
    select(first - 1);
    return block;
}

void Draft::shift(int way) {
    const int first = spanOf(m_selected).first;
    const Program block = take(first);
    insert(std::clamp(first + way, 0, size()), block);
}

void Draft::adjust(int line, int by, int fewestRepeats, int mostRepeats) {
    Block& block = m_lines[spanOf(line).first];
    if (block.role == Role::Jump)
        block.direction = turned(block.direction, by);
    else if (block.role == Role::LoopStart)
        block.repeats = std::max(fewestRepeats, std::min(block.repeats + by, mostRepeats));
}

Program Draft::runnable() const {
    Program program;
    for (const Block& block : m_lines) {
        if (block.role == Role::LoopEnd && program.back().role == Role::LoopStart)
            program.pop_back();
        else
            program.push_back(block);
    }
    return program;
}

} // namespace tw::sim::dig
