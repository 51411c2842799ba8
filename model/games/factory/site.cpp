#include "model/games/factory/site.h"

#include <bit>

namespace tw::sim::factory {

const Building* Site::buildingAt(Point cell) const {
    const int index = occupants.at(cell);
    return index == NoIndex ? nullptr : &buildings[index];
}

bool Site::isFree(const Building& building) const {
    return std::ranges::none_of(building.cells(), [this](Point cell) { return buildingAt(cell) != nullptr; });
}

int Site::exitOf(const Building& entrance, int reach) const {
    for (int distance = 1; distance <= reach; ++distance) {
        const Point cell = entrance.cell.moved(entrance.facing, distance);
        if (const Building* other = buildingAt(cell); other && other->isExit() && other->facing == entrance.facing)
            return occupants.at(cell);
    }
    return NoIndex;
}

unsigned Site::feedsOf(const Building& belt) const {
    unsigned feeds = 0;
    for (const int turn : {0, 1, 3}) {
        const Direction heading = turned(belt.facing, turn);
        const Point from = belt.cell.moved(heading, -1);
        if (const Building* neighbour = buildingAt(from); neighbour && neighbour->sends(from, heading))
            feeds |= 1U << int(heading);
    }
    return feeds;
}

int64_t Site::itemCount() const {
    int64_t count = 0;
    for (const BeltLine& line : lines.entries)
        count += int64_t(line.riders().size());
    for (const Machine& machine : machines.entries)
        count += machine.itemCount();
    return count;
}

void Builder::build(Building building) {
    if (!building.carries() && building.kind != Kind::Hub)
        building.part =
            m_site.machines.add({.kind = building.kind,
                                 .resource = building.kind == Kind::Miner ? resourceAt(building.cell) : Item::None,
                                 .jobTime = int32_t(m_plan.tools[building.tool].jobTime)});
    const int index = m_site.buildings.add(building);
    for (const Point cell : building.cells())
        m_site.occupants.set(cell, index);
    if (building.carries())
        m_loosePieces[index];
    loosen(index);
    loosenAround(building);
}

void Builder::remove(int index) {
    const Building building = m_site.buildings[index];
    loosen(index);
    if (building.carries()) {
        m_site.ledger.discarded += int64_t(m_loosePieces.extract(index).mapped().size());
    } else {
        m_site.ledger.discarded += m_site.machines[building.part].itemCount();
        m_site.machines.remove(building.part);
        m_unlinkedMachines.erase(index);
    }
    for (const Point cell : building.cells())
        m_site.occupants.set(cell, NoIndex);
    m_site.buildings.remove(index);
    loosenAround(building);
}

void Builder::loosenAround(const Building& building) {
    for (const Point cell : building.cells())
        for (const Direction direction : AllDirections)
            loosen(m_site.occupants.at(cell.moved(direction)));
    for (int distance = 2; building.isExit() && distance <= m_plan.tunnelReach; ++distance) {
        const Point cell = building.cell.moved(building.facing, -distance);
        if (const Building* other = m_site.buildingAt(cell); other && other->isEntrance())
            loosen(m_site.occupants.at(cell));
    }
}

void Builder::loosen(int index) {
    const int part = index == NoIndex ? NoIndex : m_site.buildings[index].part;
    if (part == NoIndex)
        return;
    if (!m_site.buildings[index].carries()) {
        m_unlinkedMachines.insert(index);
        return;
    }
    const BeltLine& line = m_site.lines[part];
    for (const int piece : line.pieces) {
        m_loosePieces[piece];
        m_site.buildings[piece].part = NoIndex;
    }
    Length position = line.length - line.wayOfFirst();
    for (const BeltLine::Rider& rider : line.riders()) {
        position -= rider.gap;
        const int place = std::min(cellAt(position), int(line.pieces.size()) - 1);
        const Direction cameIn = place == 0 ? rider.cameIn : m_site.buildings[line.pieces[place - 1]].facing;
        m_loosePieces[line.pieces[place]].push_back({rider.item, cameIn, position - place * CellLength});
    }
    m_site.lines.remove(part);
}

/// Whether a loose piece can follow on from the loose piece that feeds it.
bool Builder::continuesLine(int index) const {
    const Building& belt = m_site.buildings[index];
    const unsigned feeds = belt.kind == Kind::Belt ? m_site.feedsOf(belt) : 0;
    if (!std::has_single_bit(feeds))
        return false;
    const Building& feeder = *m_site.buildingAt(belt.cell.moved(Direction(std::countr_zero(feeds)), -1));
    return feeder.carries() && feeder.part == NoIndex &&
           m_plan.tools[feeder.tool].speed == m_plan.tools[belt.tool].speed;
}

void Builder::finish() {
    std::vector<int> starts;
    for (const auto& [index, items] : m_loosePieces)
        if (!continuesLine(index))
            starts.push_back(index);
    for (const int start : starts)
        joinLine(start);
    // What is left are rings.
    for (const auto& [index, items] : m_loosePieces)
        joinLine(index);

    for (const int index : m_unlinkedMachines) {
        const Building& building = m_site.buildings[index];
        for (const int side : {0, 1})
            m_site.machines[building.part].outputs[side] = linkFrom(building.cellOfSide(side), building.facing);
    }
    m_loosePieces.clear();
    m_unlinkedMachines.clear();
}

void Builder::joinLine(int first) {
    while (first != NoIndex && m_site.buildings[first].part == NoIndex) {
        const Building& start = m_site.buildings[first];
        BeltLine line;
        line.speed = m_plan.tools[start.tool].speed;
        int next = first;
        do {
            line.pieces.push_back(next);
            line.output = outputOf(m_site.buildings[next]);
            next = line.output.building;
            if (next != NoIndex && (next == first || m_site.buildings[next].part != NoIndex || !continuesLine(next)))
                next = NoIndex;
        } while (next != NoIndex && line.pieces.size() < BeltLine::MostPieces);

        line.length = Length(line.pieces.size()) * CellLength;
        if (start.isEntrance() && line.output.building != NoIndex) {
            const Point way = m_site.buildings[line.output.building].cell - start.cell;
            line.length = std::abs(way.x + way.y) * CellLength;
        }
        for (int place = int(line.pieces.size()) - 1; place >= 0; --place)
            for (const LooseItem& loose : m_loosePieces.at(line.pieces[place]))
                line.add(loose.item, loose.cameIn, place * CellLength + loose.offset);

        const int part = m_site.lines.add(std::move(line));
        for (const int piece : m_site.lines[part].pieces)
            m_site.buildings[piece].part = part;
        first = next;
    }
}

Link Builder::linkFrom(Point cell, Direction heading) const {
    const Point into = cell.moved(heading);
    const Building* target = m_site.buildingAt(into);
    const std::optional<int> side = target ? target->intake(into, heading) : std::nullopt;
    return side ? Link{m_site.occupants.at(into), uint8_t(*side), heading, target->carries()} : Link();
}

Link Builder::outputOf(const Building& piece) const {
    if (!piece.isEntrance())
        return linkFrom(piece.cell, piece.facing);
    const int exit = m_site.exitOf(piece, m_plan.tunnelReach);
    return {exit, 0, piece.facing, exit != NoIndex};
}

Item Builder::resourceAt(Point cell) {
    const std::string_view tile = m_plan.terrain.nameOf(m_plan.terrain.at(cell));
    if (const auto* dye = std::ranges::find(DyeTiles, tile); dye != DyeTiles.end())
        return dyeOf(Colour(1 << (dye - DyeTiles.begin())));
    return m_site.items.itemOf(Shape::whole(named<Form>(FormTiles, tile)));
}

} // namespace tw::sim::factory
