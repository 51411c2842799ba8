#include "model/play/description_of.h"
#include "model/sim/motion.h"
#include "model/sim/waves.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class WavesTest : public QObject {
    Q_OBJECT

    static sim::Waves wavesOf(const QString& rows, const sim::Start& start = {}) {
        return {
            descriptionOf(test::drawnLevel("lawn", ". . .", "", "tables: {waves: [" + rows + "]}")), {1, 2, 3}, start};
    }

    /// The ticks at which enemies come, when each stays for `stay` ticks.
    static QList<sim::Tick> arrivalsOf(sim::Waves waves, sim::Tick stay, int room = sim::Waves::MostAlive) {
        QList<sim::Tick> ticks;
        std::multimap<sim::Tick, int> leaving;
        for (sim::Tick now = 0; !waves.allGone(); ++now) {
            const auto admit = [&](const sim::Waves::Arrival& arrival) {
                ticks.append(now);
                leaving.emplace(now + stay - 1, arrival.wave);
                return true;
            };
            waves.release(now, admit, room);
            while (const auto gone = leaving.extract(now))
                waves.leave(gone.mapped());
        }
        return ticks;
    }

private slots:
    void aWaveWaitsForTheOneBefore() {
        QCOMPARE(arrivalsOf(wavesOf("{wave: 7, delay: 1}, {wave: 2, count: 2, delay: 0.5, interval: 1}"), 100),
                 (QList<sim::Tick>{30, 90, 250}));
    }

    void aStartBringsAWaveOnEarlyButNeverLate() {
        QCOMPARE(arrivalsOf(wavesOf("{}, {wave: 2, start: 1}, {wave: 3, start: 900}"), 100),
                 (QList<sim::Tick>{0, 60, 160}));
    }

    void enemiesWaitForRoom() {
        QCOMPARE(arrivalsOf(wavesOf("{count: 3, interval: 0}"), 100, 2), (QList<sim::Tick>{0, 0, 100}));
    }

    void aRunCanStartAtALaterWave() {
        const QString rows = "{count: 5}, {wave: 2, count: 2, start: 50}, {wave: 3, start: 51}";
        QCOMPARE(wavesOf(rows, {.stage = 2}).stage(), 2);
        QCOMPARE(arrivalsOf(wavesOf(rows, {.stage = 2}), 100), (QList<sim::Tick>{0, 60, 300}));
        QCOMPARE(wavesOf(rows, {.stage = 99}).stage(), 3);
    }

    void laneZeroFollowsTheSeed() {
        const auto lanesOf = [](uint32_t seed) {
            QList<int> lanes;
            wavesOf("{count: 30, interval: 0}", {.seed = seed}).release(0, [&](const sim::Waves::Arrival& arrival) {
                lanes.append(arrival.lane);
                return true;
            });
            return lanes;
        };
        QCOMPARE(lanesOf(1), lanesOf(1));
        QVERIFY(lanesOf(1) != lanesOf(2) && lanesOf(1).contains(0) && lanesOf(1).contains(2));
    }

    void distancesAreExactAcrossTheLargestMap() {
        constexpr sim::Length far = sim::LongestSide * sim::CellLength / 4;
        QCOMPARE(sim::lengthOf({3 * far, -4 * far}), 5 * far);
        QCOMPARE(sim::lengthOf({3 * far, 4 * far - 1}), 5 * far - 1);
        QCOMPARE(sim::lengthOf({}), 0);
    }
};

TW_SUITE(WavesTest)
#include "waves_test.moc"
