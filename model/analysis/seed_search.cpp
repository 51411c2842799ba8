#include "model/analysis/seed_search.h"

#include "model/analysis/playtest.h"
#include "model/design/regenerate.h"
#include "model/level/parallel.h"

#include <QThread>

namespace tw {

Rating ratingOf(const Level& level, const std::function<bool()>& stops) {
    constexpr int runs = 12;
    const Solution solution = solve(level, {.stops = stops});
    Rating rating{solution.verdict, solution.reason};
    if (solution.verdict == Verdict::Winnable)
        rating.difficulty =
            qRound(100 * playtest(Playable(level), {.runs = runs, .threads = 1, .stops = stops}).difficulty()) / 100.0;
    return rating;
}

qint64 searchSeeds(const Level& level, const SeedSearch& search, const std::function<void(const FoundSeed&)>& take) {
    const qint64 end = search.from + search.tries;
    const qint64 cores = search.threads > 0 ? search.threads : QThread::idealThreadCount();
    qint64 next = search.from;
    for (int found = 0; next < end && found < search.count;) {
        std::vector<std::optional<FoundSeed>> batch(
            std::min(end - next, std::clamp<qint64>(search.count - found, cores, 4 * cores)));
        const auto rate = [&](size_t index) {
            FoundSeed made{.seed = next + qint64(index), .level = level};
            regenerate(made.level, {made.seed, level.generator.steps});
            if (const Rating rating = ratingOf(made.level); search.range.admits(rating)) {
                made.difficulty = rating.difficulty;
                batch[index] = std::move(made);
            }
        };
        forEachInParallel(batch.size(), rate, search.threads);
        for (size_t index = 0; index < batch.size() && found < search.count; ++index, ++next) {
            if (const std::optional<FoundSeed>& fit = batch[index]) {
                take(*fit);
                ++found;
            }
        }
    }
    return next;
}

} // namespace tw
