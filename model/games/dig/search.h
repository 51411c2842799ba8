#pragma once

#include "model/games/dig/game.h"
#include "model/sim/random.h"
#include "model/sim/referee.h"

namespace tw::sim::dig {

struct Dive {
    std::vector<Program> runs;
    Amount ore = 0;
    /// No program at all brings up more: every state was tried, and in none was there a loop to use.
    bool isBest = false;
    bool wasNarrowed = false; ///< Whether a wider search would try more.
};

/// A beam search for the most ore from where an idle diver is, which keeps the `width` best states after each run.
/// It stops early at `enough` ore. `slips`, if given, blurs its idea of which are best.
Dive bestDive(const Game& game, size_t width, Amount enough, Budget& budget, Random* slips = nullptr);
/// One input for each run.
std::vector<Input> inputsOf(const Dive& dive);

} // namespace tw::sim::dig
