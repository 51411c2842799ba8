#include "model/level/game_catalog.h"
#include "tests/support/games.h"
#include "tests/support/stage_position.h"
#include "tests/support/suite.h"
#include "views/preview/preview_pane.h"

#include <QWheelEvent>

#include <ctime>

using namespace tw;

// Prints figures in processor time, on one core.
class PlayBench : public QObject {
    Q_OBJECT

    static constexpr sim::Tick TenMinutes = 600 * sim::TicksPerSecond;

    template <typename Work>
    static double secondsOf(Work work) {
        const std::clock_t start = std::clock();
        work();
        return double(std::clock() - start) / CLOCKS_PER_SEC;
    }

    /// Rows of 100 full belts, each fed by five miners and ending in a trash. A row holds about 160 items.
    static Level factoryOf(int rows, bool withRotators) {
        Level level = test::drawnLevel("factory", ".", "", "tables: {goals: []}");
        const int across = int(std::ceil(std::sqrt(rows / 50.0)));
        for (int row = 0; row < rows; ++row) {
            const QPoint start(row % across * 104, row / across * 2);
            for (int x = 0; x < 5; ++x) {
                test::setTile(level, start + QPoint(x, 0), "circle");
                test::addThing(level, "miner", start + QPoint(x, 0), {{"facing", "down"}});
            }
            for (int x = 0; x < 102; ++x)
                test::addThing(level, withRotators && x % 10 == 9 ? "rotator" : "belt", start + QPoint(x, 1),
                               {{"facing", "right"}});
            test::addThing(level, "trash", start + QPoint(102, 1));
        }
        return level;
    }

    static double millisecondsAFrame(PreviewPane& pane) {
        constexpr int frames = 120;
        return 1000.0 / frames * secondsOf([&] {
                   for (int frame = 0; frame < frames; ++frame) {
                       pane.playback().advance(1);
                       pane.repaint();
                   }
               });
    }

private slots:
    void hardestSamples() {
        for (const auto& game : GameCatalog().builtIn()) {
            const Playable level(test::levelAt(game->samples.back()));
            const Replay win = Replay::read(test::winOf(game->samples.back()), level);
            sim::Tick ticks = 0;
            const double seconds = secondsOf([&] {
                while (ticks < 1'000'000) {
                    const auto run = level.start(win.start);
                    sim::playUntil(*run, win.inputs, TenMinutes);
                    ticks += run->tick();
                }
            });
            qInfo("%s: %.0f times real time", qPrintable(game->id), double(ticks) / sim::TicksPerSecond / seconds);
        }
    }

    void seeking() {
        for (const auto& game : GameCatalog().builtIn()) {
            const Playable level(test::levelAt(game->samples.back()));
            const Replay win = Replay::read(test::winOf(game->samples.back()), level);
            sim::Timeline timeline(level.start(win.start), win.inputs);
            const double first = secondsOf([&] { timeline.seek(TenMinutes); });
            sim::Random random(1, "seek");
            double slowest = 0;
            for (int seeks = 0; seeks < 500; ++seeks)
                slowest = std::max(slowest, secondsOf([&] { timeline.seek(random.below(int(timeline.end()))); }));
            qInfo("%s: %lld s of play; first pass %.1f ms, slowest seek %.2f ms, snapshots %zu kB",
                  qPrintable(game->id), qint64(timeline.end() / sim::TicksPerSecond), first * 1000, slowest * 1000,
                  timeline.snapshotBytes() / 1024);
        }
    }

    void largeFactories() {
        for (const bool withRotators : {false, true}) {
            for (const int rows : {66, 660, 6600}) {
                const Level level = factoryOf(rows, withRotators);
                std::optional<test::Session> game;
                const double start = secondsOf([&] { game.emplace(level); });
                game->play(6000);
                const sim::Tick ticks = 1200 * 6600 / rows;
                const double seconds = secondsOf([&] { game->play(ticks); });
                qInfo("%s, %.0f items: %.1f µs a tick, %.0f times real time; starts in %.0f ms; a snapshot is %zu kB",
                      withRotators ? "a rotator every ten cells" : "plain belts", game->stat("items"),
                      seconds * 1e6 / double(ticks), double(ticks) / sim::TicksPerSecond / seconds, start * 1000,
                      (*game)->bytes() / 1024);
            }
        }
    }

    void frames() {
        PreviewPane pane(nullptr);
        pane.resize(1280, 720);
        pane.show();
        QVERIFY(QTest::qWaitForWindowExposed(&pane));
        for (const auto& game : GameCatalog().builtIn()) {
            pane.play(test::levelAt(game->samples.back()));
            pane.loadReplay(test::winOf(game->samples.back()));
            pane.playback().advance(pane.playback().timeline().end() * 4 / 5);
            QApplication::processEvents();
            qInfo("%s: %.1f ms a frame", qPrintable(game->id), millisecondsAFrame(pane));
        }

        Level level = factoryOf(660, false);
        level.generator = test::sampleLevel("factory", 0).generator;
        test::addThing(level, "hub", {206, -4});
        pane.play(level);
        pane.playback().advance(6000);
        QApplication::processEvents();
        const QPoint middle = pane.stage()->rect().center();
        for (const int notches : {0, -5, -11}) {
            QWheelEvent wheel(middle, {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(pane.stage(), &wheel);
            const double cell = (test::stagePosition(pane, {1000, 0}) - test::stagePosition(pane, {})).x() / 1000.0;
            const double first = secondsOf([&] { pane.repaint(); });
            qInfo("large factory, %.0f cells in view: first frame %.1f ms, then %.1f ms a frame",
                  pane.stage()->width() * pane.stage()->height() / (cell * cell), first * 1000,
                  millisecondsAFrame(pane));
        }
    }
};

TW_SUITE(PlayBench)
#include "play_bench.moc"
