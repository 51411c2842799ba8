#include "model/games/lawn/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class LawnTest : public QObject {
    Q_OBJECT

    static test::Session lawn(const QString& plants, const QString& waves) {
        return test::Session(
            test::drawnLevel("lawn", "#... .... .... ....", plants, "tables: {waves: [" + waves + "]}"));
    }

private slots:
    void cardsCostSunAndCoolDown() {
        auto game = lawn("", "");
        QCOMPARE(game.place("sunflower", {0, 0}), sim::Refusal::BadGround);
        QCOMPARE(game.place("sunflower", {0, 1}), sim::Refusal::None);
        QCOMPARE(game.play(299).place("sunflower", {0, 2}), sim::lawn::CoolingDown);
        QCOMPARE(game.place("gatlingpea", {0, 2}), sim::Refusal::TooDear);
        QCOMPARE(game.play(300).stat("sun"), 150);
        QCOMPARE(game.play(1).stat("sun"), 175);
        QCOMPARE(game.play(600).stat("sun"), 225);
    }

    void aRepeaterShootsTwoPeasAndOnlyAtItsOwnLane() {
        auto game = lawn(R"({type: "repeater", x: 0, y: 1}, {type: "repeater", x: 0, y: 2})", "{lane: 2}");
        const auto& lanes = game.play(30).state<sim::lawn::Game>().lanes;
        QCOMPARE(lanes[1].peas.size(), 2u);
        QVERIFY(lanes[2].peas.empty());
        QCOMPARE(game.play(9999)->outcome(), sim::Outcome::Won);
    }

    void aZombieBitesAfterAFullPeriodUnlessItIsDying() {
        const QString nut = R"({type: "wallnut", x: 3, y: 1})";
        QCOMPARE(lawn(nut, "{lane: 2}").play(12 * 168 - 1).stat("plants"), 1);
        QCOMPARE(lawn(nut, "{lane: 2}").play(12 * 168).stat("plants"), 0);
        test::Session weak(test::drawnLevel("lawn", ".... ....", nut,
                                            R"(tables: {waves: [{lane: 2}], enemies: [{enemy: "zombie", life: 2}]})"));
        QCOMPARE(weak.play(9999).state<sim::lawn::Game>().lanes[1].plants.at(3).health.life, 12);
    }

    void aChomperEatsOneAndThenDigests() {
        auto game =
            lawn(R"({type: "chomper", x: 2, y: 1})", R"({enemy: "buckethead", lane: 2, count: 2, interval: 0})");
        QCOMPARE(game.play(1).stat("killed"), 1);
        QCOMPARE(game.play(1500).stat("killed"), 1);
    }

    void aBombClearsThreeByThree() {
        auto game = lawn(R"({type: "cherrybomb", x: 2, y: 1})", "{lane: 1}, {lane: 2}, {lane: 3}, {lane: 4}");
        QCOMPARE(game.play(119).stat("killed"), 0);
        QCOMPARE(game.play(1).stat("killed"), 3);
        QCOMPARE(game.stat("plants"), 0);
    }

    void aMowerClearsItsLaneOnce() {
        auto game = lawn("", "{lane: 1, count: 3}, {wave: 2, lane: 1}");
        QCOMPARE(game.play(9999)->outcome(), sim::Outcome::Lost);
        QCOMPARE(game.stat("killed"), 3);
        QCOMPARE(game.stat("mowers"), 3);
    }
};

TW_SUITE(LawnTest)
#include "lawn_test.moc"
