#include "model/analysis/playtest.h"
#include "model/analysis/seed_search.h"
#include "model/design/regenerate.h"
#include "model/formats/level_io.h"
#include "model/level/game_catalog.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace tw;

class PlaytestTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static double difficultyOf(const Level& level) { return playtest(Playable(level), {.runs = 45}).difficulty(); }

    QString saved(const Level& level) {
        writeLevel(level, m_folder.filePath("a.level.json"), LevelFormat, {});
        return m_folder.filePath("a.level.json");
    }

    /// What it reports, with its exit status under `exit`.
    static QJsonObject run(const QStringList& arguments) {
        QProcess program;
        program.start(PROGRAM_PATH, arguments + QStringList{"--json"});
        program.waitForFinished();
        QJsonObject report = QJsonDocument::fromJson(program.readAllStandardOutput()).object();
        report["exit"] = program.exitCode();
        return report;
    }

private slots:
    void difficultyOrdersTheSamplesAndRisesWithEnemyLife() {
        for (const QString& game : GameCatalog::builtInIds()) {
            double easier = 0;
            for (int index = 0; index < 3; ++index) {
                Level level = test::sampleLevel(game, index);
                const double difficulty = difficultyOf(level);
                QVERIFY2(difficulty > std::exchange(easier, difficulty) && difficulty <= 1, qPrintable(level.name));
                if (Table* enemies = level.findTable("enemies")) {
                    for (Properties& enemy : enemies->rows)
                        enemy.set("life", 2 * enemy["life"].toInt());
                    QVERIFY2(difficultyOf(level) > difficulty, qPrintable(level.name));
                }
            }
        }
    }

    void theIntervalIsWilsons() {
        const auto [low, high] = Tally{.runs = 100, .wins = 80}.interval();
        QCOMPARE(qRound(low * 1000), 711);
        QCOMPARE(qRound(high * 1000), 867);
    }

    void lossesAndHeatAreWhereTheyHappened() {
        const Level level =
            test::drawnLevel("defense", "==== ....", R"({type: "spawn", x: 0, y: 0}, {type: "base", x: 3, y: 0})",
                             "settings: {money: 0}, tables: {waves: [{count: 4}, {wave: 2, count: 12, interval: 9}]}");
        const PlaytestReport report = playtest(Playable(level), {.runs = 6});
        QCOMPARE(report.all.wins, 0);
        QCOMPARE(report.stages.at(1).losses, 0);
        QCOMPARE(report.stages.at(2).losses, 6);
        QVERIFY((report.heat[size_t(Heat::Damage)] == HeatMap{{{3, 0}, 60}}));
        QVERIFY(report.heat[size_t(Heat::Traffic)].contains({2, 0}));
        QVERIFY(!report.heat[size_t(Heat::Traffic)].contains({2, 1}));
        QCOMPARE(report.difficulty(), 0.5 + 0.5 * 6 / 16);
    }

    void theReportIsTheSameOnAnyNumberOfCores() {
        for (const QString& game : GameCatalog::builtInIds()) {
            const QString level = saved(test::sampleLevel(game, 1));
            const QJsonObject alone = run({"playtest", level, "--runs", "10", "--jobs", "1"});
            QCOMPARE(alone["runs"], 10);
            QCOMPARE(run({"playtest", level, "--runs", "10", "--jobs", "4"}), alone);
        }
    }

    void proofsAndBotsWinOnTheCommandLine() {
        const QString proof = m_folder.filePath("proof.json");
        for (const QString& game : GameCatalog::builtInIds()) {
            const QString level = saved(test::sampleLevel(game, 0));
            QCOMPARE(run({"solve", level, "--record", proof})["verdict"], "winnable");
            QCOMPARE(run({"play", level, "--inputs", proof})["outcome"], "won");
            const QJsonObject byBot = run({"play", level, "--bot", "--record", proof});
            QCOMPARE(byBot["outcome"], "won");
            QCOMPARE(byBot["stats"]["refused"], 0);
            QCOMPARE(run({"play", level, "--inputs", proof}), byBot);
        }
    }

    void wrongUseIsRefused() {
        const QString level = saved(test::sampleLevel("dig", 0));
        QCOMPARE(run({"solve", level, "--record", level})["exit"], 2);
        QCOMPARE(run({"solve", level, "--seconds", "soon"})["exit"], 2);
        QCOMPARE(run({"playtest", level, "--runs", "0"})["exit"], 2);
        QCOMPARE(run({"seeds", level, "--difficulty", "0.8..0.2"})["exit"], 2);
        QCOMPARE(run({"play", level, "--bot", "--skill", "divine"})["exit"], 2);
        QCOMPARE(run({"solve", m_folder.filePath("absent.level.json")})["exit"], 1);
    }

    void seedRangesCanBeSplit() {
        const auto game = GameCatalog().find("lawn");
        const QString level = saved(generatedLevel(game, game->size, 1));
        const auto seeds = [&level](const QStringList& options) {
            return run(QStringList{"seeds", level} + options)["seeds"].toArray();
        };
        const QJsonArray whole = seeds({"--tries", "6"});
        QJsonArray halves = seeds({"--tries", "3", "--jobs", "1"});
        for (const auto seed : seeds({"--tries", "3", "--from", "4"}))
            halves.append(seed);
        QCOMPARE(halves, whole);
        QCOMPARE(whole.size(), 6);

        const QString only = QString::number(whole[4]["difficulty"].toDouble());
        const QJsonArray found =
            seeds({"--count", "1", "--difficulty", only + ".." + only, "-o", m_folder.filePath("found/")});
        QCOMPARE(found[0]["difficulty"], whole[4]["difficulty"]);
        const Level written = test::levelAt(found[0]["file"].toString());
        QCOMPARE(written.generator.seed, found[0]["seed"].toInteger());
        QCOMPARE(ratingOf(written).difficulty, only.toDouble());
        QVERIFY(seeds({"--tries", "3", "--difficulty", "0.99..1"}).isEmpty());
    }
};

TW_SUITE(PlaytestTest)
#include "playtest_test.moc"
