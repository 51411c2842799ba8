#include "model/games/factory/game.h"

#include "model/sim/motion.h"

namespace tw::sim::factory {

std::optional<Building> buildingOf(const Thing& thing, const Plan& plan, const Unlocks& tools) {
    if (thing.type == "hub")
        return Building{.kind = Kind::Hub, .cell = thing.cell};
    const std::optional<int> tool = tools.find(thing.type);
    if (!tool || plan.tools[*tool].kind == Kind::Remove)
        return std::nullopt;
    // A designer's own tool decides the kind, and the thing that it is like decides the fields.
    const auto text = [&thing](std::string_view field) {
        return thing.values.declares(field) ? thing.values.text(field) : std::string_view();
    };
    return Building{plan.tools[*tool].kind, named<Direction>(DirectionNames, text("facing")),
                    named<TunnelEnd>(TunnelEndNames, text("end")), thing.cell, *tool};
}

State::State(const Description& level, const Plan& plan, const Start& start)
    : goal(std::max(0, std::min(start.stage, int(plan.goals.size())) - 1)) {
    const Unlocks tools(level);
    Builder builder(plan, site);
    if (plan.hub)
        builder.build({.kind = Kind::Hub, .cell = *plan.hub});
    for (const Thing& thing : level.things)
        if (const std::optional<Building> building = buildingOf(thing, plan, tools); building && site.isFree(*building))
            builder.build(*building);
    builder.finish();
}

Building Game::buildingOf(const Input& input) const {
    const int tool = toolOf(input);
    return {plan().tools[tool].kind, input.facing, named<TunnelEnd>(TunnelEndNames, input.detail), input.cell, tool};
}

Refusal Game::refusalOf(const Input& input) const {
    if (input.action == Action::Remove)
        return refusalToRemove(input.cell);
    if (input.action != Action::Place)
        return Refusal::NotInThisGame;
    if (const Refusal refusal = unlocks().refusalOf(input.tool, stage()); refusal != Refusal::None)
        return refusal;
    const Building building = buildingOf(input);
    if (building.kind == Kind::Remove)
        return Refusal::NoSuchTool;
    if (std::abs(Length(input.cell.x)) > FarthestCell || std::abs(Length(input.cell.y)) > FarthestCell)
        return Refusal::OutsideMap;
    return m_state.site.isFree(building) ? Refusal::None : Refusal::CellTaken;
}

Refusal Game::refusalToRemove(Point cell) const {
    Refusal lock = Refusal::NoSuchTool;
    for (int tool = 0; tool < int(plan().tools.size()) && lock != Refusal::None; ++tool)
        if (plan().tools[tool].kind == Kind::Remove && unlocks().tools()[tool].listed)
            lock = unlocks().refusalOf(tool, stage());
    if (lock != Refusal::None)
        return lock;
    const Building* building = m_state.site.buildingAt(cell);
    if (!building)
        return Refusal::NothingThere;
    return building->kind == Kind::Hub ? Permanent : Refusal::None;
}

void Game::perform(const Input& input) {
    const bool builds = input.action == Action::Place;
    Builder builder(plan(), m_state.site);
    if (builds)
        builder.build(buildingOf(input));
    else
        builder.remove(m_state.site.occupants.at(input.cell));
    builder.finish();
    note({.kind = builds ? Event::Kind::Built : Event::Kind::Removed, .at = centreOf(input.cell)});
}

void Game::advance() {
    Site& site = m_state.site;
    for (int index = 0; index < site.machines.size(); ++index)
        if (Machine& machine = site.machines[index]; machine.work(site.items, site.ledger))
            machine.ticket = makeOffer(false, index);
    moveLines();
    m_effort.add(site.machines.size() + site.lines.size(), 3);
    m_effort.add(m_state.offers.size(), 6);
    eraseWhere(m_state.offers, [this](const Offer& waiting) { return settle(waiting); });
}

int64_t Game::makeOffer(bool fromLine, int index) {
    ++m_state.lastTicket;
    m_state.offers.push_back({fromLine, index, m_state.lastTicket});
    return m_state.lastTicket;
}

void Game::moveLines() {
    Site& site = m_state.site;
    const Length spacing = plan().itemSpacing;
    for (int index = 0; index < site.lines.size(); ++index) {
        BeltLine& line = site.lines[index];
        if (line.isEmpty())
            continue;
        // Items keep their distance across a joint too. The next line may not have moved yet, so allow for a tick.
        Length keepBack = 0;
        if (line.wayOfFirst() < spacing + line.speed && line.output.carries) {
            const BeltLine& next = site.lines[site.buildings[line.output.building].part];
            keepBack = std::max<Length>(0, spacing - next.room() - next.speed);
        }
        line.advance(spacing, keepBack);
        if (line.wayOfFirst() == 0 && line.ticket == 0 && line.output.building != NoIndex)
            line.ticket = makeOffer(true, index);
    }
}

bool Game::settle(const Offer& offer) {
    if (!offer.fromLine) {
        Machine& machine = m_state.site.machines[offer.index];
        return machine.ticket != offer.ticket || unload(machine);
    }
    BeltLine& line = m_state.site.lines[offer.index];
    if (line.ticket != offer.ticket)
        return true;
    if (!hand(line.riders().front().item, line.output))
        return false;
    line.dropFirst();
    line.ticket = 0;
    return true;
}

bool Game::unload(Machine& machine) {
    const bool balances = machine.kind == Kind::Balancer;
    for (const int attempt : {0, 1}) {
        const int side = attempt ^ machine.outputTurn;
        Item& item = machine.made[balances ? 0 : side];
        if (item != Item::None && hand(item, machine.outputs[side])) {
            item = Item::None;
            machine.outputTurn = balances && side == 0;
        }
    }
    return !machine.hasMade();
}

bool Game::hand(Item item, Link link) {
    if (link.building == NoIndex)
        return false;
    Site& site = m_state.site;
    const Building& target = site.buildings[link.building];
    if (target.carries()) {
        BeltLine& line = site.lines[target.part];
        if (line.room() < plan().itemSpacing)
            return false;
        line.add(item, link.heading);
    } else if (target.kind == Kind::Hub) {
        if (!isShape(item))
            return false;
        deliver(item);
    } else if (Machine& machine = site.machines[target.part]; machine.kind == Kind::Trash && machine.jobTime == 0) {
        ++site.ledger.taken;
    } else if (machine.accepts(item, link.side)) {
        machine.waiting[link.side] = item;
    } else {
        return false;
    }
    return true;
}

void Game::deliver(Item shape) {
    ++m_state.site.ledger.taken;
    if (plan().goals.empty() || isOver() || m_state.site.items.shapeOf(shape) != plan().goals[m_state.goal].shape)
        return;
    m_state.deliveredAt = tick();
    if (++m_state.delivered < plan().goals[m_state.goal].amount)
        return;
    if (stage() == lastStage()) {
        finish(Outcome::Won);
    } else {
        ++m_state.goal;
        m_state.delivered = 0;
    }
}

std::vector<Stat> Game::ownStats() const {
    return {{"delivered", m_state.delivered}, {"items", m_state.site.itemCount()}};
}

} // namespace tw::sim::factory
