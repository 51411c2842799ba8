#include "model/edit/recovery/recover.h"
#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/formats/level_io.h"
#include "model/level/grid_ops.h"
#include "tests/support/games.h"
#include "tests/support/linked_files.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"
#include "views/window/files/awaiting.h"
#include "views/window/safety/work_keeper.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QMessageBox>
#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include "model/level/images/image_store.h"
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace tw;
using namespace tw::test;
using namespace std::chrono_literals;

class LostWorkTest : public QObject {
    Q_OBJECT

    /// A map whose name and cells both say which version it is, so that a mixture of two shows.
    static Level version(uint32_t number) {
        Level level = newMap({.size = {300, 300}});
        level.name = QString::number(number);
        level.layers[0].cells.fill({0, 0, 300, 300}, {number});
        return level;
    }

    static bool isWhole(const Level& level) {
        return level.layers.size() == 1 && level.layers[0].cells == version(level.name.toUInt()).layers[0].cells;
    }

    static QStringList recoveryFiles(const QString& folder) {
        QStringList files;
        for (QDirIterator walk(folder, {"*.level.json"}, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            files.append(walk.next());
        return files;
    }

    static auto reading(QString& message, const QString& button) {
        return [&message, button](QWidget& box) {
            message = static_cast<QMessageBox&>(box).text();
            clickButton(box, button);
        };
    }

private slots:
    /// The process that the next test kills. By itself it edits and saves a few times.
    void editAndSave() {
        Editor editor;
        const QString folder = qEnvironmentVariable("TILEWRIGHT_VICTIM", editor.path({}));
        const WorkKeeper keeper(editor.window(), folder + "/recovery", 1ms);
        if (!QFile::exists(folder + "/map.tmx"))
            writeLevel(version(1), folder + "/map.tmx", TmxFormat);
        if (!QFile::exists(folder + "/set.tsx")) {
            writeTileset({.name = "set", .className = "1", .tileSize = {16, 16}}, folder + "/set.tsx");
            writeTemplate({.object = {.name = "1", .type = "1"}}, folder + "/thing.tx");
        }
        Document& tileset = editor.window().files().open(folder + "/set.tsx")->document();
        Document& thing = editor.window().files().open(folder + "/thing.tx")->document();
        editor.window().files().open(folder + "/map.tmx");
        qInfo("ready");
        for (uint32_t number = 2; number < (qEnvironmentVariableIsSet("TILEWRIGHT_VICTIM") ? 100'000 : 7); ++number) {
            editor.document().edit("Edit", [number](Level& level) { level = version(number); });
            const QString text = QString::number(number);
            tileset.edit("Edit", [&text](Level& level) {
                changeTileset(level, 1, [&text](Tileset& set) { set.className = text; });
            });
            thing.edit("Edit", [&text](Level& level) {
                level.layers[0].objects.changeEach([&text](Object& object) {
                    object.name = text;
                    object.type = text;
                });
            });
            QTest::qWait(3);
            if (number % 3 == 0)
                editor.press("Ctrl+Alt+S");
        }
        QCOMPARE(readLevel(folder + "/map.tmx", editor.games()).level.name, "6");
    }

    void aKillLeavesWholeFiles() {
        const int kills =
            qEnvironmentVariableIsSet("TILEWRIGHT_KILLS") ? qEnvironmentVariableIntValue("TILEWRIGHT_KILLS") : 8;
        const QTemporaryDir folder;
        const GameCatalog games;
        QRandomGenerator random(1);
        int recovered = 0;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("TILEWRIGHT_VICTIM", folder.path());
            environment.insert("TMPDIR", folder.path());
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {"LostWorkTest", "editAndSave"});
            for (QByteArray said; !said.contains("ready"); said += victim.readAll())
                QVERIFY(victim.waitForReadyRead());
            QTest::qWait(random.bounded(20, 250));
            QVERIFY2(RecoveryStore(folder.filePath("recovery")).claimOrphans().isEmpty(),
                     "A running editor's files are its own.");
            victim.kill();
            victim.waitForFinished();

            QVERIFY(isWhole(readLevel(folder.filePath("map.tmx"), games).level));
            QVERIFY(readTileset(folder.filePath("set.tsx"))->className.toUInt() > 0);
            const Object thing = readTemplate(folder.filePath("thing.tx"))->object;
            QVERIFY(thing.name.toUInt() > 0 && thing.name == thing.type);
            RecoveryStore next(folder.filePath("recovery"));
            for (const QString& file : next.claimOrphans()) {
                const Rescue rescue = RecoveryStore::read(file, games);
                QCOMPARE(rescue.kind, documentKindOf(rescue.path));
                QVERIFY(rescue.kind != DocumentKind::Level || isWhole(rescue.level));
                ImageStore images;
                Documents documents(games, images);
                QVERIFY(recover(documents, rescue).document);
                QFile::remove(file);
                ++recovered;
            }
        }
        qInfo("%d kills left %d documents to recover", kills, recovered);
    }

    void theNextStartOffersTheWorkBackWithItsTilesetEdits() {
        Editor editor;
        Level level = version(1);
        writeTileset({.name = "set", .tileSize = {16, 16}}, editor.path("set.tsx"));
        addTileset(level, readTileset(editor.path("set.tsx")));
        writeLevel(level, editor.path("map.tmx"), TmxFormat);
        Level edited;
        {
            const WorkKeeper keeper(editor.window(), editor.path("live"), 1ms);
            editor.window().files().open(editor.path("map.tmx"));
            editor.document().edit("Edit", [](Level& own) {
                Tileset renamed = *own.tilesets[0].tileset;
                renamed.name = "renamed";
                replaceTileset(own, 1, std::make_shared<const Tileset>(renamed));
                own.layers[0].cells.set({5, 5}, {});
            });
            edited = editor.level();
            QTRY_COMPARE(recoveryFiles(editor.path("live")).size(), 2);
            // As a dead editor leaves it: a folder that nobody has locked.
            QVERIFY(QDir().mkpath(editor.path("dead/one")));
            for (const QString& file : recoveryFiles(editor.path("live")))
                QVERIFY(QFile::copy(file, editor.path("dead/one/" + QFileInfo(file).fileName())));
            editor.press("Ctrl+Z");
            QTRY_VERIFY(recoveryFiles(editor.path("live")).isEmpty());
        }
        for (const char* answer : {"Ask Next Time", "Recover"}) {
            WorkKeeper keeper(editor.window(), editor.path("dead"));
            QString offer;
            editor.whenAsked(reading(offer, answer));
            keeper.offerRecovery();
            QVERIFY(offer.contains(editor.path("map.tmx")));
        }
        QCOMPARE(editor.window().tabs().size(), 1);
        QVERIFY(editor.level() == edited && editor.document().isModified());
        editor.press("Ctrl+S");
        QCOMPARE(readTileset(editor.path("set.tsx"))->name, "renamed");
        QVERIFY(recoveryFiles(editor.path("dead")).isEmpty());
    }

    void recoveredWorkKeepsRepeatedIds() {
        Editor editor;
        const QString path = editor.path("map.tmx");
        QByteArray text = R"(<map class="old" width="2" height="2" tilewidth="16" tileheight="16">
            <objectgroup id="1" name="a"><object id="1"/><object id="1" x="9"/></objectgroup>
            <objectgroup id="1" name="b"/></map>)";
        putBytes(path, text);
        Document& map = openFile(editor, "map.tmx").document();
        map.edit("Edit", [](Level& level) { level.className = "new"; });
        RecoveryStore store(editor.path("recovery"));
        Rescue work = map.rescue();
        work.original = map.file().original;
        store.keep(0, work);
        QVERIFY(store.flush());
        editor.press("Ctrl+Z");
        const Rescue rescue = RecoveryStore::read(recoveryFiles(editor.path("recovery")).at(0), editor.games());
        recover(editor.window().documents(), rescue);
        editor.press("Ctrl+S");
        QCOMPARE(bytesOf(path), text.replace("old", "new"));
    }

    void workThatFailsLeavesNoWaitCursor() {
        QVERIFY_THROWS_EXCEPTION(std::exception, awaitWork([] { throw std::bad_alloc(); }));
        QVERIFY(!QApplication::overrideCursor());
    }

    void aFileChangedElsewhereReloadsOrAsks() {
        Editor editor;
        const QString path = editor.path("map.tmx");
        writeLevel(version(1), path, TmxFormat);
        editor.window().files().open(path);
        writeLevel(version(22), path, TmxFormat);
        QTRY_COMPARE(editor.level().name, "22");
        QVERIFY(!editor.document().isModified());

        editor.document().edit("Edit", [](Level& level) { level.name = "mine"; });
        QString question;
        editor.whenAsked(reading(question, "Cancel"));
        writeLevel(version(333), path, TmxFormat);
        QTRY_VERIFY(question.contains("Another program"));
        QCOMPARE(editor.level().name, "mine");

        // A change that has not been noticed yet is not overwritten unasked.
        writeLevel(version(4444), path, TmxFormat);
        editor.whenAsked(reading(question, "Cancel"));
        editor.choose("file.save");
        QCOMPARE(readLevel(path, editor.games()).level.name, "4444");
    }

    void aValueStillBeingTypedIsSavedOrAskedAbout() {
        Editor editor;
        const QString path = editor.path("a.level.json");
        writeLevel(sampleLevel("defense", 0), path, LevelFormat);
        editor.window().files().open(path);
        auto* waves = control<QAbstractItemView>(editor.panel("tables"), "Waves");
        clickItem(waves, waves->model()->index(0, 2));
        editor.type("33");
        editor.press("Ctrl+S");
        QCOMPARE(readLevel(path, editor.games()).level.findTable("waves")->rows[0]["count"], Value(33));

        auto* settings = control<QAbstractItemView>(editor.panel("properties"), "Properties");
        const QAbstractItemModel* rows = settings->model();
        clickItem(settings, rows->match(rows->index(0, 0), Qt::DisplayRole, "Life", 1, Qt::MatchRecursive).first());
        editor.type("77");
        QString question;
        editor.whenAsked(reading(question, "Save"));
        editor.window().close();
        QCOMPARE(readLevel(path, editor.games()).level.settings["life"], Value(77));
    }

    void aVanishedFolderKeepsTheLevelAndSaysWhy() {
        Editor editor;
        writeLevel(version(1), editor.path("gone/map.tmx"), TmxFormat);
        editor.window().files().open(editor.path("gone/map.tmx"));
        QVERIFY(QDir(editor.path("gone")).removeRecursively());
        QTRY_VERIFY(editor.document().isModified());
        QString message;
        editor.whenAsked(reading(message, "OK"));
        editor.choose("file.save");
        QVERIFY2(message.contains("no longer there"), qPrintable(message));
        QVERIFY(isWhole(editor.level()) && editor.document().isModified());
    }

#ifdef Q_OS_UNIX
    void aReadOnlyFolderKeepsTheOldFileAndSaysWhy() {
        Editor editor;
        writeLevel(version(1), editor.path("map.tmx"), TmxFormat);
        editor.window().files().open(editor.path("map.tmx"));
        editor.document().edit("Edit", [](Level& level) { level = version(2); });
        QString message;
        {
            // Root may write anywhere, so it saves as somebody else.
            constexpr uid_t nobody = 65534;
            const uid_t user = geteuid();
            const auto restore = qScopeGuard([&, usual = QFile::permissions(editor.path({}))] {
                std::ignore = seteuid(user);
                QFile::setPermissions(editor.path({}), usual);
            });
            QVERIFY(QFile::setPermissions(editor.path({}),
                                          QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup));
            QVERIFY(user != 0 || seteuid(nobody) == 0);
            editor.whenAsked(reading(message, "OK"));
            editor.choose("file.save");
        }
        QVERIFY2(message.contains("map.tmx") && message.contains("Permission denied"), qPrintable(message));
        QVERIFY(editor.document().isModified());
        QCOMPARE(readLevel(editor.path("map.tmx"), editor.games()).level.name, "1");
    }

    void aFullDiskKeepsTheOldFileAndSaysWhy() {
        Editor editor;
        writeLevel(version(1), editor.path("map.tmx"), TmxFormat);
        editor.window().files().open(editor.path("map.tmx"));
        editor.document().edit("Edit", [](Level& level) { level = version(2); });
        // A limit on the size of files fails a write halfway, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{50'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        QString message;
        editor.whenAsked([&](QWidget& box) {
            setrlimit(RLIMIT_FSIZE, &usual);
            reading(message, "OK")(box);
        });
        editor.choose("file.save");
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(message.contains("map.tmx") && message.contains("too large"), qPrintable(message));
        QVERIFY(editor.document().isModified());
        QCOMPARE(readLevel(editor.path("map.tmx"), editor.games()).level.name, "1");
        QCOMPARE(QDir(editor.path({})).entryList(QDir::Files | QDir::Hidden), QStringList("map.tmx"));
    }
#endif

    void aLevelTooLargeToReadBackIsNotSaved() {
        const QTemporaryDir folder;
        Level level = newMap({.size = {16384, 16384}});
        level.layers.push_back(level.layers[0]);
        QVERIFY_THROWS_EXCEPTION(FileError, writeLevel(level, folder.filePath("huge.tmx"), TmxFormat));
    }
};

TW_SUITE(LostWorkTest)
#include "lost_work_test.moc"
