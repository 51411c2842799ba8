#include "model/games/dig/program.h"

#include <algorithm>

namespace tw::sim::dig {
namespace {

constexpr std::string_view Letters = "URDL";

class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text) {}

    Parsed read() {
        if (m_text.size() > Parsed::LongestText)
            return {.faultAt = Parsed::LongestText};
        while (skipSpace())
            if (!readOne())
                return {.faultAt = m_at};
        if (!endRun() || m_runs.empty())
            return {.faultAt = m_at};
        return {std::move(m_runs)};
    }

private:
    char peek() const {
        const char letter = m_at < m_text.size() ? m_text[m_at] : '\0';
        return letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
    }

    bool take(char letter) {
        const bool found = peek() == letter;
        m_at += found;
        return found;
    }

    bool skipSpace() {
        m_at = std::min(m_text.size(), m_text.find_first_not_of(" \t\r\n", m_at));
        return m_at < m_text.size();
    }

    bool readOne() {
        if (peek() == ';')
            return endRun() && take(';');
        if (peek() == ')') {
            if (m_depth == 0 || m_run.back().role == Block::Role::LoopStart)
                return false;
            --m_depth;
            m_run.push_back({Block::Role::LoopEnd});
            return take(')');
        }
        if (peek() >= '0' && peek() <= '9')
            return readLoopStart();
        const bool jumps = take('J');
        const size_t way = Letters.find(peek());
        if (way == Letters.npos)
            return false;
        m_run.push_back({jumps ? Block::Role::Jump : Block::Role::Step, Direction(way)});
        return take(peek());
    }

    bool readLoopStart() {
        constexpr int beyondAnyLimit = 1'000'000;
        int repeats = 0;
        for (; peek() >= '0' && peek() <= '9'; ++m_at)
            repeats = std::min(repeats * 10 + (peek() - '0'), beyondAnyLimit);
        m_run.push_back({.role = Block::Role::LoopStart, .repeats = repeats});
        ++m_depth;
        return skipSpace() && take('(');
    }

    bool endRun() {
        if (!m_run.empty())
            m_runs.push_back(std::exchange(m_run, {}));
        return m_depth == 0;
    }

    std::string_view m_text;
    size_t m_at = 0;
    int m_depth = 0;
    Program m_run;
    std::vector<Program> m_runs;
};

} // namespace

BlockKind Block::kind() const {
    if (role == Role::Step)
        return BlockKind(direction);
    return role == Role::Jump ? BlockKind::Jump : BlockKind::Loop;
}

Parsed parse(std::string_view text) {
    return Parser(text).read();
}

std::string textOf(const Program& program) {
    std::string text;
    for (const Block& block : program) {
        if (!text.empty() && text.back() != '(' && block.role != Block::Role::LoopEnd)
            text += ' ';
        switch (block.role) {
        case Block::Role::Jump: text += 'J'; [[fallthrough]];
        case Block::Role::Step: text += Letters[size_t(block.direction)]; break;
        case Block::Role::LoopStart: text += std::to_string(block.repeats) + '('; break;
        case Block::Role::LoopEnd: text += ')'; break;
        }
    }
    return text;
}

BlockCounts costOf(const Program& program) {
    BlockCounts cost{};
    for (const Block& block : program)
        cost[size_t(block.kind())] += block.role != Block::Role::LoopEnd;
    return cost;
}

std::optional<int> Cursor::next(const Program& program) {
    while (m_index < int(program.size())) {
        const Block& block = program[m_index++];
        if (block.role == Block::Role::LoopStart)
            m_loops.push_back({m_index, block.repeats});
        else if (block.role != Block::Role::LoopEnd)
            return m_index - 1;
        else if (--m_loops.back().left > 0)
            m_index = m_loops.back().body;
        else
            m_loops.pop_back();
    }
    return std::nullopt;
}

} // namespace tw::sim::dig
