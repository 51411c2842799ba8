#pragma once

#include "model/games/tanks/game.h"
#include "views/preview/playback.h"

namespace tw {

/// Turns the keys that two players hold into inputs, once a tick.
class TankKeys {
public:
    /// On two machines, both sets of keys steer this machine's player.
    explicit TankKeys(Playback& playback) : m_playback(playback) {}

    /// False for a key that is neither player's.
    bool press(int key);
    void release(int key);
    void releaseAll() { m_hands = {}; }
    /// Leaves the tanks to the recorded inputs until a key is pressed.
    void standBack();
    void giveInputs();

private:
    struct Hand {
        QList<sim::Direction> held; ///< The latest wins.
        bool firing = false;
        // A tap that falls between two ticks still counts.
        std::optional<sim::Direction> tapped;
        bool tappedFire = false;
    };

    Playback& m_playback;
    std::array<Hand, 2> m_hands;
    bool m_engaged = false;
};

} // namespace tw
