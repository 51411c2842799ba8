#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace tw;
using namespace tw::test;

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheFileTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& bytes, const QString& start, const char* cause) {
            QTest::newRow(qPrintable(start + ' ' + cause)) << bytes << start << cause;
        };
        const QByteArray dig = "{'tilewright': 1, 'game': 'dig', 'width': 2, 'height': 2,\n";
        row("", "a.tmx:1:", "empty");
        row("{'tilewright': 2}", "a.level.json:1:", "format 2");
        row("{'tilewright': 1,\n'game': 'chess'}", "a.level.json:2:", "“chess”");
        row("{'tilewright': 1\n'game': 'dig'}", "a.level.json:2:", "expected “,”");
        row(dig + "'layers': [{'rows': ['..',\n'...']}]}", "a.level.json:3:", "has 3 cells");
        row(dig + "'layers': [{'rows': ['..']}]}", "a.level.json:2:", "1 rows");
        row(dig + "'layers': [{'rows': ['..',\n'.?']}]}", "a.level.json:3:", "“?” at x = 1");
        row(dig + "'layers': [{'legend': {'r': 'rok'}, 'rows': ['..', 'r.']}]}", "a.level.json:2:", "“rok”");
        row(dig + "'layers': [{'objects': [\n{'type': 'ore', 'x': 'left'}]}]}",
            "a.level.json:3:", "“x” must be a number");
        row(dig + "'tables': {'tools': {}}}", "a.level.json:2:", "must be a list");
        row(dig + "'width': 3}", "a.level.json:2:", "twice");
        row(tmxWith("<layer>\n<data encoding='csv'>1,2,\n3,x</data></layer>"), "a.tmx:5:", "“x”");
        row(tmxWith("<layer><data encoding='csv'>1,2,3,4294967296</data></layer>"), "a.tmx:3:", "4294967296");
        row(tmxWith("<layer><data encoding='csv'>1,2,3</data></layer>"), "a.tmx:3:", "3 cells");
        row(tmxWith("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"), "a.tmx:3:", "damaged");
        row(tmxWith("<layer><data encoding='base64' compression='lz4'>AAAA</data></layer>"), "a.tmx:3:", "“lz4”");
        row(tmxWith("<layer>"), "a.tmx:4:", "</map> closes another element");
        row(tmxWith({}, "orientation='round'"), "a.tmx:2:", "“round”");
        row("<!DOCTYPE m [<!ENTITY a 'b'>]>\n<map class='&a;'/>", "a.tmx:1:", "entity");
        row("1,2\n3\n", "a.csv:2:", "1 cells");
        row("let level = [\n[1, 2],\n[3, run()]];", "a.js:3:", "never run");
        row("{'name': 'package'}", "a.json:", "no level");

        const QByteArray huge = "<map width='1000000' height='1000000'/>";
        row(huge, "a.tmx:1:", "too large");
        row("<map width='16000' height='16000'><layer/>\n<layer/></map>", "a.tmx:2:", "too large");
        row(tmxWith("<layer><data encoding='csv'><chunk x='900000000' width='1' height='1'>1</chunk></data></layer>"),
            "a.tmx:3:", "too far");
        row(QByteArray(100'000, '['), "a.json:1:", "nested");
        row(QByteArray("<group>").repeated(100'000), "a.tmx:1:", "ends before");
        row(QByteArray("<a>").repeated(100'000) + QByteArray("</a>").repeated(100'000), "a.tmx:1:", "nested");
        const QByteArray bomb = qCompress(QByteArray(20'000'000, 0)).sliced(4).toBase64();
        row(tmxWith("<layer><data encoding='base64' compression='zlib'>" + bomb + "</data></layer>"),
            "a.tmx:3:", "not 2 x 2");
    }
    void namesTheFileTheLineAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, start);
        QFETCH(QString, cause);
        const QString fault = Scratch().faultOf(start.section(':', 0, 0), bytes);
        QVERIFY2(fault.startsWith(start) && fault.contains(cause), qPrintable(fault));
    }

    void aWrongValueIsKeptForTheEditorToMark() {
        const Scratch scratch;
        const Level level = scratch.read(
            "a.level.json", "{'tilewright': 1, 'game': 'tanks', 'settings': {'lives': 'many', 'maxAlive': -1}}");
        for (const char* name : {"b.level.json", "b.tmx", "b.csv"}) {
            QCOMPARE(scratch.through(level, name).settings["lives"], Value("many"));
            QCOMPARE(scratch.through(level, name).settings["maxAlive"], Value(-1));
        }
    }

    void aVastMapIsSavedInChunksAndNotExported() {
        const Scratch scratch;
        Level level =
            scratch.read("a.level.json", "{'tilewright': 1, 'width': 16000, 'height': 16000, 'layers': [{}, {}]}");
        level.layers[1].cells.set({15999, 3}, {7});
        QVERIFY(scratch.through(level, "b.level.json") == level);
        QVERIFY(scratch.bytes("b.level.json").size() < 10'000);
        QVERIFY(!canSaveAs(level, TmxFormat));
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(level, "b.tmx"));
    }

    void linksThatLeadBackToThemselvesEnd() {
        const Scratch scratch;
        scratch.put("t.tx", "<template><object name='loop' template='t.tx'/></template>");
        QCOMPARE(
            firstObjectOf(scratch.read("a.tmx", tmxWith("<objectgroup><object template='t.tx'/></objectgroup>"))).name,
            "loop");
    }

    void everyCutOfAFileIsReadOrRefused() {
        const Scratch scratch;
        int refused = 0;
        for (const char* name : {"a.tmx", "a.tmj", "a.level.json", "a.ldtk"}) {
            scratch.write(randomMap(3, scratch), name);
            const QByteArray bytes = scratch.bytes(name);
            for (qsizetype length = 0; length < bytes.size() - 2; length += bytes.size() / 100)
                refused += scratch.faultOf(name, bytes.first(length)).isEmpty() ? -1000 : 1;
        }
        QVERIFY(refused >= 400);
    }

    /// Each file there once crashed the fuzzer's build, or came back changed.
    void whatFuzzingFoundIsReadOrRefused() {
        const Scratch scratch;
        int count = 0;
        for (QDirIterator walk(SOURCE_DIR "/tests/fuzz/found", QDir::Files); walk.hasNext(); ++count) {
            try {
                const Level level = readLevel(walk.next(), scratch.games).level;
                QCOMPARE(differencesOf(level, levelFromBytes(levelBytes(level), scratch.games)), QStringList());
            } catch (const FileError& error) {
                QVERIFY2(error.text().contains(walk.fileName()), qPrintable(error.text()));
            }
        }
        QVERIFY(count > 0);
    }

    void aSaveOfSeveralFilesChangesAllOrNone() {
        const Scratch scratch;
        scratch.write(randomGameLevel(1, scratch.games.find("tanks")), "a.csv");
        QVERIFY(QFile::remove(scratch.path("a.objects.csv")) && QDir().mkdir(scratch.path("a.objects.csv")));
        const QStringList names = scratch.names();
        const QByteArray cells = scratch.bytes("a.csv"), settings = scratch.bytes("a.settings.csv");
        try {
            scratch.write(randomGameLevel(2, scratch.games.find("tanks")), "a.csv");
            QFAIL("The save went through.");
        } catch (const FileError& error) {
            QVERIFY2(error.text().endsWith("a.objects.csv: cannot be written: it is a folder"),
                     qPrintable(error.text()));
        }
        QCOMPARE(scratch.names(), names);
        QCOMPARE(scratch.bytes("a.csv"), cells);
        QCOMPARE(scratch.bytes("a.settings.csv"), settings);
    }

    void filesAlreadyInPlaceAreTakenBackWhenALaterOneFails() {
        const Scratch scratch;
        scratch.put("old", "before");
        {
            formats::FileSet files({});
            for (const char* name : {"old", "new", "last"})
                files.add(scratch.path(name), [](formats::Output& out) { out << "after"; });
            scratch.put("last/in-the-way", {});
            QVERIFY_THROWS_EXCEPTION(FileError, files.commit());
        }
        QCOMPARE(scratch.names(), (QStringList{"last/in-the-way", "old"}));
        QCOMPARE(scratch.bytes("old"), "before");
    }
};

TW_SUITE(BadInputTest)
#include "bad_input_test.moc"
