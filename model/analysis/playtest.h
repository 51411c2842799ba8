#pragma once

#include "model/play/playable.h"
#include "model/sim/referee.h"

#include <QCoreApplication>

// Many games by bots of every skill. All figures are estimates of how bots fare, not people.
namespace tw {

struct PlaytestOptions {
    int runs = 300; ///< Shared out among the skills in turn.
    uint32_t firstSeed = 1;
    int threads = 0; ///< 0 for one a core. The report does not depend on it.
    /// Asked now and then, on any thread. Once it is true, the report is incomplete.
    std::function<bool()> stops;
    /// Called after each run, on any thread.
    std::function<void()> onRun;
};

struct Tally {
    int runs = 0;
    int wins = 0;
    int64_t ticksToWin = 0; ///< Summed over the wins.
    int cutOff = 0;         ///< The runs that were neither won nor lost. They count in no rate.

    int ended() const { return runs - cutOff; }
    double winRate() const { return ended() > 0 ? double(wins) / ended() : 0; }
    /// Wilson's 95% interval of the win rate.
    std::pair<double, double> interval() const;
    sim::Tick meanTicksToWin() const { return wins > 0 ? ticksToWin / wins : 0; }
};

/// Sums over the runs that reached a stage, as each left it.
struct StageTally {
    int runs = 0;
    int losses = 0;
    sim::Amount life = 0;
    sim::Amount funds = 0;
    int cutOff = 0;
};

enum class Heat { Deaths, Traffic, Damage };
using HeatMap = std::map<sim::Point, int64_t>;

struct PlaytestReport {
    Tally all;
    std::array<Tally, sim::AllSkills.size()> bySkill;
    std::map<int, StageTally> stages;
    std::array<HeatMap, 3> heat; ///< By Heat.
    int64_t strain = 0;          ///< Summed over the runs that ended, each from 0 to 2000.

    /// From 0 to 1. A win counts up to a half, by how close it came to trouble. A loss counts from a half, by how much
    /// was left to do. It means nothing where no run ended.
    double difficulty() const { return all.ended() > 0 ? double(strain) / 2000 / all.ended() : 1; }
};

/// For a level that can start and is no sandbox. Safe on any thread.
PlaytestReport playtest(const Playable& level, const PlaytestOptions& options = {});

class PlaytestWording {
    Q_DECLARE_TR_FUNCTIONS(PlaytestWording)

public:
    /// Why a level that has rules cannot be playtested, or nothing.
    static QString faultOf(const Playable& playable, const Level& level);
    static QString of(sim::Skill skill);
    /// Such as "won 80% (71–87%), in 1:05; 3 cut off".
    static QString of(const Tally& tally);
};

} // namespace tw
