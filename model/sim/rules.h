#pragma once

#include "model/sim/finding.h"
#include "model/sim/simulation.h"

namespace tw::sim {

class Bot;
struct BotSetup;
struct Presentation;
struct Referee;

using Route = std::vector<Point>;

/// All that the rest of the program needs from one game.
struct Rules {
    std::string_view game;
    /// Raise it with any change that can make the same inputs end differently, so that old replays are recognised.
    int version = 1;
    int players = 1; ///< With more than one, each is a thing `player` with a `number`.
    /// The setting that `Start::funds` stands in for, if any.
    std::string_view fundsSetting;
    std::vector<InputForm> inputs;

    Findings (*check)(const Description&) = nullptr;
    /// For a level in which `check` finds nothing fatal.
    std::unique_ptr<Simulation> (*start)(const Description&, const Start&) = nullptr;
    /// The ways that enemies will take, where the map fixes them. It takes any level, and may be null.
    std::vector<Route> (*routes)(const Description&) = nullptr;
    /// For a level that can start.
    std::unique_ptr<Bot> (*bot)(const Description&, const BotSetup&) = nullptr;
    /// What solving and playtests ask of the game.
    const Referee* referee = nullptr;
    const Presentation* presentation = nullptr;

    /// Null for an action of another game.
    const InputForm* formOf(const Action& action) const {
        const auto found = std::ranges::find(inputs, action, &InputForm::action);
        return found == inputs.end() ? nullptr : &*found;
    }
};

template <typename Game>
std::unique_ptr<Simulation> startGame(const Description& level, const Start& start) {
    return std::make_unique<Game>(level, start);
}

} // namespace tw::sim
