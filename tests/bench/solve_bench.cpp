#include "model/analysis/playtest.h"
#include "model/analysis/solve.h"
#include "model/design/regenerate.h"
#include "model/level/game_catalog.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <ctime>

using namespace tw;

// Prints wall-clock times, with processor times in brackets.
class SolveBench : public QObject {
    Q_OBJECT

    struct Seconds {
        double wall = 0;
        double processor = 0;
    };

    static Seconds secondsOf(const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        work();
        return {double(timer.nsecsElapsed()) / 1e9, double(std::clock() - start) / CLOCKS_PER_SEC};
    }

private slots:
    void samples() {
        for (const QString& game : GameCatalog::builtInIds()) {
            for (int index = 0; index < 3; ++index) {
                const Level level = test::sampleLevel(game, index);
                Solution solution;
                const Seconds time = secondsOf([&] { solution = solve(level); });
                qInfo("%s: %s in %.3f s (%.3f), difficulty %.2f", qPrintable(level.name),
                      qPrintable(idOf(solution.verdict)), time.wall, time.processor,
                      playtest(Playable(level)).difficulty());
            }
        }
    }

    void aThousandPlaytests() {
        for (const char* game : {"defense", "lawn", "tanks"}) {
            const Playable level(test::sampleLevel(game, 1));
            const Seconds time = secondsOf([&] { playtest(level, {.runs = 1000}); });
            qInfo("%s: %.1f s (%.1f)", game, time.wall, time.processor);
        }
    }

    void generatedLevels() {
        for (const QString& id : GameCatalog::builtInIds()) {
            const auto game = GameCatalog().find(id);
            std::array<int, 3> verdicts{};
            Seconds slowest;
            for (int seed = 1001; seed <= 1100; ++seed) {
                Level level = generatedLevel(game, game->size, seed);
                if (Table* goals = level.findTable("goals"))
                    goals->rows.resize(7);
                const QDeadlineTimer deadline(10'000);
                const Seconds time = secondsOf([&] {
                    ++verdicts[size_t(solve(level, {.stops = [&] { return deadline.hasExpired(); }}).verdict)];
                });
                slowest = {std::max(slowest.wall, time.wall), std::max(slowest.processor, time.processor)};
            }
            qInfo("%s: %d winnable, %d unwinnable, %d unknown; the slowest %.2f s (%.2f)", qPrintable(id), verdicts[0],
                  verdicts[1], verdicts[2], slowest.wall, slowest.processor);
        }
    }
};

TW_SUITE(SolveBench)
#include "solve_bench.moc"
