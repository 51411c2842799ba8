#include "views/preview/games/tanks/tank_keys.h"

namespace tw {
namespace {

constexpr int FireKey = 4;
/// By player: the four directions, and then fire.
constexpr std::array<std::array<int, 5>, 2> KeysOfPlayer{
    {{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A, Qt::Key_J},
     {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Return}}};

/// The player's index, and the key's place among that player's.
std::optional<std::pair<int, int>> bindingOf(int key, bool isOneHand) {
    for (int player = 0; const auto& keys : KeysOfPlayer) {
        if (const auto* found = std::ranges::find(keys, key == Qt::Key_Enter ? Qt::Key_Return : key);
            found != keys.end())
            return std::pair(isOneHand ? 0 : player, int(found - keys.begin()));
        ++player;
    }
    return std::nullopt;
}

} // namespace

bool TankKeys::press(int key) {
    const auto binding = bindingOf(key, m_playback.isShared());
    if (!binding)
        return false;
    m_engaged = true;
    Hand& hand = m_hands[binding->first];
    if (binding->second == FireKey) {
        hand.firing = hand.tappedFire = true;
    } else if (const auto direction = sim::Direction(binding->second); !hand.held.contains(direction)) {
        hand.held.append(direction);
        hand.tapped = direction;
    }
    return true;
}

void TankKeys::release(int key) {
    if (const auto binding = bindingOf(key, m_playback.isShared()); binding && binding->second == FireKey)
        m_hands[binding->first].firing = false;
    else if (binding)
        m_hands[binding->first].held.removeAll(sim::Direction(binding->second));
}

void TankKeys::standBack() {
    m_engaged = false;
    releaseAll();
}

void TankKeys::giveInputs() {
    if (!m_engaged && m_playback.game().tick() < m_playback.timeline().end())
        return;
    const auto& game = static_cast<const sim::tanks::Game&>(m_playback.gameForInput());
    for (const sim::tanks::Player& player : game.state().players) {
        if (m_playback.isShared() && player.number != m_playback.onlyPlayer())
            continue;
        Hand& hand = m_hands[m_playback.isShared() ? 0 : player.number - 1];
        const std::optional<sim::Direction> way = hand.held.isEmpty() ? hand.tapped : hand.held.back();
        if (way && (!player.driving || player.tank.facing != *way))
            m_playback.give({.action = sim::Action::Steer, .facing = *way, .player = player.number});
        else if (!way && player.driving)
            m_playback.give({.action = sim::Action::Stop, .player = player.number});

        const sim::Input fire{.action = sim::Action::Fire, .player = player.number};
        if ((hand.firing || hand.tappedFire) && game.refusalOf(fire) == sim::Refusal::None)
            m_playback.give(fire);
        hand.tapped.reset();
        hand.tappedFire = false;
    }
}

} // namespace tw
