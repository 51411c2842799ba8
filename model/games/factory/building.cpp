#include "model/games/factory/building.h"

namespace tw::sim::factory {

bool Building::isWide() const {
    return kind == Kind::Cutter || kind == Kind::Balancer || kind == Kind::Painter || kind == Kind::Mixer ||
           kind == Kind::Stacker;
}

std::vector<Point> Building::cells() const {
    std::vector<Point> covered{cell};
    if (isWide())
        covered.push_back(cellOfSide(1));
    for (int place = 1; kind == Kind::Hub && place < HubCells * HubCells; ++place)
        covered.push_back(cell + Point{place % HubCells, place / HubCells});
    return covered;
}

std::optional<int> Building::intake(Point into, Direction heading) const {
    if (kind == Kind::Hub || kind == Kind::Trash || (kind == Kind::Belt && heading != opposite(facing)))
        return 0;
    const int side = into != cell;
    if (heading != facing || kind == Kind::Miner || isExit() || (kind == Kind::Cutter && side == 1))
        return std::nullopt;
    return side;
}

bool Building::sends(Point from, Direction heading) const {
    if (heading != facing || kind == Kind::Hub || kind == Kind::Trash || isEntrance())
        return false;
    return from == cell || kind == Kind::Cutter || kind == Kind::Balancer;
}

} // namespace tw::sim::factory
