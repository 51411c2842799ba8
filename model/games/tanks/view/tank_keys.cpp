#include "model/games/tanks/view/tank_keys.h"

namespace tw::sim::tanks {
namespace {

struct Binding {
    int player = 1;
    std::optional<Direction> way; ///< None for the key that fires.
};

std::optional<Binding> bindingOf(Key key) {
    if (const std::optional<Direction> way = LetterArrows.directionOf(key); way || key == Key{'J'})
        return Binding{1, way};
    if (const std::optional<Direction> way = Arrows().directionOf(key); way || key == Key::Enter)
        return Binding{2, way};
    return std::nullopt;
}

} // namespace

bool TankKeys::press(Key key) {
    const std::optional<Binding> binding = bindingOf(key);
    if (!binding)
        return false;
    m_engaged = true;
    Held& held = heldBy(binding->player);
    if (!binding->way) {
        held.fire = true;
        held.tappedFire = true;
    } else if (std::ranges::count(held.ways, *binding->way) == 0) {
        held.ways.push_back(*binding->way);
        held.tappedWay = binding->way;
    }
    return true;
}

void TankKeys::release(Key key) {
    const std::optional<Binding> binding = bindingOf(key);
    if (binding && binding->way)
        std::erase(heldBy(binding->player).ways, *binding->way);
    else if (binding)
        heldBy(binding->player).fire = false;
}

void TankKeys::standBack() {
    m_engaged = false;
    releaseAll();
}

void TankKeys::giveInputs(const Game& game) {
    if (!m_engaged && m_shell.game().tick() < m_shell.timeline().end())
        return;
    for (const Player& player : game.state().players) {
        if (m_shell.onlyPlayer() != 0 && player.number != m_shell.onlyPlayer())
            continue;
        Held& held = heldBy(player.number);
        const std::optional<Direction> way = held.ways.empty() ? held.tappedWay : held.ways.back();
        if (way && (!player.driving || player.tank.facing != *way))
            m_shell.give({.action = Steer, .facing = *way, .player = player.number});
        else if (!way && player.driving)
            m_shell.give({.action = Stop, .player = player.number});
        const Input fire{.action = Fire, .player = player.number};
        if ((held.fire || held.tappedFire) && game.refusalOf(fire) == Refusal::None)
            m_shell.give(fire);
        held.tappedWay.reset();
        held.tappedFire = false;
    }
}

} // namespace tw::sim::tanks
