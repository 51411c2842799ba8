#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace tw;
using namespace tw::test;

class EditCommandTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out;
        QString problems;
    };
    static Run edit(const Scratch& scratch, const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(scratch.path("."));
        process.setEnvironment({"LC_ALL=C.UTF-8"});
        process.start(PROGRAM_PATH, QStringList("edit") + arguments.split(' '));
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    static QByteArray hp() { return "<properties><property name='hp' value='1'/></properties>"; }
    static QByteArray tileset(const QByteArray& name) {
        return "<tileset name='" + name +
               "' tilewidth='16' tileheight='16' tilecount='4' columns='2'>"
               "<image source='s.png' width='32' height='32'/><tile id='1' type='door'>" +
               hp() + "</tile></tileset>";
    }
    static QByteArray crate() {
        return "<template><tileset firstgid='1' source='s.tsx'/><object type='door' gid='2' width='9' height='9'>" +
               hp() + "</object></template>";
    }
    static QByteArray map() {
        return tmxWith(
            "<!-- hp --><tileset firstgid='1' source='s.tsx'/><layer id='1' locked='1'>" + hp() +
            "<data encoding='csv'>2,1,2147483650,0</data></layer><objectgroup id='2'><object id='1' template='c.tx'/>"
            "<object id='2' type='door' gid='2' width='9' height='9'/></objectgroup>");
    }
    static void putGame(const Scratch& scratch) {
        scratch.put("in/a.tmx", map());
        scratch.put("in/s.tsx", tileset("s"));
        scratch.put("in/c.tx", crate());
        scratch.put("in/App.tsx", "export const App = () => <p/>");
        scratch.put("in/package.json", "{oops");
    }

private slots:
    void renamesInMapsTilesetsAndTemplates() {
        const Scratch scratch;
        putGame(scratch);
        const Run run = edit(scratch, "in --rename-property hp=life --rename-class door=gate");
        QCOMPARE(run.problems, "");
        QVERIFY(run.out.contains("in/a.tmx: properties renamed: 1, classes renamed: 1\n") &&
                run.out.endsWith("3 of 3.\n"));
        for (auto [name, bytes] : {std::pair("in/a.tmx", map()), {"in/s.tsx", tileset("s")}, {"in/c.tx", crate()}})
            QCOMPARE(scratch.bytes(name), bytes.replace("'hp'", "'life'").replace("door", "gate"));
    }

    void saysWhichLinkedFilesWereLeftOut() {
        const Scratch scratch;
        putGame(scratch);
        const Run run = edit(scratch, "in/a.tmx --rename-property hp=life");
        QVERIFY(run.problems.contains("s.tsx") && run.problems.contains("c.tx"));
        QCOMPARE(scratch.bytes("in/s.tsx"), tileset("s"));
    }

    void replacesATileWithItsFlips() {
        const Scratch scratch;
        putGame(scratch);
        QCOMPARE(edit(scratch, "in --replace-tile s:1=s:3").status, 0);
        QCOMPARE(scratch.bytes("in/a.tmx"),
                 map().replace("2,1,2147483650", "4,1,2147483652").replace("gid='2'", "gid='4'"));
        QCOMPARE(scratch.bytes("in/c.tx"), crate().replace("gid='2'", "gid='4'"));
        QVERIFY(edit(scratch, "in --replace-tile s:3=s:4").problems.contains("has no tile 4"));
        scratch.put("in/t.tsx", tileset("t"));
        QCOMPARE(edit(scratch, "in --replace-tile s:3=t:0").status, 0);
        QCOMPARE(rowsOf(scratch.read("in/a.tmx")), "5 1/2147483653 0");
    }

    void aNameThatNothingHasIsAnError() {
        const Scratch scratch;
        putGame(scratch);
        const std::map<QString, QString> cases{{"--replace-tile nosuch:0=s:1", "no tileset here is named “nosuch”"},
                                               {"--replace-tile S:0=s:1", "one is named “s”"},
                                               {"--rename-property ph=x", "a property “ph”"},
                                               {"--rename-class dor=gate", "the class “dor”"}};
        for (const auto& [option, message] : cases) {
            const Run run = edit(scratch, "in --rename-property hp=life " + option);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.problems.contains(message), qPrintable(run.problems));
            QCOMPARE(scratch.bytes("in/a.tmx"), map());
        }
        QCOMPARE(edit(scratch, "in --replace-tile s:2=s:3").status, 0); // A tile that no map uses.
    }

    void setsSettingsAndCellsOfTables() {
        const Scratch scratch;
        const QByteArray level = "{tilewright: 1, game: 'defense', settings: {life: 7 /* few */}}";
        scratch.put("in/a.level.json", level);
        scratch.put("in/b.tmx", tmxWith({}));
        QCOMPARE(edit(scratch, "in --set life=9").status, 0);
        QCOMPARE(scratch.bytes("in/a.level.json"), QByteArray(level).replace('7', '9'));
        QCOMPARE(edit(scratch, "in --set enemies.grunt.life=77").status, 0);
        QCOMPARE(scratch.read("in/a.level.json").findTable(u"enemies")->rows[0]["life"].toInt(), 77);
        const QByteArray before = scratch.bytes("in/a.level.json");
        QVERIFY(edit(scratch, "in --set life=many").problems.contains("a.level.json: life"));
        QVERIFY(edit(scratch, "in --set lfie=1").problems.contains("lfie"));
        QVERIFY(edit(scratch, "in/a.level.json --set enemies.grant.life=1").problems.contains("the rows are grunt"));
        QCOMPARE(scratch.bytes("in/a.level.json"), before);
    }

    void oneFailureOrADryRunChangesNothing() {
        const Scratch scratch;
        putGame(scratch);
        const QJsonDocument report =
            QJsonDocument::fromJson(edit(scratch, "in --rename-property hp=life --dry-run --json").out.toUtf8());
        QCOMPARE(report["changed"], 3);
        for (const QByteArray& bad : {QByteArray("<map"), tmxWith(hp() + hp().replace("hp", "life"))}) {
            scratch.put("in/z.tmx", bad);
            const QStringList names = scratch.names();
            const Run run = edit(scratch, "in --rename-property hp=life");
            QCOMPARE(run.status, 1);
            QVERIFY(run.problems.contains("z.tmx"));
            QCOMPARE(scratch.names(), names);
            QCOMPARE(scratch.bytes("in/a.tmx"), map());
        }
        for (const char* usage : {"in", "in --rename-class a", "in --replace-tile s=t", "--set a=b"})
            QCOMPARE(edit(scratch, usage).status, 2);
    }
};

TW_SUITE(EditCommandTest)
#include "edit_command_test.moc"
