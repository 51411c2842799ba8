#include "model/exports/batch/conversion.h"
#include "model/level/game_level.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

class SideFilesTest : public QObject {
    Q_OBJECT

    static Level keep(const Scratch& scratch) {
        return readLevel(SOURCE_DIR "/docs/examples/files/keep.level.json", scratch.games).level;
    }
    static Level twoLayers(const Scratch& scratch) {
        return scratch.read("in.tmx", tmxWith("<layer name='low'><data encoding='csv'>1,1,1,1</data></layer>"
                                              "<layer name='top'><data encoding='csv'>0,2,0,0</data></layer>"));
    }

private slots:
    void noneReplacesAFileThatIsNotItsOwn() {
        for (const char* name : {"keep.waves.csv", "keep.objects.csv", "keep.settings.csv", "keep-top.csv"}) {
            const Scratch scratch;
            const Level level = name[4] == '-' ? twoLayers(scratch) : keep(scratch);
            scratch.put(QString("out/") + name, "my,own\n");
            QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(level, "out/keep.csv"));
            QCOMPARE(scratch.names("out"), QStringList(name));
            QCOMPARE(scratch.bytes(QString("out/") + name), "my,own\n");
        }
        const Scratch scratch;
        scratch.write(keep(scratch), "keep.csv");
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(keep(scratch), "keep.tsv"));
        QVERIFY(!scratch.read("keep.tsv", "1\t2\n").game);
    }

    void staleOnesGoWithTheNextExport() {
        const Scratch scratch;
        scratch.put("out/a.notes.csv", "1,2\n");
        const auto tanks = scratch.games.find("tanks");
        for (const Level& level : {keep(scratch), newGameLevel(tanks, tanks->size), twoLayers(scratch),
                                   twoLayers(scratch), scratch.read("in.txt", "12\n34\n")}) {
            QStringList written{"a.notes.csv"};
            for (const QString& path : scratch.write(level, "out/a.csv").files)
                written.append(QFileInfo(path).fileName());
            written.sort();
            QCOMPARE(scratch.names("out"), written);
            QCOMPARE(scratch.read("out/a.csv").game, level.game);
            QCOMPARE(levelFilesUnder(scratch.path("out")), (QStringList{"a.csv", "a.notes.csv"}));
        }
    }

    void aWildcardsSideFilesAreNoLevels() {
        const Scratch scratch;
        const QStringList files = scratch.write(keep(scratch), "keep.csv").files;
        const ConversionPlan plan =
            planConversion({.inputs = files, .output = scratch.path("out/"), .format = LevelFormat}, scratch.games);
        QCOMPARE(plan.tasks.size(), 1u);
    }

    void theUnlistedLayersOfTheFirstReleaseAreReplaced() {
        const Scratch scratch;
        const Level level = twoLayers(scratch);
        scratch.put("m.csv", "1,1\n1,1\n");
        for (const char* other : {"1,2,3\n4,5,6\n", "1,2\n", "a,b\n1,2\n"}) {
            scratch.put("m-top.csv", other);
            QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(level, "m.csv"));
        }
        scratch.put("m-top.csv", "7,0\r\n0,0\r\n");
        scratch.write(level, "m.csv");
        QCOMPARE(scratch.bytes("m-top.csv"), "0,2\n0,0\n");

        scratch.put("n-top.csv", "7,0\n0,0\n");
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(level, "n.csv"));
    }

    void anExportOfTheFirstReleaseReadsWholeAndIsReplaced() {
        const Scratch scratch;
        for (const QFileInfo& file : QDir(SOURCE_DIR "/tests/model/formats/grid/csv_0_1").entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), scratch.path(file.fileName())));
        QCOMPARE(differencesOf(keep(scratch), scratch.read("keep.csv")), QStringList());
        QCOMPARE(levelFilesUnder(scratch.path(".")), QStringList("keep.csv"));
        Level changed = keep(scratch);
        changed.name = "城堡";
        QCOMPARE(scratch.through(changed, "keep.csv").name, changed.name);
        QVERIFY(scratch.bytes("keep.settings.csv").startsWith("\xef\xbb\xbf"));
    }
};

TW_SUITE(SideFilesTest)
#include "side_files_test.moc"
