#include "model/games/defense/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class DefenseTest : public QObject {
    Q_OBJECT

    static test::Session road(const QString& towers, const QString& tables) {
        return test::Session(test::drawnLevel("defense", "#........... ============",
                                              R"({type: "spawn", x: 0, y: 1}, {type: "base", x: 11, y: 1},)" + towers,
                                              "tables: {" + tables + '}'));
    }

    static QList<sim::Amount> livesIn(const test::Session& game) {
        QList<sim::Amount> lives;
        for (const sim::defense::Enemy& enemy : game.state<sim::defense::Game>().enemies)
            lives.append(enemy.health.life);
        return lives;
    }

private slots:
    void leaksHurtTheBaseUntilItFalls() {
        auto game = road("", "waves: [{count: 12}]");
        QCOMPARE(game.play(660).stat("life"), 90);
        QCOMPARE(game.play(9999)->outcome(), sim::Outcome::Lost);
        QCOMPARE(game->tick(), 1200);
    }

    void upgradesCostThePriceAgainAndSellingReturnsMostOfIt() {
        auto game = road("", R"(waves: [{enemy: "brute"}])");
        QCOMPARE(game.place("gun", {0, 0}), sim::Refusal::BadGround);
        QCOMPARE(game.place("cannon", {1, 0}), sim::Refusal::Locked);
        QCOMPARE(game.place("gun", {1, 0}), sim::Refusal::None);
        for (const auto refusal : {sim::Refusal::None, sim::Refusal::None, sim::defense::FullyUpgraded})
            QCOMPARE(game.give({.action = sim::defense::Upgrade, .cell = {1, 0}}), refusal);
        QCOMPARE(livesIn(game.play(20)), QList<sim::Amount>{380});
        game.give({.action = sim::defense::Sell, .cell = {1, 0}});
        QCOMPARE(game.stat("money"), 50 + 105);
        QCOMPARE(game.stat("refused"), 3);
    }

    void aTowerAimsAtWhoIsFurthestAlong() {
        auto game = road("", R"(waves: [{}, {enemy: "runner", delay: 0.5}])");
        game.play(90).place("gun", {1, 0});
        QCOMPARE(livesIn(game.play(20)), (QList<sim::Amount>{50, 20}));
    }

    void aCannonHitsAllWithinACellEvenWhenItIsNotListed() {
        auto game = road(R"({type: "cannon", x: 5, y: 0})", "tools: [], waves: [{count: 3, interval: 0.75}]");
        QCOMPARE(livesIn(game.play(170)), (QList<sim::Amount>{20, 20, 50}));
        QCOMPARE(game.place("cannon", {6, 0}), sim::Refusal::NoSuchTool);
    }

    void aToolOfTheDesignersActsLikeItsKind() {
        const QString tables = R"(waves: [{}], tools: [{tool: "glacier", like: "frost", range: 99, reload: 99}])";
        QCOMPARE(road(R"({type: "glacier", x: 1, y: 0})", tables).play(9999)->tick(), 660 + 60);
    }
};

TW_SUITE(DefenseTest)
#include "defense_test.moc"
