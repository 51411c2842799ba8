#include "model/design/regenerate.h"
#include "model/formats/level_io.h"
#include "model/games/tanks/game.h"
#include "model/sim/timeline.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace tw;

class ReplayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QString& name, const QByteArray& bytes) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 ? file.fileName() : QString();
    }

    struct Ran {
        int status;
        QJsonObject report;
        QString problems;
    };
    static Ran play(const QStringList& arguments) {
        QProcess program;
        program.start(PROGRAM_PATH, QStringList{"play", "--json"} + arguments);
        program.waitForFinished();
        return {program.exitCode(), QJsonDocument::fromJson(program.readAllStandardOutput()).object(),
                QString::fromUtf8(program.readAllStandardError())};
    }

private slots:
    void aSavedReplayEndsAsItsRunDid() {
        for (const QString& game : GameCatalog::builtInIds()) {
            sim::Random random(1, "replay");
            const Level level = test::randomLevel(game, random, false);
            const Playable playable(level);
            const sim::Start start{.seed = 77, .stage = 2, .funds = 900};
            sim::Timeline timeline(playable.start(start), test::randomInputs(playable, random, 900));
            timeline.seek(500);
            timeline.give({.tool = "no such tool"});
            Replay::of(playable, start, timeline.inputs(), timeline.now()).write(m_folder.filePath("run.json"));

            const Ran ran =
                play({fileWith("a.level.json", levelBytes(level)), "--inputs", m_folder.filePath("run.json")});
            QCOMPARE(ran.report, reportOf(timeline.now()));
            QVERIFY2(!ran.problems.contains("has changed"), qPrintable(ran.problems));
        }
    }

    void aNewInputDropsWhatWasRecordedAfterIt() {
        const Playable level(test::sampleLevel("defense", 0));
        sim::Timeline timeline(level.start());
        timeline.seek(400);
        timeline.give({.tool = "gun", .cell = {3, 3}});
        timeline.seek(1000);
        timeline.seek(100);
        QCOMPARE(timeline.end(), 1000);
        timeline.give({.tool = "gun", .cell = {4, 3}});
        QCOMPARE(timeline.end(), 100);
        timeline.seek(1000);

        const auto fresh = level.start();
        sim::playUntil(*fresh, std::vector<sim::Input>{{.tick = 100, .tool = "gun", .cell = {4, 3}}}, 1000);
        QCOMPARE(timeline.now().hash(), fresh->hash());
    }

    void aReplayKnowsWhenItsLevelHasChanged() {
        Level level = test::sampleLevel("lawn", 0);
        const Replay replay = Replay::of(Playable(level), {}, {}, *Playable(level).start());
        level.name = "Only a name";
        QVERIFY(replay.stalenessFor(Playable(level)).isEmpty());
        level.settings.set("sun", 5);
        QVERIFY(replay.stalenessFor(Playable(level)).contains("level has changed"));
    }

    void theHashOfGeneratedLandDoesNotDependOnHowItsStepsAreWritten() {
        const Level level = generatedLevel(GameCatalog().find("factory"), {32, 32}, 5);
        Level respelled = level;
        respelled.generator.steps[0].set("note", "Only a remark");
        QCOMPARE(Playable(respelled).hash(), Playable(level).hash());
        respelled.generator.seed += 1;
        QVERIFY(Playable(respelled).hash() != Playable(level).hash());
    }

    void inputsReadAsPeopleSaveThem() {
        const QString path =
            fileWith("in.json", "\xEF\xBB\xBF[\r\n{\"tick\": 9, \"do\": \"fire\"},\r\n"
                                "{\"tick\": 2, \"do\": \"Steer \", \"facing\": \"LEFT\", \"player\": 2}]\r\n");
        const std::vector<sim::Input> wanted{
            {.tick = 2, .action = sim::tanks::Steer, .facing = sim::Direction::Left, .player = 2},
            {.tick = 9, .action = sim::tanks::Fire}};
        QVERIFY(Replay::read(path, Playable(test::sampleLevel("tanks", 0))).inputs == wanted);
    }

    void badInputsNameTheirLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("action") << QByteArray("[\n{\"tick\": 0, \"do\": \"dance\"}]") << "dance";
        QTest::newRow("tick") << QByteArray("[\n{\"tick\": -1, \"do\": \"stop\"}]") << "tick";
        QTest::newRow("cell") << QByteArray("[\n{\"tick\": 0, \"do\": \"sell\", \"x\": 1}]") << "y";
        QTest::newRow("program") << QByteArray("[\n{\"tick\": 0, \"do\": \"run\", \"program\": \"D X\"}]")
                                 << "character 3";
        QTest::newRow("game") << QByteArray("{\"replay\": 1, \"ticks\": 1,\n\"game\": \"lawn\"}") << "lawn";
        QTest::newRow("format") << QByteArray("{\n\"replay\": 2}") << "format 2";
    }
    void badInputsNameTheirLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        const Ran ran = play({":/games/dig/samples/shallows.level.json", "--inputs", fileWith("bad.json", text)});
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.problems.contains("bad.json:2: ") && ran.problems.contains(words), qPrintable(ran.problems));
    }

    void theCommandRecordsRefusesAndExplains() {
        const QString level = fileWith("d.level.json", levelBytes(test::sampleLevel("dig", 0)));
        const Ran first =
            play({level, "--program", "U U U; D", "--ticks", "90", "--record", m_folder.filePath("r.json")});
        QCOMPARE(first.status, 0);
        QCOMPARE(first.report["stats"]["refused"], 1);
        QVERIFY2(first.problems.contains("Not enough blocks"), qPrintable(first.problems));
        QCOMPARE(play({level, "--inputs", m_folder.filePath("r.json")}).report, first.report);
        QCOMPARE(play({level, "--program", "3(D"}).status, 2);
        QCOMPARE(play({level, "--record", level}).status, 2);

        const Ran blocked = play({fileWith("e.level.json", R"({"tilewright": 1, "game": "dig"})")});
        QCOMPARE(blocked.status, 1);
        QVERIFY2(blocked.problems.contains("no diver"), qPrintable(blocked.problems));
    }
};

TW_SUITE(ReplayTest)
#include "replay_test.moc"
