#include "model/games/tanks/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;
using sim::tanks::Fire, sim::tanks::Steer, sim::tanks::Stop;
using enum sim::Direction;

class TanksTest : public QObject {
    Q_OBJECT

    static test::Session sandbox(const QString& row, const QString& things = R"({type: "player", x: 0, y: 0})") {
        return test::Session(test::drawnLevel("tanks", row + ' ' + row, things, "tables: {waves: []}"));
    }

    /// The player shoots a still enemy that carries `power`, and drives over what it drops.
    static test::Session afterCollecting(const QString& power) {
        test::Session game(test::drawnLevel(
            "tanks", "..........@@ ..........@@ @@@@@@@@@@@@ ............ ............ ............",
            R"({type: "player", x: 0, y: 0}, {type: "spawn", x: 6, y: 0}, {type: "spawn", x: 0, y: 4}, {type: "base", x: 8, y: 4})",
            QString(
                R"(settings: {arrivalTime: 0}, tables: {drops: [{nth: 1}], tools: [{tool: "%1"}], waves: [{lane: 1}, {lane: 2}],)"
                R"(enemies: [{enemy: "basic", speed: 0, bulletSpeed: 1, reload: 99}]})")
                .arg(power)));
        game.give({.action = Steer, .facing = Right});
        game.give({.action = Fire});
        game.play(90);
        return game;
    }

private slots:
    void eachShotTakesTheBricksThatItTouches() {
        auto game = sandbox("..~~%%##@.#");
        game.give({.action = Steer, .facing = Right});
        for (const int left : {4, 2, 2}) {
            QCOMPARE(game.give({.action = Fire}), sim::Refusal::None);
            QCOMPARE(game.give({.action = Fire}), sim::tanks::Reloading);
            QCOMPARE(game.play(60).stat("bricks"), left);
        }
        QCOMPARE(game.stat("x"), 0);
    }

    void aPlayerLinesUpOnTurningAndSlidesOnIce() {
        auto game = sandbox("..----------");
        game.give({.action = Steer, .facing = Right});
        QCOMPARE(game.play(30).stat("x"), 2.8);
        game.give({.action = Stop});
        QCOMPARE(game.play(120).stat("x"), 6.3);
        game.give({.action = Steer, .facing = Down});
        QCOMPARE(game.play(10).stat("x"), 6);
    }

    void tanksBlockEachOtherAndOpposingBulletsCancel() {
        auto game = sandbox("............", R"({type: "player", x: 0, y: 0}, {type: "player", x: 10, y: 0})");
        game.give({.action = Steer, .facing = Right});
        game.give({.action = Steer, .facing = Left, .player = 2});
        game.give({.action = Stop, .player = 2});
        game.give({.action = Fire});
        game.give({.action = Fire, .player = 2});
        QVERIFY(game.play(22).state<sim::tanks::Game>().bullets.empty());
        QCOMPARE(game.play(200).stat("x"), 8);
    }

    void withNoPlayerOneStartsInTheSecondTile() {
        auto game = test::Session(test::drawnLevel("tanks", "...... ...... ...... ......", "", "tables: {waves: []}"));
        QCOMPARE(QPointF(game.stat("x"), game.stat("y")), QPointF(2, 2));
        QCOMPARE(game.give({.action = Fire, .player = 2}), sim::tanks::NoSuchPlayer);
    }

    void powerUpsDoWhatTheySay() {
        using Game = sim::tanks::Game;
        QCOMPARE(afterCollecting("life").stat("lives"), 4);
        QCOMPARE(afterCollecting("life").stat("score"), 600);
        QCOMPARE(afterCollecting("star").state<Game>().players[0].stars, 1);
        QVERIFY(afterCollecting("helmet").state<Game>().players[0].shieldedUntil > 600);
        QVERIFY(afterCollecting("clock").state<Game>().frozenUntil > 600);
        QCOMPARE(afterCollecting("grenade")->outcome(), sim::Outcome::Won);
        auto shovel = afterCollecting("shovel");
        QCOMPARE((shovel.state<Game>().terrain[{7, 4}]), sim::tanks::Tile::Steel);
        QCOMPARE((shovel.play(1200).state<Game>().terrain[{7, 3}]), sim::tanks::Tile::Brick);
    }

    void enemiesBeatAPlayerWhoDoesNothing() {
        for (uint32_t seed = 0; seed < 12; ++seed) {
            test::Session game(test::sampleLevel("tanks", int(seed % 3)), {.seed = seed});
            while (!game->isOver() && game->tick() < 5 * 60 * sim::TicksPerSecond) {
                const auto& state = game.play(1).state<sim::tanks::Game>();
                QVERIFY(state.enemies.size() <= 5);
                for (const sim::tanks::Enemy& enemy : state.enemies)
                    for (const sim::tanks::Enemy& other : state.enemies)
                        QVERIFY(&enemy == &other || !sim::tanks::overlap(enemy.tank.motion.at, other.tank.motion.at));
            }
            QCOMPARE(game->outcome(), sim::Outcome::Lost);
        }
    }
};

TW_SUITE(TanksTest)
#include "tanks_test.moc"
