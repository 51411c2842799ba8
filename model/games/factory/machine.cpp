#include "model/games/factory/machine.h"

namespace tw::sim::factory {

bool Machine::accepts(Item item, int side) const {
    if (waiting[side] != Item::None)
        return false;
    if (kind == Kind::Trash || kind == Kind::Balancer)
        return true;
    const bool wantsDye = kind == Kind::Mixer || (kind == Kind::Painter && side == 1);
    return isShape(item) != wantsDye;
}

int Machine::itemCount() const {
    return int(4 - std::ranges::count(waiting, Item::None) - std::ranges::count(made, Item::None));
}

bool Machine::startJob(ItemTable& items, Ledger& ledger) {
    if (kind == Kind::Miner) {
        made[0] = resource;
        ledger.mined += hasMade();
        return hasMade();
    }
    if (kind == Kind::Balancer) {
        const int side = waiting[intakeTurn] != Item::None ? intakeTurn : 1 - intakeTurn;
        made[0] = std::exchange(waiting[side], Item::None);
        intakeTurn = hasMade() ? 1 - side : intakeTurn;
        return hasMade();
    }
    const auto [left, right] = waiting;
    const bool joins = kind == Kind::Painter || kind == Kind::Mixer || kind == Kind::Stacker;
    if (left == Item::None || (joins && right == Item::None))
        return false;
    waiting = {};
    ledger.joined += joins;
    switch (kind) {
    case Kind::Cutter:
        made = {items.itemOf(items.shapeOf(left).westHalf()), items.itemOf(items.shapeOf(left).eastHalf())};
        ledger.split += made[0] != Item::None && made[1] != Item::None;
        break;
    case Kind::Rotator: made[0] = items.itemOf(items.shapeOf(left).turned(1)); break;
    case Kind::Painter: made[0] = items.itemOf(items.shapeOf(left).painted(colourOf(right))); break;
    case Kind::Mixer: made[0] = dyeOf(mixed(colourOf(left), colourOf(right))); break;
    case Kind::Stacker: made[0] = items.itemOf(items.shapeOf(left).under(items.shapeOf(right))); break;
    default: ++ledger.taken; break;
    }
    return true;
}

} // namespace tw::sim::factory
