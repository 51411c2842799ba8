#include "model/level/game_catalog.h"
#include "model/play/wording.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatIsWrongAndWhere_data() {
        QTest::addColumn<QStringList>("level");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("preventsPlay");
        const QString ends = R"({type: "spawn", x: 0, y: 0}, {type: "base", x: 3, y: 0})";
        const auto row = [](const char* name, const QStringList& level, const char* words, bool preventsPlay) {
            QTest::newRow(name) << level << words << preventsPlay;
        };
        row("no diver", {"dig", "..", "", ""}, "The level has no diver", true);
        row("little ore",
            {"dig", "...", R"({type: "diver", x: 0, y: 0}, {type: "ore", x: 1, y: 0}, {type: "starfish", x: 2, y: 0})",
             ""},
            "Settings: The map holds at most 80 ore", false);
        row("no road", {"defense", "==.=", ends, ""}, "Cell 0, 0: No road", true);
        row("no base", {"defense", "====", R"({type: "spawn", x: 0, y: 0})", ""}, "The level has no base", true);
        row("no lane", {"defense", "====", ends, "tables: {waves: [{}, {lane: 2}]}"},
            "Waves, row 2: There is no lane 2", true);
        row("no row", {"lawn", ". .", "", "tables: {waves: [{lane: 3}]}"}, "Waves, row 1: There is no lane 3", true);
        row("no enemy", {"lawn", ".", "", R"(tables: {waves: [{enemy: "bat"}]})"}, "Waves, row 1: Enemy names “bat”",
            true);
        row("range", {"lawn", ".", "", "settings: {skyPeriod: 0}"}, "Settings: Sky period must be at least 0.1", true);
        row("outside", {"lawn", ".", R"({type: "wallnut", x: -1, y: 0})", ""}, "Cell -1, 0: Wallnut lies outside",
            true);
        row("too wide", {"lawn", QString(1025, '.'), "", ""}, "To be played, the map must be from 1 to 1024", true);
        row("like nothing", {"lawn", ".", "", R"(tables: {tools: [{tool: "rose"}]})"},
            "Tools, row 1: “rose” is not built in", false);
        row("same name", {"lawn", ".", "", R"(tables: {tools: [{tool: "wallnut"}, {tool: "wallnut"}]})"},
            "Tools, row 2: An earlier row", false);
        row("walled in", {"tanks", "..@.. ..@..", ends, ""}, "Cell 0, 0: This spawn is walled in", false);
        row("shape", {"factory", "C", R"({type: "hub", x: 2, y: 2})", R"(tables: {goals: [{shape: "Cu"}]})"},
            "Goals, row 1: Shape must be one to four layers", true);
        row("no dye",
            {"factory", "Cr", R"({type: "hub", x: 2, y: 2})", R"(tables: {goals: [{}, {shape: "CpCu----"}]})"},
            "Goals, row 2: This goal needs the resource “Blue dye”", false);
        row("overlap",
            {"factory", "C", R"({type: "hub", x: 2, y: 2}, {type: "cutter", x: 1, y: 2})", "tables: {goals: []}"},
            "Cell 1, 2: Cutter overlaps", false);
    }
    void saysWhatIsWrongAndWhere() {
        QFETCH(QStringList, level);
        QFETCH(QString, words);
        QFETCH(bool, preventsPlay);
        const Level drawn = test::drawnLevel(level[0], level[1], level[2], level[3]);
        const std::vector<Problem> problems = problemsOf(drawn);
        QVERIFY(!problems.empty());
        const QString first = Wording::of(problems.front(), drawn);
        QVERIFY2(first.startsWith(words), qPrintable(first));
        QCOMPARE(Playable(drawn).canStart(), !preventsPlay);
    }

    void aSandboxNeedsNoSpawnBaseOrHub() {
        for (const char* game : {"defense", "lawn", "tanks"})
            QVERIFY(problemsOf(test::drawnLevel(game, ".. ..", "", "tables: {waves: []}")).empty());
        QVERIFY(problemsOf(test::drawnLevel("factory", "..", "", "tables: {goals: []}")).empty());
    }

    void aGameWithNoRulesHasItsValuesChecked() {
        auto game = std::make_shared<GameDefinition>(*GameCatalog().find("dig"));
        game->path = "/somewhere/game.json";
        Level level = newGameLevel(game, game->size);
        QVERIFY(!rulesOf(level) && problemsOf(level).empty());
        test::addThing(level, "ore", {1, 4}, {{"amount", "much"}});
        const std::vector<Problem> problems = problemsOf(level);
        QCOMPARE(problems.size(), 1u);
        QCOMPARE(problems[0].place, (Place{.cell = QPoint(1, 4), .object = {2}, .column = "amount"}));
    }

    void routesTakeTheShortestRoad() {
        const Level level =
            test::drawnLevel("defense", "=== =.= ===", R"({type: "spawn", x: 0, y: 0}, {type: "base", x: 2, y: 1})");
        QCOMPARE(routesOf(level), (QList<QList<QPoint>>{{{0, 0}, {1, 0}, {2, 0}, {2, 1}}}));
    }
};

TW_SUITE(ProblemsTest)
#include "problems_test.moc"
