#include "model/analysis/bot_run.h"
#include "model/analysis/playtest.h"
#include "model/analysis/solve.h"
#include "model/formats/level_io.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace tw;

class LongGamesTest : public QObject {
    Q_OBJECT

    static void setAll(Level& level, const QString& table, const QString& column, const Value& value) {
        for (Properties& row : level.findTable(table)->rows)
            row.set(column, value);
    }

    /// The work that bots spend on the first ten seconds.
    static int64_t workOf(const Level& level) {
        const Playable playable(level);
        sim::Budget budget(INT64_MAX);
        BotRun run(playable, playable.start(), playable.bots(sim::Skill::Expert, 1));
        while (run.game().tick() < 10 * sim::TicksPerSecond && run.playSlice(budget)) {
        }
        return budget.spent();
    }

    static QByteArray outputOf(const QStringList& arguments) {
        QProcess program;
        program.start(PROGRAM_PATH, arguments);
        program.waitForFinished();
        return program.readAllStandardOutput();
    }

private slots:
    void waitingForAWaveIsProgress() {
        for (const char* game : {"defense", "lawn", "tanks"}) {
            Level level = test::sampleLevel(game, 0);
            level.findTable("waves")->rows.front().set("delay", 1500);
            const PlaytestReport report = playtest(Playable(level), {.runs = 3});
            QCOMPARE(report.all.cutOff, 0);
            QVERIFY2(report.all.meanTicksToWin() > 1500 * sim::TicksPerSecond, game);
            QCOMPARE(solve(level).verdict, Verdict::Winnable);
        }
    }

    void walkingIsProgress() {
        const Level level =
            test::drawnLevel("defense", QString(60, '=') + ' ' + QString(60, '#'),
                             R"({type: "spawn", x: 0, y: 0}, {type: "base", x: 59, y: 0})",
                             R"(tables: {waves: [{count: 1}], enemies: [{enemy: "grunt", speed: 0.05}]})");
        const PlaytestReport report = playtest(Playable(level), {.runs = 3});
        QCOMPARE(report.all.wins, 3);
        QVERIFY(report.all.meanTicksToWin() > BotRun::Patience);
    }

    void waitingForMachinesIsProgress() {
        Level level = test::sampleLevel("factory", 0);
        level.settings.set("beltSpeed", 0.1);
        QCOMPARE(playtest(Playable(level), {.runs = 3}).all.wins, 3);
    }

    void aGameThatGetsNowhereIsCutOffAndNotLost() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("walled.level.json");
        const Level level = test::drawnLevel("factory", "............ ............", R"({type: "hub", x: 4, y: 6})",
                                             R"(tables: {goals: [{shape: "CuCuCuCu", amount: 5}]})");
        writeLevel(level, path, LevelFormat, {});
        const QJsonObject json =
            QJsonDocument::fromJson(outputOf({"playtest", path, "--runs", "3", "--json"})).object();
        QCOMPARE(json["cutOff"], 3);
        QVERIFY(json["winRate"].isNull() && json["difficulty"].isNull());
        QCOMPARE(json["stages"][0]["losses"], 0);
        QCOMPARE(json["stages"][0]["cutOff"], 3);
        const QByteArray text = outputOf({"playtest", path, "--runs", "3"});
        QVERIFY2(text.contains("Cut off at stage 1") && !text.contains("Lost at"), text);
    }

    void ratesLeaveOutWhatWasCutOff() {
        const Tally tally{.runs = 10, .wins = 4, .ticksToWin = 4 * 60, .cutOff = 6};
        QCOMPARE(PlaytestWording::of(tally), QString("won 100% (51–100%), in 0:01; 6 cut off"));
    }

    void solveSaysWhenNoGameCameToAnEnd() {
        const Solution solution = solve(test::sampleLevel("defense", 2), {.work = 7000});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QVERIFY2(solution.reason.contains("cut off"), qPrintable(solution.reason));
    }

    void aCrowdCountsAsMoreWork() {
        for (const char* game : {"defense", "lawn"}) {
            Level level = test::sampleLevel(game, 0);
            setAll(level, "waves", "delay", 0);
            const int64_t few = workOf(level);
            setAll(level, "waves", "count", 1000);
            setAll(level, "waves", "interval", 0);
            QVERIFY2(workOf(level) > 5 * few, game);
            QCOMPARE(workOf(level), workOf(level));
        }
    }
};

TW_SUITE(LongGamesTest)
#include "long_games_test.moc"
