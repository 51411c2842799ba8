#include "model/games/dig/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class DigTest : public QObject {
    Q_OBJECT

    static test::Session after(const std::string& program, const QString& more = {}) {
        test::Session game(test::drawnLevel(
            "dig", "... #.. ... ... ...",
            R"({type: "diver", x: 0, y: 0}, {type: "starfish", x: 1, y: 0}, {type: "ore", x: 2, y: 0, amount: 10},)"
            R"({type: "pearl", x: 0, y: 2, tool: "right", count: 4}, {type: "ore", x: 0, y: 4, amount: 300})",
            more));
        game.give({.action = sim::dig::RunProgram, .detail = program});
        game.play(3000);
        return game;
    }

private slots:
    void programsReadAndSpellAlike() {
        const sim::dig::Parsed parsed = sim::dig::parse(" d2 (jl 10(UR));;L;");
        QCOMPARE(parsed.runs.size(), 2u);
        QCOMPARE(sim::dig::textOf(parsed.runs[0]), "D 2(JL 10(U R))");
        for (const auto& [text, at] :
             {std::pair("D X", 2), {"2()", 2}, {"2(D", 3}, {"D)", 1}, {"2(D; L)", 3}, {"J", 1}, {"", 0}})
            QCOMPARE(sim::dig::parse(text).faultAt.value_or(99), size_t(at));
    }

    void starfishDoubleAndEdgesSkip() {
        auto game = after("U 4(R) D");
        QCOMPARE(game.stat("ore"), 20);
        QCOMPARE(QPointF(game.stat("x"), game.stat("y")), QPointF(2, 1));
        QCOMPARE(game.stat("right"), 2);
    }

    void rockEndsTheRunWithNoRefundAndAJumpClearsIt() {
        QCOMPARE(after("D R").stat("x"), 0);
        QCOMPARE(after("D R").stat("right"), 2);
        QCOMPARE(after("JD").stat("right"), 7);
        auto game = after("2(JD) R");
        QCOMPARE(game->outcome(), sim::Outcome::Won);
        QCOMPARE(game->tick(), 60);
    }

    void aRunThatCannotBePaidIsRefusedWholeAndTheNextIsTried() {
        auto game = after("R R R R; 11(R); JD; R R R R");
        QCOMPARE(game.stat("refused"), 2);
        QCOMPARE(game.stat("right"), 3);
    }

    void lockedBlocksWaitForTheirDepthAndDoNotSaveTheDiver() {
        const QString tools = R"(tables: {tools: [{tool: "jump", count: 1}, {tool: "down", unlock: 3}]})";
        QCOMPARE(after("D; JD; D", tools).stat("y"), 3);
        QCOMPARE(after("JR", tools)->outcome(), sim::Outcome::Lost);
    }

    void deepLoopsAreNotUnrolled() {
        std::string program;
        for (int depth = 0; depth < 5000; ++depth)
            program += "10(";
        auto game = after(program + 'U' + std::string(5000, ')'),
                          R"(tables: {tools: [{tool: "up"}, {tool: "loop", count: 5000}]})");
        QCOMPARE(game.stat("loop"), 0);
        QVERIFY(game.state<sim::dig::Game>().stride);
    }
};

TW_SUITE(DigTest)
#include "dig_test.moc"
