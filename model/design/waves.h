#pragma once

#include "model/generate/wave_plan.h"
#include "model/level/game_definition.h"

// The waves table, as the generator, the wave builder and the timeline see it.
namespace tw {

/// Null unless the game has a `waves` table with the usual columns, whose `enemy` names a row of another.
const TableType* wavesTableOf(const Level& level);

/// The table whose rows the waves name as their enemies.
const TableType& enemiesTableOf(const Level& level, const TableType& waves);
/// The rows of a plan, with the level's enemies as its kinds.
QList<Properties> buildWaves(const Level& level, generate::WavePlan plan);

/// One row of the waves table, in seconds from the start of the level.
struct WaveSpan {
    int row = 0;
    int wave = 1;
    int lane = 0;
    int count = 1;
    double waveStart = 0;
    double first = 0;
    double interval = 0;
    double life = 1; ///< Of each enemy.

    double last() const { return first + interval * (count - 1); }
};

/// When a wave really starts depends on the player, so each is laid just after the last enemy of the one before,
/// unless it has a `start` that is sooner.
std::vector<WaveSpan> waveSpans(const Level& level);
/// The enemy life that arrives each second, in `samples` equal steps over `seconds`.
std::vector<double> lifePerSecond(const std::vector<WaveSpan>& spans, double seconds, int samples);

} // namespace tw
