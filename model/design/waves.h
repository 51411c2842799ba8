#pragma once

#include "model/level/game_definition.h"

// The waves table, as the generator, the wave builder and the timeline see it.
namespace tw {

/// Null unless the game has a `waves` table with the usual columns, whose `enemy` names a row of another.
const TableType* wavesTableOf(const Level& level);

/// The rows that a `waves` step with these parameters makes.
QList<Properties> buildWaves(const Level& level, const Properties& step, uint32_t seed);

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
