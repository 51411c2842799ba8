#pragma once

#include "model/sim/bot.h"
#include "model/sim/timeline.h"

namespace tw::sim {

/// Whoever gives a run its inputs: hands, bots, or two machines. The base gives none, so the recorded ones play.
class Players {
public:
    virtual ~Players() = default;

    /// Gives the inputs of the present tick. False while they are still awaited.
    virtual bool giveInputs(Timeline& /*run*/) { return true; }
    virtual void stepped(const Simulation& /*game*/) {}
};

class BotPlayers final : public Players {
public:
    explicit BotPlayers(Bots bots) : m_bots(std::move(bots)) {}

    bool giveInputs(Timeline& run) override {
        for (const auto& bot : m_bots)
            for (Input& input : bot->decide(run.now()))
                run.give(std::move(input));
        return true;
    }

private:
    Bots m_bots;
};

/// The run loop of the window and the command line. It plays until the tick `until`, the game's end, a wait for
/// inputs, or until `isOutOfTime`.
inline void runUntil(Timeline& run, Players& players, Tick until, const std::function<bool()>& isOutOfTime = {}) {
    while (run.tick() < until && run.canStep()) {
        if (isOutOfTime && isOutOfTime())
            return;
        if (!players.giveInputs(run))
            return;
        run.step();
        players.stepped(run.now());
    }
}

} // namespace tw::sim
