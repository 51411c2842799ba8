#include "model/edit/tables/table_text.h"
#include "model/level/file_error.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace tw;

class TablesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static const TableType& typeOf(const Level& level, const char* id) { return *findById(level.game->tables, id); }

    QString written(const QString& name, const QByteArray& bytes) const {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    }

    /// The exit status, and all that was printed.
    std::pair<int, QByteArray> tilewright(const QString& arguments) const {
        QProcess program;
        program.setWorkingDirectory(m_folder.path());
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(PROGRAM_PATH, arguments.split(' '));
        program.waitForFinished();
        return {program.exitCode(), program.readAll()};
    }

private slots:
    void aRenamedToolKeepsItsBehaviourAndItsPlacedThings() {
        Level level =
            test::drawnLevel("defense", "=== ...",
                             R"({type: "spawn", x: 0, y: 0}, {type: "base", x: 2, y: 0}, {type: "gun", x: 1, y: 1})");
        const Level before = level;
        const auto placed = [&level] { return level.findLayer(ThingsLayer, LayerKind::Objects)->objects.find({3}); };
        setTableCells(level, typeOf(level, "tools"), {{0, "tool", "sniper"}});
        QCOMPARE(placed()->type, "sniper");
        QCOMPARE(level.findTable("tools")->rows[0]["like"], Value("gun"));
        QVERIFY(problemsOf(level).empty());
        Level renamed = level;
        setTableCells(level, typeOf(level, "tools"), {{0, "tool", "gun"}});
        QVERIFY(level == before);

        QCOMPARE(countUses(level, typeOf(level, "tools"), {0}), 0);
        level = renamed;
        QCOMPARE(countUses(level, typeOf(level, "tools"), {0}), 1);
        removeRows(level, typeOf(level, "tools"), {0});
        QVERIFY(!placed());
    }

    void rowsPastedBackInAnotherOrderRenameNothing() {
        Level level = test::sampleLevel("defense", 2);
        const Level before = level;
        const TableType& enemies = typeOf(level, "enemies");
        QStringList lines =
            textOfCells(level, enemies, {0, 0, int(enemies.columns.size()), 3}).split('\n', Qt::SkipEmptyParts);
        std::ranges::reverse(lines);
        setTableCells(level, enemies, pastedCells(level, enemies, lines.join('\n'), {0, 0}));
        QCOMPARE(level.findTable("enemies")->rows[0], before.findTable("enemies")->rows[2]);
        QCOMPARE(level.findTable("waves")->rows, before.findTable("waves")->rows);
    }

    void textStaysTextOnTheWayOutAndBack() {
        Level level = test::sampleLevel("defense", 0);
        const TableType& enemies = typeOf(level, "enemies");
        const QStringList names{"=cmd|' /C calc'!A0", "+1", "@home", "-x", "say \"hi\", 坦克", "007", "two\nlines"};
        for (int row = 0; const QString& name : names)
            setTableCells(level, enemies, {{3 + row++, "enemy", name}});
        const QList<Properties> rows = level.findTable("enemies")->rows;
        exportTable(level, enemies, m_folder.filePath("enemies.csv"));
        QFile file(m_folder.filePath("enemies.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString copied = textOfCells(level, enemies, {0, 0, int(enemies.columns.size()), int(rows.size())});
        for (const QString& text : {QString::fromUtf8(file.readAll()), copied})
            QVERIFY(!text.contains(QRegularExpression("(^|[\\n,\\t])\"?[=+@-]")));
        QCOMPARE(importTable(level, enemies, file.fileName()), rows);
        Level other = test::sampleLevel("defense", 0);
        setTableCells(other, enemies, pastedCells(other, enemies, copied, {0, 0}));
        QCOMPARE(other.findTable("enemies")->rows, rows);
    }

    void importsFilesAsPeopleSaveThem() {
        const Level level = test::sampleLevel("defense", 0);
        const TableType& waves = typeOf(level, "waves");
        const QList<Properties> clean =
            importTable(level, waves, written("clean.csv", "wave,enemy,count,delay\n1,grunt,3,1.5\n2,brute,1,0\n"));
        QCOMPARE(clean[0]["delay"], Value(1.5));
        QCOMPARE(
            importTable(level, waves,
                        written("excel.csv",
                                "\xef\xbb\xbfMy waves;;;\r\n\r\nEnemy;Wave;COUNT;Delay\r\nGrunt;1;3;1,5\r\n;;;\r\n "
                                "brute ;2;1;0\r\n")),
            clean);
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 importTable(level, waves, written("typo.csv", "wave,enemy,cuont\n1,grunt,3\n")));
        QVERIFY_THROWS_EXCEPTION(FileError, importTable(level, waves, written("german.csv", "wave;count\n1;4.000\n")));
        const QString remarked =
            written("remarks.csv", "wave,enemy,count,delay,interval,lane,Remarks\n1,grunt,3,0,1,1,easy\n");
        QCOMPARE(importTable(level, waves, remarked)[0]["Remarks"], Value("easy"));
        QVERIFY_THROWS_EXCEPTION(FileError, importTable(level, waves, written("empty.csv", "")));
    }

    void takesWhatIsTypedInChinese() {
        const Level level = test::sampleLevel("defense", 0);
        TableType waves = typeOf(level, "waves");
        std::ranges::find(waves.columns, "enemy", &Field::id)->valueLabels = {{"grunt", "小兵"}};
        const Properties row = importTable(level, waves, written("zh.csv", "wave,enemy,delay\n２,小兵,１．５\n"))[0];
        QVERIFY(row["wave"] == Value(2) && row["enemy"] == Value("grunt") && row["delay"] == Value(1.5));
        QCOMPARE(pastedCells(level, waves, "小兵", {1, 0})[0].value, Value("grunt"));
    }

    void mergedCellsAndThousandsAreWhatTheSheetShowsOrAFailure() {
        const Level level = test::sampleLevel("defense", 0);
        const TableType& waves = typeOf(level, "waves");
        QCOMPARE(
            importTable(level, waves, written("a.csv", "wave,enemy,count\n1,brute,4\n,runner,2\n2,,5\n,brute,1\n")),
            importTable(level, waves,
                        written("b.csv", "wave,enemy,count\n1,brute,4\n1,runner,2\n2,runner,5\n2,brute,1\n")));
        for (const char* bytes : {"wave,enemy,count\n1,grunt,44\n2,grunt,\n", "wave;count\n1;4\n1;1,000\n"}) {
            written("c.csv", bytes);
            const auto [status, output] = tilewright("new defense -o c.level.json --table waves=c.csv");
            QVERIFY2(status == 1 && output.startsWith("c.csv:3: "), output);
        }
    }

    void labelsOfEveryLanguageAndEncodingAreRead() {
        const Level level = test::sampleLevel("defense", 0);
        const TableType& waves = typeOf(level, "waves");
        const QList<Properties> clean = importTable(level, waves, written("a.csv", "wave,enemy,count\n2,grunt,4\n"));
        for (const char* bytes : {"波次,敌人,数量\n2,小兵,4\n", "波次,敵人,數量\n2,小兵,4\n"})
            QCOMPARE(importTable(level, waves, written("zh.csv", bytes)), clean);
        QCOMPARE(importTable(level, waves, written("gbk.csv", "wave,enemy,count\n2,\xd0\xa1\xb1\xf8,4\n"), "GBK"),
                 clean);
        QVERIFY(tilewright("new defense -o g.level.json --table waves=gbk.csv").second.contains("--text-encoding"));
        QCOMPARE(tilewright("new defense -o g.level.json --table waves=gbk.csv --text-encoding gbk").first, 0);
        QCOMPARE(tilewright("new defense -o g.level.json --text-encoding morse").first, 2);
        QCOMPARE(importTable(level, typeOf(level, "enemies"), written("like.csv", "敌人,原型\nogre,小兵\n"))[0]["like"],
                 Value("grunt"));
    }

    void newRefusesAMapThatCouldNotBePlayed() {
        const auto [status, output] = tilewright("new dig -o huge.level.json --size 8192x8192");
        QVERIFY2(status == 1 && output.contains("at most 1024 cells a side"), output);
    }

    void newMakesALevelThatPassesCheckAndPlays() {
        written("waves.csv", "wave,enemy,count\n1,runner,2\n");
        QCOMPARE(tilewright(
                     "new defense -o made/a.level.json --seed 7 --size 30x12 --set money=999 --table waves=waves.csv"),
                 std::pair(0, QByteArray()));
        const Level level = test::levelAt(m_folder.filePath("made/a.level.json"));
        QCOMPARE(level.geometry.size, QSize(30, 12));
        QCOMPARE(level.generator.seed, 7);
        QCOMPARE(level.settings["money"], Value(999));
        QCOMPARE(tilewright("check made").first, 0);
        QCOMPARE(QJsonDocument::fromJson(tilewright("play made/a.level.json --json").second)["stats"]["life"].toInt(),
                 90);
        for (const char* wrong : {"new chess -o b.level.json", "new dig -o b.level.json --set targetOre=-1",
                                  "new dig -o b.level.json --size 5", "new dig"})
            QCOMPARE(tilewright(wrong).first, 2);
        QVERIFY(!QFile::exists(m_folder.filePath("b.level.json")));
    }

    void checkGivesEachProblemItsPlace() {
        written("bad.level.json",
                R"({"tilewright": 1, "game": "lawn", "tables": {"waves": [{"wave": 1}, {"wave": 2, "lane": 9}]}})");
        const auto [status, output] = tilewright("check bad.level.json nowhere.tmx --json");
        QCOMPARE(status, 1);
        const QJsonArray problems = QJsonDocument::fromJson(output)["problems"].toArray();
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0]["table"], "waves");
        QCOMPARE(problems[0]["row"], 2);
        QCOMPARE(problems[0]["column"], "lane");
        QCOMPARE(problems[1]["file"], "nowhere.tmx");
        QVERIFY(tilewright("check bad.level.json").second.startsWith("error: bad.level.json: Waves, row 2: "));
    }
};

TW_SUITE(TablesTest)
#include "tables_test.moc"
