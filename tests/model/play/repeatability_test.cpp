#include "model/sim/timeline.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

// This suite runs twice: against the optimised rules, and against the same rules built without optimisation.
class RepeatabilityTest : public QObject {
    Q_OBJECT

    static constexpr sim::Tick Ticks = 2400;

    /// Each fourth level has figures at the ends of their ranges.
    template <typename Check>
    static void forRandomRuns(const QString& game, int count, Check check) {
        for (int seed = 0; seed < count && !QTest::currentTestFailed(); ++seed) {
            sim::Random random(seed, game.toStdString());
            const Playable level(test::randomLevel(game, random, seed % 4 == 3));
            check(level, test::randomInputs(level, random, Ticks), random);
        }
    }

    static uint64_t hashAfter(std::unique_ptr<sim::Simulation> game, std::span<const sim::Input> inputs,
                              sim::Tick until) {
        sim::playUntil(*game, inputs, until);
        return game->hash();
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("game");
        // These change only with a game's rules or defaults. When the rules change, raise their version too.
        QTest::addColumn<QString>("pinned");
        QTest::newRow("defense") << "defense"
                                 << "c9dbba76bc23b545";
        QTest::newRow("dig") << "dig"
                             << "dd75b137909009a1";
        QTest::newRow("factory") << "factory"
                                 << "6901cbf6d8ea041e";
        QTest::newRow("lawn") << "lawn"
                              << "1b547b07cc4a45ea";
        QTest::newRow("tanks") << "tanks"
                               << "6ce286fe9ec78cd1";
    }

    void randomRunsEndInTheSameHashEachTimeAndInEveryBuild() {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, pinned);
        sim::Digest all;
        forRandomRuns(game, 16, [&all](const Playable& level, const auto& inputs, sim::Random&) {
            const uint64_t hash = hashAfter(level.start(), inputs, Ticks);
            QCOMPARE(hashAfter(level.start(), inputs, Ticks), hash);
            QVERIFY(hashAfter(level.start(), {}, Ticks) != hash);
            all.add(hash);
        });
        QCOMPARE(hashText(all.hash()), pinned);
    }

    void aSnapshotCarriesOnAsAnUnbrokenRunDoes() {
        QFETCH_GLOBAL(QString, game);
        forRandomRuns(game, 8, [](const Playable& level, const auto& inputs, sim::Random& random) {
            const uint64_t unbroken = hashAfter(level.start(), inputs, Ticks);
            auto run = level.start();
            for (sim::Tick tick = random.below(300); tick < Ticks; tick += random.below(600)) {
                sim::playUntil(*run, inputs, tick);
                auto snapshot = run->snapshot();
                // What the original does next must not reach its snapshot.
                sim::playUntil(*run, {}, tick + 50);
                run = std::move(snapshot);
            }
            QCOMPARE(hashAfter(std::move(run), inputs, Ticks), unbroken);
        });
    }

    void seekingGivesWhatPlayingGave() {
        QFETCH_GLOBAL(QString, game);
        forRandomRuns(game, 4, [](const Playable& level, const auto& inputs, sim::Random& random) {
            const size_t budget = 3 * level.start()->bytes();
            sim::Timeline timeline(level.start(), inputs, 0, budget);
            std::map<sim::Tick, uint64_t> seen;
            for (sim::Tick tick = 0; tick < Ticks; tick += 100) {
                timeline.seek(tick);
                seen[tick] = timeline.now().hash();
            }
            for (int seeks = 0; seeks < 6; ++seeks) {
                const sim::Tick tick = 100 * random.below(Ticks / 100);
                timeline.seek(tick);
                QCOMPARE(timeline.now().hash(), seen[tick]);
            }
            QVERIFY(timeline.snapshotBytes() <= budget);
        });
    }

    void everySampleIsWonByItsRecording() {
        QFETCH_GLOBAL(QString, game);
        const QStringList samples = test::sampleLevel(game, 0).game->samples;
        QVERIFY(samples.size() >= 3);
        for (const QString& sample : samples) {
            const Level level = test::levelAt(sample);
            const Playable playable(level);
            QVERIFY2(!level.name.isEmpty() && playable.problems().empty(), qPrintable(sample));
            const Replay win = Replay::read(test::winOf(sample), playable);
            const Replay::Origin recorded = win.origin.value_or(Replay::Origin());
            const auto run = playable.start(win.start);
            sim::playUntil(*run, win.inputs, recorded.lastTick);
            QVERIFY2(run->outcome() == sim::Outcome::Won && run->refused() == 0, qPrintable(sample));
            QCOMPARE(hashText(run->hash()), recorded.hash);
        }
    }
};

TW_SUITE(RepeatabilityTest)
#include "repeatability_test.moc"
