#include "model/games/factory/layout.h"

#include "model/sim/distance_field.h"

namespace tw::sim::factory {
namespace {

constexpr int ChunksAroundHub = 8;

/// What a cutter gives besides the half that is wanted.
bool leavesWaste(const Recipe& recipe) {
    return recipe.kind == Kind::Cutter && recipe.parts.front().shape != recipe.shape;
}

} // namespace

Layout::Layout(const Plan& plan, Effort& effort)
    : m_effort(effort), m_hub(plan.hub.value_or(Point())), m_tileNames(plan.terrain.tileNames) {
    constexpr int chunks = 2 * ChunksAroundHub + 1;
    const Point first = chunkOf(m_hub) - Point{ChunksAroundHub, ChunksAroundHub};
    m_origin = cellInChunk(first, 0);
    m_land = Grid<TileNumber>({chunks * ChunkSide, chunks * ChunkSide});
    m_effort.add(m_land.cells().size(), plan.terrain.beyond ? 30 : 2);
    for (int y = 0; y < chunks; ++y)
        for (int x = 0; x < chunks; ++x)
            for (int place = 0; const TileNumber tile : plan.terrain.chunkAt(first + Point{x, y}))
                m_land[cellInChunk({x, y}, place++)] = tile;
}

void Layout::survey(const Site& site) {
    m_taken = Grid<uint8_t>(m_land.size());
    for (const auto& [chunk, occupants] : site.occupants.chunks()) {
        m_effort.add(occupants.size(), 3);
        for (int place = 0; place < int(occupants.size()); ++place) {
            if (occupants[place] == NoIndex)
                continue;
            const Point cell = cellInChunk(chunk, place);
            const Building& building = site.buildings[occupants[place]];
            take(cell);
            // A belt there would pick up what does not belong on it.
            if (building.sends(cell, building.facing))
                take(cell.moved(building.facing));
        }
    }
}

void Layout::take(Point cell) {
    if (!isFree(cell))
        return;
    m_taken[cell - m_origin] = 1;
    m_takenByLine.push_back(cell);
}

void Layout::add(const Building& building) {
    m_line.push_back(building);
    for (const Point cell : building.cells())
        take(cell);
}

std::vector<Layout::Outlet> Layout::hubOutlets() const {
    std::vector<Outlet> outlets;
    for (const Point cell : Building{.kind = Kind::Hub, .cell = m_hub}.cells())
        for (const Direction heading : AllDirections)
            if (isFree(cell.moved(heading, -1)))
                outlets.push_back({cell.moved(heading, -1), heading});
    return outlets;
}

std::vector<Building> Layout::addLine(const Recipe& recipe, bool hasTrash, Random& random) {
    constexpr int attempts = 8;
    m_hasTrash = hasTrash;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        m_line.clear();
        m_takenByLine.clear();
        if (supply(recipe, hubOutlets(), random))
            return m_line;
        for (const Point cell : m_takenByLine)
            m_taken[cell - m_origin] = 0;
    }
    return {};
}

bool Layout::fits(const Recipe& recipe, const Building& machine, const std::vector<Outlet>& belts) const {
    // Room behind and beside it lets the belts that feed it get away.
    std::vector<Point> cells;
    for (int side = -1; side <= 1 + machine.isWide(); ++side)
        for (int back = 0; back <= 3; ++back)
            cells.push_back(machine.cellOfSide(side).moved(machine.facing, -back));
    if (leavesWaste(recipe))
        cells.push_back(machine.cellOfSide(1 - recipe.side).moved(machine.facing));
    return std::ranges::all_of(
        cells, [&](Point cell) { return isFree(cell) && std::ranges::count(belts, cell, &Outlet::cell) == 0; });
}

bool Layout::supply(const Recipe& recipe, const std::vector<Outlet>& outlets, Random& random) {
    struct Reached {
        Outlet outlet;
        int next = NoIndex; ///< Downstream.
        int distance = 0;
    };
    // Breadth first, upstream, until there is a place for the recipe's last machine.
    Grid<uint8_t> seen(m_land.size());
    m_effort.add(seen.cells().size() / 32);
    std::vector<Reached> open;
    for (const Outlet& outlet : outlets) {
        open.push_back({outlet});
        seen[outlet.cell - m_origin] = 1;
    }
    const bool mines = recipe.kind == Kind::Miner;
    const auto wanted = std::ranges::find(m_tileNames, recipe.tile) - m_tileNames.begin() + 1;
    const int leastDistance = mines ? 0 : 2 + random.below(7);
    const int firstTurn = random.below(4);
    for (size_t index = 0; index < open.size(); ++index) {
        const auto [outlet, next, distance] = open[index];
        m_effort.add(1, 25);
        if (mines ? m_land[outlet.cell - m_origin] == wanted : distance >= leastDistance && random.oneIn(3)) {
            std::vector<Outlet> belts;
            for (int at = next; at != NoIndex; at = open[at].next)
                belts.push_back(open[at].outlet);
            m_effort.add(20 + belts.size(), 10);
            const Building machine{.kind = recipe.kind,
                                   .facing = outlet.heading,
                                   .cell = outlet.cell.moved(turned(outlet.heading, -1), recipe.side)};
            if (mines || fits(recipe, machine, belts)) {
                for (const Outlet& belt : belts)
                    add({.facing = belt.heading, .cell = belt.cell});
                add(machine);
                return supplyParts(recipe, machine, random);
            }
        }
        for (int turn = 0; turn < 4; ++turn) {
            const Direction heading = turned(outlet.heading, turn == 0 ? 0 : 1 + (turn + firstTurn) % 3);
            const Point from = outlet.cell.moved(heading, -1);
            if (heading != opposite(outlet.heading) && isFree(from) && markNew(seen, from - m_origin))
                open.push_back({{from, heading}, int(index), distance + 1});
        }
    }
    return false;
}

bool Layout::supplyParts(const Recipe& recipe, const Building& machine, Random& random) {
    std::vector<Outlet> intakes;
    for (int side = 0; side < int(recipe.parts.size()); ++side) {
        const Point cell = machine.cellOfSide(side).moved(machine.facing, -1);
        add({.facing = machine.facing, .cell = cell});
        take(cell.moved(machine.facing, -1));
        intakes.push_back({cell.moved(machine.facing, -1), machine.facing});
    }
    if (leavesWaste(recipe)) {
        // Without a trash, the hub swallows what it does not want.
        const Point chute = machine.cellOfSide(1 - recipe.side).moved(machine.facing);
        if (m_hasTrash)
            add({.kind = Kind::Trash, .cell = chute});
        else if (!drain(chute))
            return false;
    }
    const size_t first = intakes.size() > 1 ? random.below(2) : 0;
    for (size_t turn = 0; turn < intakes.size(); ++turn)
        if (const size_t side = first ^ turn; !supply(recipe.parts[side], {intakes[side]}, random))
            return false;
    return true;
}

bool Layout::drain(Point from) {
    m_effort.add(m_land.cells().size(), 50);
    const DistanceField toHub(m_land.size(), m_hub - m_origin, [this](Point place) {
        const Point inHub = place + m_origin - m_hub;
        const bool isHub = std::min(inHub.x, inHub.y) >= 0 && std::max(inHub.x, inHub.y) < HubCells;
        return isHub || m_taken[place] == 0 ? 1 : DistanceField::Impassable;
    });
    const std::vector<Point> route = toHub.routeFrom(from - m_origin);
    for (size_t step = 0; step + 1 < route.size() && m_taken[route[step]] == 0; ++step)
        for (const Direction facing : AllDirections)
            if (route[step].moved(facing) == route[step + 1])
                add({.facing = facing, .cell = route[step] + m_origin});
    return !route.empty();
}

} // namespace tw::sim::factory
