#include "model/exports/batch/watch.h"
#include "model/formats/tiled/linked_files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include "model/formats/tiled/tiled_io.h"
#include <csignal>

using namespace tw;
using namespace tw::test;

class ConversionTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out, problems;
    };
    static Run run(const Scratch& scratch, const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(scratch.path("."));
        process.setEnvironment({"LC_ALL=C.UTF-8"});
        process.start(PROGRAM_PATH, arguments.split(' '));
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void aFolderKeepsItsStructureAndCarriesOnPastABadFile() {
        const Scratch scratch;
        scratch.put("in/a.tmx", tmxWith({}));
        scratch.put("in/bad.tmx", "<map");
        scratch.put("in/deep/many.js", "var levels = {cave: [[1]], lake: [[2]]}");
        scratch.put("in/package.json", "{}");
        scratch.put("in/a.txt", "rules.tmx\n");
        scratch.put("in/README.txt",
                    "These are the levels of the game.\nOpen one, and quickly press F5 (or just click Play)!\n");
        for (int time = 0; time < 2; ++time) {
            const Run done = run(scratch, "convert in -o in/out/ --to tmj");
            QCOMPARE(done.status, 1);
            QCOMPARE(done.out, "2 converted, 1 failed, 3 skipped (no level)\n");
            QVERIFY2(done.problems.startsWith("in/bad.tmx:1: "), qPrintable(done.problems));
            QCOMPARE(scratch.names("in/out").filter(".tmj"),
                     (QStringList{"a.tmj", "deep/many-cave.tmj", "deep/many-lake.tmj"}));
        }
    }

    void clashesAreRefusedBeforeAnythingIsWritten() {
        const Scratch scratch;
        for (const char* name : {"a.tmx", "x/a.tmx", "first.tmx", "many-2.tmx"})
            scratch.put(name, tmxWith({}));
        scratch.put("many.js", "var levels = [[[1]], [[2]]]");
        QVERIFY(QFile::link(scratch.path("a.tmx"), scratch.path("link.tmx")));
        const QStringList names = scratch.names();
        for (const char* arguments :
             {"first.tmx a.tmx x/a.tmx -o out/ --to tmj", "first.tmx many.js many-2.tmx -o out/ --to tmj",
              "a.tmx -o x/../a.tmx", "a.tmx -o link.tmx", "many.js many-2.tmx -o ./ --to tmx",
              "a.tmx first.tmx -o one.tmj", "a.tmx -o out/", "a.tmx -o b.what", "a.tmx -o b --to ogmo",
              "a.tmx -o b.tmx --encoding rar", "a.tmx -o b.csv --legend 1"}) {
            QVERIFY2(run(scratch, QString("convert ") + arguments).status == 2, arguments);
            QCOMPARE(scratch.names(), names);
        }
    }

    void aTilesetThatAMapUsesIsNotOverwritten() {
        const Scratch scratch;
        const QByteArray tileset = "{'type': 'tileset'}";
        scratch.put("a.json", tileset);
        scratch.put("a.tmx", tmxWith("<tileset firstgid='1' source='a.json'/>"));
        QCOMPARE(run(scratch, "convert a.tmx -o a.json").status, 1);
        QCOMPARE(scratch.bytes("a.json"), tileset);
    }

    void noPictureReplacesAnImageThatItIsDrawnWith() {
        const Scratch scratch;
        scratch.putImage("a.png", {8, 8});
        const QByteArray image = scratch.bytes("a.png");
        scratch.put("a.tmx", tmxWith("<imagelayer><image source='a.png'/></imagelayer>"));
        for (const char* command : {"convert a.tmx -o a.png", "convert . -o ./ --to png", "render a.tmx -o a.png",
                                    "diff a.tmx a.tmx -o a.png"}) {
            QVERIFY2(run(scratch, command).problems.contains("own images"), command);
            QCOMPARE(scratch.bytes("a.png"), image);
        }
    }

    void norOneThatAnotherLevelOfTheBatchIsDrawnWith() {
        const Scratch scratch;
        scratch.putImage("a.png", {8, 8});
        const QByteArray image = scratch.bytes("a.png");
        scratch.put("a.tmx", tmxWith(""));
        scratch.put("b.tmx", tmxWith("<imagelayer><image source='a.png'/></imagelayer>"));
        QVERIFY(run(scratch, "convert . -o ./ --to png --jobs 1").problems.contains("never overwritten"));
        QCOMPARE(scratch.bytes("a.png"), image);
        QVERIFY(scratch.names().contains("b.png"));
    }

    void aDamagedImageIsToldFromAMissingOne() {
        const Scratch scratch;
        scratch.put("a.tmx", tmxWith("<imagelayer><image source='a.png' width='8' height='8'/></imagelayer>"));
        QVERIFY(run(scratch, "render a.tmx -o b.png").problems.contains("cannot be drawn without"));
        scratch.put("a.png", "not a picture");
        QVERIFY(run(scratch, "render a.tmx -o b.png").problems.contains("a.png cannot be read: it is damaged"));
    }

    void newNamesTheLeastSizeForAMapThatIsTooSmall() {
        const Scratch scratch;
        for (const QString size : {"8x8", "13x13", "19x19"})
            QCOMPARE(run(scratch, "new tanks -o a.level.json --size " + size).problems, QString());
        for (const QString game : {"defense", "dig", "tanks"}) {
            const Run tiny = run(scratch, "new " + game + " -o a.level.json --size 1x1");
            QCOMPARE(tiny.status, 1);
            const QString least = tiny.problems.section(' ', -1).section('.', 0, 0);
            QCOMPARE(run(scratch, "new " + game + " -o a.level.json --size " + least).problems, QString());
        }
    }

    void manyInputsMakeABundle() {
        const Scratch scratch;
        scratch.put("a.csv", "2,0\n");
        scratch.put("b.txt", "@~\n");
        for (const QString name : {"all.js", "all.ldtk"}) {
            QCOMPARE(run(scratch, "convert a.csv b.txt --game tanks --cells-per-code 1 -o " + name).status, 0);
            QCOMPARE(readLevels(scratch.path(name), scratch.games).size(), 2u);
        }
    }

    void reportsWhatWasLeftOutAndStrictMakesItFail() {
        const Scratch scratch;
        scratch.put("a.tmx", tmxWith("<layer/><objectgroup><object/></objectgroup>"));
        const Run lax = run(scratch, "convert a.tmx -o a.csv --json");
        QCOMPARE(lax.status, 0);
        QCOMPARE(QJsonDocument::fromJson(lax.out.toUtf8())["files"][0]["leftOut"].toArray(), QJsonArray{"objects (1)"});
        QCOMPARE(run(scratch, "convert a.tmx -o b.csv --strict").status, 1);
        QCOMPARE(scratch.names(), (QStringList{"a.csv", "a.tmx"}));
    }

    void theEncodingIsKeptUnlessAnotherIsAskedFor() {
        const Scratch scratch;
        scratch.put("a.tmx", tmxWith("<layer><data encoding='csv'>1,2,3,4</data></layer>"));
        QCOMPARE(run(scratch, "convert a.tmx -o b.tmj --encoding zstd").status, 0);
        QCOMPARE(run(scratch, "convert b.tmj -o c.tmx").status, 0);
        QVERIFY(scratch.bytes("c.tmx").contains("compression=\"zstd\""));
        QCOMPARE(run(scratch, "diff a.tmx c.tmx").status, 0);
    }

    void everyFormatIsWrittenTheSameTwiceWithNoDisplay() {
        const Scratch scratch;
        scratch.write(randomGameLevel(1, scratch.games.find("tanks")), "a.level.json");
        for (const Format format : allFormats()) {
            QVERIFY(run(scratch, "formats").out.contains(format->label()));
            for (const QString folder : {"one/", "two/"})
                QCOMPARE(run(scratch, "convert a.level.json -o " + folder + " --to " + format->id).status,
                         format->canWrite() ? 0 : 2);
        }
        QVERIFY(scratch.names("one").size() > 11);
        for (const QString& name : scratch.names("one"))
            QVERIFY2(scratch.bytes("one/" + name) == scratch.bytes("two/" + name), qPrintable(name));
    }

    void diffExitsWithOneAndCanDraw() {
        const Scratch scratch;
        scratch.put("a.level.json", "{'tilewright': 1, 'game': 'dig', 'layers': [{'name': 'terrain', 'legend': {'r': "
                                    "'rock'}, 'rows': ['r.']}]}");
        scratch.put("b.csv", "1,1\n");
        const Run done = run(scratch, "diff a.level.json b.csv -o d.png");
        QCOMPARE(done.status, 1);
        QCOMPARE(done.out, "~ terrain (1, 0): empty → rock\n");
        QVERIFY(!QImage(scratch.path("d.png")).isNull());
    }

    void mapsShareOneReadingOfATileset() {
        const Scratch scratch;
        scratch.put("s.tsx", "<tileset/>");
        LinkedFiles linked;
        const QByteArray map = tmxWith("<tileset firstgid='1' source='s.tsx'/>");
        QCOMPARE(scratch.read("a.tmx", map, {.linked = &linked}).tilesets[0].tileset,
                 scratch.read("b.tmx", map, {.linked = &linked}).tilesets[0].tileset);
    }

    void cancellingLeavesNoPartOfAFile() {
        const Scratch scratch;
        for (const char* name : {"in/a.tmx", "in/b.tmx", "in/c.tmx"})
            scratch.put(name, tmxWith({}));
        std::atomic<bool> cancelled = false;
        ConversionRequest request{
            .inputs = {scratch.path("in")}, .output = scratch.path("out/"), .format = TmjFormat, .jobs = 1};
        request.write.files.cancelled = &cancelled;
        const auto results = convert(planConversion(request, scratch.games), scratch.games,
                                     [&](size_t, const ConversionResult&) { cancelled = true; });
        QCOMPARE(summaryOf(results), "1 converted, 2 cancelled");
        QVERIFY_THROWS_EXCEPTION(formats::Cancelled,
                                 scratch.write(scratch.read("in/b.tmx"), "out/b.tmj", request.write));
        QCOMPARE(scratch.names("out"), QStringList("a.tmj"));
    }

    void watchingConvertsWhatChanged() {
        const Scratch scratch;
        scratch.put("s.tsx", "<tileset name='old'/>");
        scratch.put("in/a.tmx", tmxWith("<tileset firstgid='1' source='../s.tsx'/>"));
        scratch.put("in/b.tmx", tmxWith({}));
        ConversionWatch watch({.inputs = {scratch.path("in")}, .output = scratch.path("out/"), .format = LuaFormat},
                              scratch.games);
        const auto converted = [&watch] {
            QStringList names;
            for (const ConversionResult& result : watch.convertChanged())
                names.append(stemOf(result.input));
            return names.join(' ');
        };
        QCOMPARE(converted(), "a b");
        QCOMPARE(converted(), "");
        scratch.put("in/b.tmx", tmxWith("<layer/>"));
        scratch.put("in/c.tmx", tmxWith({}));
        QCOMPARE(converted(), "b c");
        scratch.put("s.tsx", "<tileset name='renamed'/>");
        QCOMPARE(converted(), "a");
        QVERIFY(scratch.bytes("out/a.lua").contains("renamed"));
    }

    void theWatchingCommandHearsOfEachKindOfChange() {
        const Scratch scratch;
        scratch.put("s.tsx", "<tileset name='old'/>");
        scratch.put("in/a.tmx", tmxWith("<tileset firstgid='1' source='../s.tsx'/>"));
        QProcess program;
        program.start(PROGRAM_PATH,
                      {"convert", scratch.path("in"), "-o", scratch.path("out/"), "--to", "lua", "--watch"});
        QTRY_VERIFY(scratch.bytes("out/a.lua").contains("old"));
        scratch.put("s.tsx", "<tileset name='renamed'/>");
        QTRY_VERIFY(scratch.bytes("out/a.lua").contains("renamed"));
        scratch.put("in/new/deep/b.tmx", tmxWith({}));
        QTRY_VERIFY(QFile::exists(scratch.path("out/new/deep/b.lua")));
        QFile::remove(scratch.path("in/new/deep/b.tmx"));
        QTRY_VERIFY(!QFile::exists(scratch.path("out/new/deep/b.lua")));
        program.terminate();
        QVERIFY(program.waitForFinished());
    }

    void aWatchedOutputEqualsAFreshOne() {
        const Scratch scratch;
        const QByteArray map = tmxWith("<imagelayer><image source='../back.png'/></imagelayer>");
        scratch.putImage("back.png", {8, 8});
        scratch.put("in/a.tmx", map);
        scratch.put("in/b.tmx", map);
        for (const auto& [output, format] :
             {std::pair<const char*, Format>("in/", TmjFormat), {"in/all.ldtk", LdtkFormat}, {"out/", SvgFormat}}) {
            const ConversionRequest request{{scratch.path("in")}, scratch.path(output), format};
            const auto made = [&scratch](bool removes) {
                QMap<QString, QByteArray> files;
                for (const QString& name : scratch.names()) {
                    if (name.endsWith(u".tmx") || name == u"back.png")
                        continue;
                    files.insert(name, scratch.bytes(name));
                    if (removes)
                        QFile::remove(scratch.path(name));
                }
                return files;
            };
            const std::vector<std::function<void()>> changes{[&] { scratch.put("in/a.tmx", map + '\n'); },
                                                             [&] {
                                                                 scratch.putImage("back.png", {30, 30});
                                                             },
                                                             [&] { QFile::remove(scratch.path("in/b.tmx")); },
                                                             [&] { made(true); },
                                                             [&] {
                                                                 QDir(scratch.path("in")).removeRecursively();
                                                                 scratch.put("in/a.tmx", map);
                                                                 scratch.put("in/b.tmx", map);
                                                                 scratch.putImage("back.png", {8, 8});
                                                             }};
            for (const auto& change : changes) {
                made(true);
                ConversionWatch watch(request, scratch.games);
                watch.convertChanged();
                change();
                watch.convertChanged();
                const auto watched = made(true);
                convert(planConversion(request, scratch.games), scratch.games);
                QVERIFY(!watched.isEmpty());
                QCOMPARE(watched, made(true));
            }
        }
    }

    void levelsComeInNaturalOrder() {
        const Scratch scratch;
        QStringList names;
        for (int number = 1; number <= 12; ++number) {
            names.append(QString("level%1.csv").arg(number));
            scratch.put("in/" + names.last(), QByteArray::number(number) + ",0\n");
        }
        QCOMPARE(levelFilesUnder(scratch.path("in")), names);
        QCOMPARE(run(scratch, "convert in -o walk.js").status, 0);
        QCOMPARE(run(scratch, "convert in/" + scratch.names("in").join(" in/") + " -o wildcard.js").status, 0);
        QCOMPARE(rowsOf(readLevels(scratch.path("walk.js"), scratch.games).at(1).level), "2 0");
        QCOMPARE(scratch.bytes("wildcard.js"), scratch.bytes("walk.js"));
        QCOMPARE(run(scratch, "convert in/level10.csv in/level2.csv -o typed.js").status, 0);
        QCOMPARE(rowsOf(scratch.read("typed.js")), "10 0");
    }

    void linksLeadToTheConvertedFiles() {
        const Scratch scratch;
        const QByteArray link = "<property name='to' type='file' value='deep/b.tmx'/>";
        const QByteArray nested = "<properties><property name='door' type='class'><properties>" + link +
                                  "</properties></property></properties>";
        scratch.put("in/a.tmx",
                    tmxWith("<properties>" + link + "<property name='talk' type='file' value='talk.json'/>" +
                            "<property name='all' type='list'><item type='file' value='deep/b.tmx'/></property>" +
                            "</properties><objectgroup><object id='1'>" + nested + "</object></objectgroup>"));
        scratch.put("in/deep/b.tmx", tmxWith({}));
        scratch.put("in/talk.json", "{}");
        QCOMPARE(run(scratch, "convert in -o out/ --to tmj").status, 0);
        const Level level = scratch.read("out/a.tmj");
        const QString converted = scratch.path("out/deep/b.tmj");
        QCOMPARE(level.properties["to"].toText(), converted);
        QCOMPARE(level.properties["all"].items().at(0).toText(), converted);
        QCOMPARE(level.properties["talk"].toText(), scratch.path("in/talk.json"));
        QCOMPARE(run(scratch, "convert in -o same/ --to tmx").status, 0);
        QCOMPARE(firstObjectOf(scratch.read("same/a.tmx")).properties["door"].members()["to"].toText(),
                 scratch.path("same/deep/b.tmx"));
    }

    void theReportNamesSideFiles() {
        const Scratch scratch;
        QVERIFY(run(scratch, "new lawn -o a.csv").problems.contains("a.waves.csv"));
        QVERIFY(run(scratch, "convert a.csv -o b.csv").out.contains("\nb.waves.csv\n"));
        QVERIFY(run(scratch, "convert a.csv -o b.csv --json").out.contains("\"b.objects.csv\""));
        QVERIFY(run(scratch, "convert a.csv b.csv -o out/ --to csv").problems.contains("out/b.settings.csv"));
    }

    void anOutputThatIsALinkIsWrittenThrough() {
        const Scratch scratch;
        scratch.put("a.tmx", tmxWith({}));
        QVERIFY(QFile::link("real.tmj", scratch.path("link.tmj")));
        QCOMPARE(run(scratch, "convert a.tmx -o link.tmj").out, "link.tmj\n");
        QVERIFY(QFileInfo(scratch.path("link.tmj")).isSymLink() && !scratch.bytes("real.tmj").isEmpty());
    }

    void linksResolveFromAFolderThatIsALink() {
        const Scratch scratch;
        scratch.put("s.tsx", "<tileset name='found'/>");
        scratch.put("a.tmx", tmxWith("<tileset firstgid='1' source='s.tsx'/>"));
        QVERIFY(QDir().mkpath(scratch.path("real/deep")) && QFile::link("real/deep", scratch.path("out")));
        QCOMPARE(run(scratch, "convert a.tmx -o out/ --to tmj").status, 0);
        for (const char* name : {"out/a.tmj", "real/deep/a.tmj"})
            QCOMPARE(scratch.read(name).tilesets.at(0).tileset->name, "found");
    }

#ifdef Q_OS_LINUX
    void aFullStandardOutputIsAFailure() {
        const Scratch scratch;
        QCOMPARE(run(scratch, "new lawn -o a.level.json").status, 0);
        for (const char* arguments : {"--version", "formats", "check a.level.json", "play a.level.json --json",
                                      "convert a.level.json -o a.tmx", "new --help"}) {
            QProcess process;
            process.setWorkingDirectory(scratch.path("."));
            process.setStandardOutputFile("/dev/full");
            process.start(PROGRAM_PATH, QString(arguments).split(' '));
            QVERIFY2(process.waitForFinished() && process.exitCode() == 1, arguments);
        }
    }

    void aSignalLeavesEachLevelWholeOrAbsent() {
        const Scratch scratch;
        QCOMPARE(run(scratch, "new defense --size 200x200 -o a.level.json").status, 0);
        for (int copy = 0; copy < 100; ++copy)
            scratch.put(QString("in/%1.level.json").arg(copy), scratch.bytes("a.level.json"));
        for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
            const QString out = QString("out%1/").arg(signal);
            QProcess process;
            process.setWorkingDirectory(scratch.path("."));
            process.start(PROGRAM_PATH, {"convert", "in", "-o", out, "--to", "csv"});
            while (!QFileInfo::exists(scratch.path(out + "1.csv")) && !process.waitForFinished(1)) {
            }
            if (process.state() == QProcess::Running)
                ::kill(pid_t(process.processId()), signal);
            process.waitForFinished();
            const QStringList names = scratch.names(out);
            QCOMPARE(names.filter(".tmp"), QStringList());
            QCOMPARE(names.size(), 6 * names.filter(".settings.csv").size());
        }
    }
#endif
};

TW_SUITE(ConversionTest)
#include "conversion_test.moc"
