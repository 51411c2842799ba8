#include "model/games/dig/search.h"

namespace tw::sim::dig {
namespace {

/// Steps in the order of Direction, and then jumps.
using Move = uint8_t;
constexpr Move MoveCount = 8;
constexpr auto LoopKind = size_t(BlockKind::Loop);

Block blockOf(Move move) {
    return {move < 4 ? Block::Role::Step : Block::Role::Jump, Direction(move & 3)};
}
size_t kindOf(Move move) {
    return std::min<size_t>(move, size_t(BlockKind::Jump));
}

/// One move, or a loop round up to three, of which the first may be in a loop of its own. Moves outside a loop need
/// not share a run, since a run of its own is never worse.
struct Run {
    std::array<Move, 3> moves{};
    int length = 1;
    int repeats = 0; ///< 0 for no loop, as in the next.
    int firstRepeats = 0;

    Program program() const {
        Program blocks;
        for (const int count : {repeats, firstRepeats})
            if (count > 0)
                blocks.push_back({.role = Block::Role::LoopStart, .repeats = count});
        for (int place = 0; place < length; ++place) {
            blocks.push_back(blockOf(moves[place]));
            if (place == 0 && firstRepeats > 0)
                blocks.push_back({Block::Role::LoopEnd});
        }
        if (repeats > 0)
            blocks.push_back({Block::Role::LoopEnd});
        return blocks;
    }
};

struct Position {
    Point diver;
    int deepest = 1;
    Amount ore = 0;
    Amount factor = 1;
    BlockCounts usable{};
    std::vector<uint64_t> taken; ///< A bit for each treasure.

    bool has(int treasure) const { return (taken[treasure / 64] >> (treasure % 64) & 1) != 0; }
    auto operator<=>(const Position&) const = default;
};

class Search {
public:
    Search(const Game& game, size_t width, Budget& budget, Random* slips)
        : m_game(game), m_plan(game.plan()), m_width(width), m_budget(budget), m_slips(slips),
          m_treasureAt(m_plan.ground.size(), -1) {
        Amount ore = 0, lumps = 0;
        for (const auto& [cell, treasure] : m_plan.treasures) {
            m_treasureAt[cell] = int(m_treasures.size());
            m_treasures.push_back(treasure);
            ore += treasure.kind == Treasure::Kind::Ore ? treasure.amount : 0;
            lumps += treasure.kind == Treasure::Kind::Ore;
        }
        m_blockWorth = 1 + ore / std::max<Amount>(1, lumps) / 3;
        m_budget.spend(int64_t(m_plan.ground.cells().size()) / 64);
    }

    Dive run(Amount enough) {
        const State& state = m_game.state();
        Position start{state.diver, state.deepest, state.ore, state.oreFactor, m_game.usableStock()};
        start.taken.resize(m_treasures.size() / 64 + 1);
        for (const Point cell : state.collected)
            start.taken[m_treasureAt[cell] / 64] |= uint64_t(1) << (m_treasureAt[cell] % 64);
        m_start = start;
        m_best = {.ore = start.ore};
        std::vector<Node> beam{{start, -1}};
        while (!beam.empty() && m_best.ore < enough && !m_budget.isOver()) {
            m_candidates.clear();
            for (size_t index = 0; index < beam.size() && !m_budget.isOver(); ++index)
                expand(beam[index], int(index));
            beam = survivors(beam);
        }
        Dive dive{.ore = m_best.ore,
                  .isBest = beam.empty() && !m_wasNarrowed && !m_sawLoop && !m_budget.isOver(),
                  .wasNarrowed = m_wasNarrowed};
        if (m_best.ore > start.ore)
            for (int at = addToHistory(m_best.before, m_best.run); at >= 0; at = m_history[at].first)
                dive.runs.push_back(m_history[at].second.program());
        std::ranges::reverse(dive.runs);
        return dive;
    }

private:
    struct Node {
        Position position;
        int history = -1;
    };
    struct Candidate {
        Amount score = 0;
        int parent = 0;
        Run run;
    };

    int addToHistory(int before, const Run& run) {
        m_history.emplace_back(before, run);
        return int(m_history.size()) - 1;
    }

    /// Tools that unlock on the way down bring their stock, and the pearls found for them so far.
    void deepen(Position& at, int depth) const {
        for (int tool = 0; tool < int(m_plan.toolKinds.size()); ++tool) {
            if (m_game.unlocks().allows(tool, at.deepest) || !m_game.unlocks().allows(tool, depth))
                continue;
            int64_t& usable = at.usable[size_t(m_plan.toolKinds[tool])];
            usable += m_game.state().stock[tool];
            for (int index = 0; const Treasure& treasure : m_treasures) {
                if (treasure.kind == Treasure::Kind::Pearl && treasure.tool == tool && at.has(index) &&
                    !m_start.has(index))
                    usable += treasure.amount;
                ++index;
            }
        }
        at.deepest = depth;
    }

    /// False when rock ends the run.
    bool stride(Position& at, Move move) {
        ++m_strides;
        const Point to = at.diver.moved(Direction(move & 3), move < 4 ? 1 : m_plan.jumpLength);
        if (!m_plan.ground.contains(to))
            return true;
        if (m_plan.ground[to] == Tile::Rock)
            return false;
        at.diver = to;
        if (to.y >= at.deepest)
            deepen(at, to.y + 1);
        const int index = m_treasureAt[to];
        if (index < 0 || at.has(index))
            return true;
        ++m_finds;
        at.taken[index / 64] |= uint64_t(1) << (index % 64);
        const Treasure& treasure = m_treasures[index];
        if (treasure.kind == Treasure::Kind::Ore)
            at.ore = capped(at.ore + treasure.amount * at.factor);
        else if (treasure.kind == Treasure::Kind::Starfish)
            at.factor = boosted(at.factor, m_plan.starFactor);
        else if (m_game.unlocks().allows(treasure.tool, at.deepest))
            at.usable[size_t(m_plan.toolKinds[treasure.tool])] += treasure.amount;
        return true;
    }

    static bool pay(BlockCounts& usable, const Run& run) {
        usable[LoopKind] -= (run.repeats > 0) + (run.firstRepeats > 0);
        for (int place = 0; place < run.length; ++place)
            --usable[kindOf(run.moves[place])];
        return std::ranges::min(usable) >= 0;
    }

    bool goRound(Position& at, const Run& run) {
        for (int again = 1; again < run.firstRepeats; ++again)
            if (!stride(at, run.moves[0]))
                return false;
        for (int place = 0; place < run.length; ++place)
            if (!stride(at, run.moves[place]))
                return false;
        return true;
    }

    /// Ore in hand, and a guess at what the blocks will bring. The more there are of a kind, the less each is worth.
    Amount scoreOf(const Position& at) {
        Amount blocks = 0;
        for (size_t kind = 0; kind < at.usable.size(); ++kind)
            blocks += (std::min<Amount>(at.usable[kind], 2) + std::min<Amount>(at.usable[kind], 6) +
                       std::min<Amount>(at.usable[kind], 20)) *
                      (kind == LoopKind                  ? 3
                       : kind == size_t(BlockKind::Jump) ? 2
                                                         : 1);
        const Amount score = at.ore + cappedProduct(blocks * m_blockWorth / 2, at.factor);
        return m_slips ? score + score * m_slips->below(25) / 100 : score;
    }

    void offer(const Node& from, int parent, const Run& run) {
        if (m_scratch.ore > m_best.ore)
            m_best = {m_scratch.ore, from.history, run};
        m_candidates.push_back({scoreOf(m_scratch), parent, run});
    }

    void tryLoop(const Node& from, int parent, Run run) {
        BlockCounts left = from.position.usable;
        if (!pay(left, run))
            return;
        m_scratch = from.position;
        m_scratch.usable = left;
        int64_t findsOffered = m_finds;
        for (run.repeats = 1; run.repeats <= m_plan.maxRepeats; ++run.repeats) {
            const Point before = m_scratch.diver;
            const bool goesOn = goRound(m_scratch, run) && m_scratch.diver != before;
            if (!goesOn)
                run.repeats = std::max(run.repeats, m_plan.minRepeats);
            const bool pays = m_finds > findsOffered || (run.length == 1 && before != m_scratch.diver);
            if (run.repeats >= m_plan.minRepeats && pays) {
                findsOffered = m_finds;
                offer(from, parent, run);
            }
            if (!goesOn)
                break;
        }
    }

    void expand(const Node& from, int parent) {
        const bool loops = from.position.usable[LoopKind] > 0 && m_plan.minRepeats <= m_plan.maxRepeats;
        m_sawLoop |= loops;
        for (Move first = 0; first < MoveCount; ++first) {
            m_scratch = from.position;
            if (!pay(m_scratch.usable, {{first}}) || !stride(m_scratch, first))
                continue;
            if (m_scratch.diver != from.position.diver)
                offer(from, parent, {{first}});
            if (!loops)
                continue;
            tryLoop(from, parent, {{first}, 1, 1});
            for (Move second = 0; second < MoveCount; ++second) {
                tryLoop(from, parent, {{first, second}, 2, 1});
                for (Move third = 0; third < MoveCount; ++third)
                    tryLoop(from, parent, {{first, second, third}, 3, 1});
                for (int inner = m_plan.minRepeats; inner <= std::min(m_plan.minRepeats + 3, m_plan.maxRepeats);
                     ++inner)
                    tryLoop(from, parent, {{first, second}, 2, 1, inner});
            }
        }
        m_budget.spend(4 + m_strides * int64_t(8 + from.position.taken.size()) / 128);
        m_strides = 0;
    }

    std::vector<Node> survivors(const std::vector<Node>& beam) {
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::score);
        m_budget.spend(int64_t(m_candidates.size()) / 2);
        std::vector<Node> next;
        std::set<Position> seen;
        for (const Candidate& candidate : m_candidates) {
            if (next.size() == m_width || !m_budget.spend(2 + int64_t(m_scratch.taken.size()))) {
                m_wasNarrowed = true;
                break;
            }
            Position at = beam[candidate.parent].position;
            pay(at.usable, candidate.run);
            for (int round = 0; round < std::max(1, candidate.run.repeats) && goRound(at, candidate.run);)
                ++round;
            if (seen.insert(at).second)
                next.push_back({std::move(at), addToHistory(beam[candidate.parent].history, candidate.run)});
        }
        return next;
    }

    struct Best {
        Amount ore = 0;
        int before = -1;
        Run run;
    };

    const Game& m_game;
    const Plan& m_plan;
    size_t m_width;
    Budget& m_budget;
    Random* m_slips;
    Grid<int> m_treasureAt;
    std::vector<Treasure> m_treasures;
    Amount m_blockWorth = 1;
    Position m_start, m_scratch;
    std::vector<Candidate> m_candidates;
    std::vector<std::pair<int, Run>> m_history; ///< Each run, with the place of the one before it.
    Best m_best;
    int64_t m_strides = 0, m_finds = 0;
    bool m_wasNarrowed = false, m_sawLoop = false;
};

} // namespace

Dive bestDive(const Game& game, size_t width, Amount enough, Budget& budget, Random* slips) {
    return Search(game, width, budget, slips).run(enough);
}

std::vector<Input> inputsOf(const Dive& dive) {
    std::vector<Input> inputs;
    inputs.reserve(dive.runs.size());
    for (const Program& run : dive.runs)
        inputs.push_back({.action = RunProgram, .detail = textOf(run)});
    return inputs;
}

} // namespace tw::sim::dig
