#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"
#include "views/canvas/difference_marks.h"
#include "views/window/safety/work_keeper.h"

#include <QDirIterator>

using namespace tw;
using namespace tw::test;
using namespace std::chrono_literals;

/// What other programs and crashes do to open files.
class OutsideChangesTest : public QObject {
    Q_OBJECT

    /// Leaves what a kill would leave now, and closes all with nothing saved.
    static void crash(Editor& editor) {
        {
            RecoveryKeeper keeper(editor.window().documents(), editor.path("live"), 1ms);
            QVERIFY(keeper.keepAll());
            for (QDirIterator walk(editor.path("live"), {"*.level.json"}, QDir::Files, QDirIterator::Subdirectories);
                 walk.hasNext();) {
                const QString file = walk.next();
                putBytes(editor.path("dead/one/" + walk.fileName()), bytesOf(file));
            }
        }
        for (EditorTab* tab : editor.window().tabs())
            editor.window().dropTab(tab);
        QVERIFY(editor.window().documents().all().empty());
    }

    static void recoverAll(Editor& editor, const QString& folder = "dead") {
        WorkKeeper keeper(editor.window(), editor.path(folder));
        QString offer;
        answerBox(editor, offer, "Recover");
        keeper.offerRecovery();
    }

    static void setClassOnDisk(Editor& editor, const QString& name, const QString& className) {
        Level level = readLevel(editor.path(name), editor.games()).level;
        level.className = className;
        writeLevel(level, editor.path(name), TmxFormat);
    }

private slots:
    void workLeftByTheFirstReleaseOpensWhole_data() {
        QTest::addColumn<bool>("wasSaved");
        QTest::newRow("a map with a file") << true;
        QTest::newRow("a map that was never saved") << false;
    }

    void workLeftByTheFirstReleaseOpensWhole() {
        QFETCH(bool, wasSaved);
        Editor editor;
        const QDir given(SOURCE_DIR "/tests/views/window/safety/left_by_0.1");
        for (const QString name : {"a.tmx", "tiles.tsx"})
            putBytes(editor.path("game/" + name), bytesOf(given.filePath(name)));
        writeSheet(editor.path("game/tiles.png"), 4, 2);
        const QString folder = "home/.local/share/Tilewright/Tilewright/recovery";
        QByteArray work = bytesOf(given.filePath("1.level.json"));
        if (!wasSaved)
            work.replace("/game/a.tmx", "");
        putBytes(editor.path(folder + "/one/1.level.json"),
                 work.replace("\"/game", '"' + editor.path("game").toUtf8()));
        recoverAll(editor, folder);
        QCOMPARE(gidsIn(editor.level(), {0, 0, 4, 2}), "0 0 1 0 / 1 2 3 5");
        QCOMPARE(bannerOf(editor.tab()), "");
        if (!wasSaved)
            editor.answerFileDialog(editor.path("game/new.tmx"));
        editor.press("Ctrl+S");
        const Level saved = readLevel(editor.tab().path(), editor.games()).level;
        QCOMPARE(gidsIn(saved, {0, 0, 4, 2}), "0 0 1 0 / 1 2 3 5");
        QCOMPARE(firstTileset(saved).source, editor.path("game/tiles.tsx"));
        QCOMPARE(firstTileset(saved).tiles.at(0).type, "wall");
        QCOMPARE(firstTileset(saved).image.path, editor.path("game/tiles.png"));
    }

    void aNewMapComesBackWithItsTilesetsEdits() {
        Editor editor;
        writeSharingMaps(editor);
        editor.open(newMap({.size = {4, 4}}));
        editor.document().edit("Add", [&editor](Level& level) {
            addTileset(level, readTileset(editor.path("tiles.tsx")));
            level.properties.set("next", FilePath{"house.tmx"});
        });
        nameTile(editor, 2, "wall");
        crash(editor);
        recoverAll(editor);
        QCOMPARE(editor.window().tabs().size(), 1);
        editor.answerFileDialog(editor.path("new.tmx"));
        editor.press("Ctrl+S");
        QCOMPARE(readTileset(editor.path("tiles.tsx"))->tiles.at(2).type, "wall");
        QCOMPARE(editor.level().properties["next"].toText(), editor.path("house.tmx"));
    }

    void anUnsavedRecutIsNotAppliedTwice() {
        Editor editor;
        writeSharingMaps(editor);
        const TilesetRef used{1, readTileset(editor.path("tiles.tsx"))};
        writeTemplate({.object = {.tile = {6}, .size = {16, 16}}, .tileset = used}, editor.path("chest.tx"));
        openFile(editor, "chest.tx");
        typeInto(editor, editor.tab(), "Name", "box");
        openFile(editor, "a.tmx");
        editor.document().edit("Recut", [](Level& level) {
            replaceTileset(level, 1, std::make_shared<const Tileset>(withSheetSize(firstTileset(level), {96, 64})));
        });
        const Level edited = editor.level();
        crash(editor);
        recoverAll(editor);
        QCOMPARE(openFile(editor, "a.tmx").level(), edited);
        const auto chest = editor.window().documents().objectTemplate(editor.path("chest.tx"))->objectTemplate();
        QCOMPARE(chest->object.name, "box");
        QCOMPARE(chest->object.tile.gid(), 8U);
    }

    void recoveryTellsOfAFileThatHasChanged() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        editor.click({3, 3});
        crash(editor);
        setClassOnDisk(editor, "a.tmx", "newer");
        for (int crashes = 0; crashes < 2; ++crashes) {
            if (crashes > 0)
                crash(editor);
            recoverAll(editor);
            QVERIFY(bannerOf(editor.tab()).contains("a.tmx has changed on disk"));
        }
        QCOMPARE(editor.canvas().findChild<DifferenceMarks*>()->against(), DifferenceMarks::Against::LastSave);
        QString question;
        answerBox(editor, question, "Cancel");
        editor.press("Ctrl+S");
        QVERIFY(question.contains("Another program"));
        QCOMPARE(readLevel(editor.path("a.tmx"), editor.games()).level.className, "newer");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.level().className, "newer");
    }

    void recoveryTellsOfATilesetThatHasChanged() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "tiles.tsx");
        nameTile(editor, 2, "mine");
        crash(editor);
        Tileset theirs = *readTileset(editor.path("tiles.tsx"));
        theirs.tiles[7].type = "theirs";
        writeTileset(theirs, editor.path("tiles.tsx"));
        recoverAll(editor);
        QVERIFY2(bannerOf(editor.tab()).contains("differ: 2 7"), qPrintable(bannerOf(editor.tab())));
    }

    void aRecoveredTilesetWhoseFileIsGoneIsSavedWithItsMap() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        editor.click({3, 3});
        nameTile(editor, 2, "mine");
        crash(editor);
        QVERIFY(QFile::remove(editor.path("tiles.tsx")));
        recoverAll(editor);
        editor.press("Ctrl+S");
        QCOMPARE(readTileset(editor.path("tiles.tsx"))->tiles.at(2).type, "mine");
    }

    void saveAsksAfterAReloadHasFailed_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("map") << "a.tmx";
        QTest::newRow("tileset") << "tiles.tsx";
    }

    void saveAsksAfterAReloadHasFailed() {
        QFETCH(QString, name);
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        const QByteArray merging = "<<<<<<< HEAD\n" + bytesOf(editor.path(name)) + "=======\n>>>>>>> theirs\n";
        putBytes(editor.path(name), merging);
        QTRY_VERIFY(bannerOf(editor.tab()).contains(name));
        nameTile(editor, 0, "wall");
        QString question;
        answerBox(editor, question, "Cancel");
        editor.press("Ctrl+S");
        QVERIFY(question.contains(name));
        QCOMPARE(bytesOf(editor.path(name)), merging);
        answerBox(editor, question, "Overwrite");
        editor.press("Ctrl+S");
        QCOMPARE(firstTileset(readLevel(editor.path("a.tmx"), editor.games()).level).tiles.at(0).type, "wall");
    }

    void watchingSurvivesAFolderThatIsMadeAgain() {
        Editor editor;
        const QString name = "levels/deep/a.tmx";
        writeSharingMaps(editor, {name});
        const QByteArray bytes = bytesOf(editor.path(name));
        openFile(editor, name);
        for (const QString className : {"first", "second"}) {
            QVERIFY(QDir(editor.path("levels")).removeRecursively());
            QTRY_VERIFY(bannerOf(editor.tab()).contains("no longer there"));
            putBytes(editor.path(name), bytes);
            QTRY_COMPARE(bannerOf(editor.tab()), "");
            QVERIFY(!editor.document().isModified());
            setClassOnDisk(editor, name, className);
            QTRY_COMPARE(editor.level().className, className);
        }
    }

    void aFileThatComesBackTheSameAsksNothing() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        editor.click({3, 3});
        const QByteArray bytes = bytesOf(editor.path("a.tmx"));
        QVERIFY(QFile::remove(editor.path("a.tmx")));
        QTRY_VERIFY(!bannerOf(editor.tab()).isEmpty());
        putBytes(editor.path("a.tmx"), bytes);
        QTRY_COMPARE(bannerOf(editor.tab()), "");
        editor.press("Ctrl+S");
        QCOMPARE(gidsIn(readLevel(editor.path("a.tmx"), editor.games()).level, {3, 3, 1, 1}), "1");
    }

    void savingEndsTheWarningsOfUnsavedWork() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        editor.click({3, 3});
        crash(editor);
        setClassOnDisk(editor, "a.tmx", "newer");
        recoverAll(editor);
        QVERIFY(!bannerOf(editor.tab()).isEmpty());
        QString question;
        answerBox(editor, question, "Overwrite");
        editor.press("Ctrl+S");
        QCOMPARE(bannerOf(editor.tab()), "");

        QFile::remove(editor.path("a.tmx"));
        QTRY_VERIFY(bannerOf(editor.tab()).contains("no longer there"));
        editor.press("Ctrl+S");
        QCOMPARE(bannerOf(editor.tab()), "");
    }

    void enterKeepsTheOtherProgramsWork() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        editor.click({3, 3});
        int questions = 0;
        const auto pressEnter = [&questions](QWidget& dialog) {
            ++questions;
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        };
        editor.whenAsked(pressEnter);
        setClassOnDisk(editor, "a.tmx", "newer");
        QTRY_COMPARE(questions, 1);
        QVERIFY(editor.document().hasEdits());
        editor.whenAsked(pressEnter);
        editor.press("Ctrl+S");
        QCOMPARE(questions, 2);
        QCOMPARE(readLevel(editor.path("a.tmx"), editor.games()).level.className, "newer");
    }
};

TW_SUITE(OutsideChangesTest)
#include "outside_changes_test.moc"
