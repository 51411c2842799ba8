#pragma once

#include "model/analysis/solve.h"

// Looking through a generator's seeds for levels that can be won.
namespace tw {

struct Rating {
    Verdict verdict = Verdict::Unknown;
    QString reason;
    double difficulty = 1; ///< Of a winnable level, in hundredths, from a short playtest.
};

struct DifficultyRange {
    double low = 0;
    double high = 1;

    bool admits(const Rating& rating) const {
        return rating.verdict == Verdict::Winnable && rating.difficulty >= low && rating.difficulty <= high;
    }
};

/// For a level that has rules. It stays on the calling thread.
Rating ratingOf(const Level& level, const std::function<bool()>& stops = {});

struct SeedSearch {
    qint64 from = 1;
    qint64 tries = 1000;
    int count = 10;
    DifficultyRange range;
    int threads = 0;
};

struct FoundSeed {
    qint64 seed = 0;
    double difficulty = 0;
    Level level;
};

/// Hands `take` the first seeds that fit, in order and on the calling thread, and gives the first seed that it has
/// not ruled on. For a level that has rules and a generator.
qint64 searchSeeds(const Level& level, const SeedSearch& search, const std::function<void(const FoundSeed&)>& take);

} // namespace tw
