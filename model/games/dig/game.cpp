#include "model/games/dig/game.h"

namespace tw::sim::dig {

Refusal Game::refusalOf(const Input& input) const {
    if (input.action != RunProgram)
        return Refusal::NotInThisGame;
    return parse(input.detail).faultAt ? BadProgram : Refusal::None;
}

void Game::perform(const Input& input) {
    for (Program& run : parse(input.detail).runs)
        m_state.waiting.push_back(std::move(run));
}

BlockCounts Game::usableStock() const {
    BlockCounts usable{};
    for (int tool = 0; tool < int(m_state.stock.size()); ++tool)
        if (unlocks().allows(tool, stage()))
            usable[size_t(plan().toolKinds[tool])] += m_state.stock[tool];
    return usable;
}

bool Game::canMove() const {
    BlockCounts usable = usableStock();
    usable[size_t(BlockKind::Loop)] = 0;
    return usable != BlockCounts{};
}

Refusal Game::refusalToStart(const Program& program) const {
    for (const Block& block : program)
        if (block.role == Block::Role::LoopStart &&
            (block.repeats < plan().minRepeats || block.repeats > plan().maxRepeats))
            return RepeatsOutOfRange;
    const BlockCounts cost = costOf(program);
    const BlockCounts usable = usableStock();
    for (size_t kind = 0; kind < cost.size(); ++kind) {
        if (cost[kind] > usable[kind]) {
            const Refusal lock = unlocks().refusalOf(BlockNames[kind], stage());
            return lock == Refusal::None ? OutOfStock : lock;
        }
    }
    return Refusal::None;
}

void Game::advance() {
    while (!m_state.stride && !m_state.waiting.empty())
        startRun();
    if (!m_state.stride || tick() + 1 < m_state.stride->startedAt + plan().stepTime)
        return;

    const Stride done = *m_state.stride;
    m_state.stride.reset();
    if (done.ending == Stride::Ending::Lands)
        land(done.to);
    if (done.ending == Stride::Ending::MeetsRock)
        note({.kind = Event::Kind::Hit, .at = centreOf(done.to)});
    else
        m_state.stride = nextStride(m_state.running, m_state.cursor, m_state.diver, tick() + 1);

    if (m_state.ore >= plan().targetOre) {
        m_state.stride.reset();
        finish(Outcome::Won);
    } else if (!m_state.stride && !canMove()) {
        finish(Outcome::Lost);
    }
}

void Game::startRun() {
    Program program = std::move(m_state.waiting.front());
    m_state.waiting.pop_front();
    if (const Refusal refusal = refusalToStart(program); refusal != Refusal::None) {
        refuse(refusal, centreOf(m_state.diver));
        return;
    }
    pay(costOf(program));
    m_state.running = std::move(program);
    m_state.cursor = {};
    m_state.stride = nextStride(m_state.running, m_state.cursor, m_state.diver, tick());
}

void Game::pay(BlockCounts cost) {
    for (int tool = 0; tool < int(m_state.stock.size()); ++tool) {
        int64_t& owed = cost[size_t(plan().toolKinds[tool])];
        const int64_t part = unlocks().allows(tool, stage()) ? std::min(owed, m_state.stock[tool]) : 0;
        m_state.stock[tool] -= part;
        owed -= part;
    }
}

std::optional<Stride> Game::nextStride(const Program& program, Cursor& cursor, Point from, Tick when) const {
    const std::optional<int> index = cursor.next(program);
    if (!index)
        return std::nullopt;
    const Block& block = program[*index];
    Stride stride{.block = *index,
                  .to = from.moved(block.direction, block.role == Block::Role::Jump ? plan().jumpLength : 1),
                  .startedAt = when};
    if (!plan().ground.contains(stride.to))
        stride.ending = Stride::Ending::MeetsEdge;
    else if (plan().ground[stride.to] == Tile::Rock)
        stride.ending = Stride::Ending::MeetsRock;
    return stride;
}

std::vector<Stride> Game::routeOf(const Program& program, size_t most) const {
    Cursor cursor;
    const std::optional<Stride> first = nextStride(program, cursor, m_state.diver, 0);
    return routeOn(program, cursor, first, most);
}

std::vector<Stride> Game::routeAhead(size_t most) const {
    return routeOn(m_state.running, m_state.cursor, m_state.stride, most);
}

std::vector<Stride> Game::routeOn(const Program& program, Cursor cursor, std::optional<Stride> stride,
                                  size_t most) const {
    std::vector<Stride> route;
    for (Point at = m_state.diver; stride; stride = nextStride(program, cursor, at, 0)) {
        route.push_back(*stride);
        if (stride->ending == Stride::Ending::MeetsRock || route.size() == most)
            break;
        if (stride->ending == Stride::Ending::Lands)
            at = stride->to;
    }
    return route;
}

void Game::land(Point cell) {
    m_state.diver = cell;
    m_state.deepest = std::max(m_state.deepest, cell.y + 1);
    const auto found = plan().treasures.find(cell);
    if (found == plan().treasures.end() || !m_state.collected.insert(cell).second)
        return;
    const Treasure& treasure = found->second;
    const Vec at = centreOf(cell);
    switch (treasure.kind) {
    case Treasure::Kind::Ore:
        m_state.ore = capped(m_state.ore + treasure.amount * m_state.oreFactor);
        note({.kind = Event::Kind::Earned, .at = at, .amount = treasure.amount * m_state.oreFactor});
        break;
    case Treasure::Kind::Pearl:
        m_state.stock[treasure.tool] += treasure.amount;
        note({.kind = Event::Kind::Found, .at = at, .amount = treasure.amount, .subject = treasure.tool});
        break;
    case Treasure::Kind::Starfish:
        ++m_state.stars;
        m_state.oreFactor = boosted(m_state.oreFactor, plan().starFactor);
        note({.kind = Event::Kind::Boosted, .at = at, .amount = plan().starFactor});
        break;
    }
}

std::vector<Stat> Game::ownStats() const {
    std::vector<Stat> stats{
        {"ore", m_state.ore}, {"stars", m_state.stars}, {"x", m_state.diver.x}, {"y", m_state.diver.y}};
    for (int tool = 0; const Unlocks::Tool& entry : unlocks().tools())
        stats.push_back({.name = entry.name, .value = m_state.stock[tool++], .group = "stock"});
    return stats;
}

} // namespace tw::sim::dig
