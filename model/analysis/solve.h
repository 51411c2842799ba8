#pragma once

#include "model/play/replay.h"
#include "model/sim/referee.h"

namespace tw {

enum class Verdict { Winnable, Unwinnable, Unknown };

struct SolveOptions {
    /// In units of about one tick. The same work gives the same verdict on any machine.
    int64_t work = 6'000'000;
    /// Asked now and then, on the solver's thread. Once it is true, the verdict is what is known by then.
    std::function<bool()> stops;
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    QString reason;
    std::optional<Replay> proof; ///< Of a winnable level. It has been played from the start to a win.
    std::optional<sim::Obstacle> obstacle;
    std::optional<sim::Amount> par;
    QString parText; ///< With its unit.
    int64_t work = 0;
};

/// Whether the level can be won with its own play seed. For a level that has rules. Safe on any thread.
Solution solve(const Level& level, const SolveOptions& options = {});

/// As scripts read it, such as "winnable".
QString idOf(Verdict verdict);

class SolveWording {
    Q_DECLARE_TR_FUNCTIONS(SolveWording)

public:
    static QString of(Verdict verdict);
};

} // namespace tw
