#pragma once

#include "model/games/tanks/game.h"
#include "model/present/key.h"
#include "model/present/shell.h"

namespace tw::sim::tanks {

/// Turns the keys that two players hold into inputs, once a tick.
class TankKeys {
public:
    /// On two machines, both sets of keys steer this machine's player.
    explicit TankKeys(Shell& shell) : m_shell(shell) {}

    /// False for a key that is neither player's.
    bool press(Key key);
    void release(Key key);
    void releaseAll() { m_held = {}; }
    /// Leaves the tanks to the recorded inputs until a key is pressed.
    void standBack();
    /// `game` is as it will be when they apply.
    void giveInputs(const Game& game);

private:
    struct Held {
        std::vector<Direction> ways; ///< The latest wins.
        bool fire = false;
        // A tap that falls between two ticks still counts.
        std::optional<Direction> tappedWay;
        bool tappedFire = false;
    };

    Held& heldBy(int player) { return m_held[m_shell.onlyPlayer() == 0 ? player - 1 : 0]; }

    Shell& m_shell;
    std::array<Held, 2> m_held;
    bool m_engaged = false;
};

} // namespace tw::sim::tanks
