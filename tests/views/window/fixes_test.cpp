#include "model/design/step_types.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QProcess>

using namespace tw;
using namespace tw::test;

class FixesTest : public QObject {
    Q_OBJECT

    static QByteArray checked(const QString& path) {
        QProcess check;
        check.start(PROGRAM_PATH, {"check", path});
        check.waitForFinished();
        return check.readAllStandardOutput();
    }

    static QRgb firstTileOf(const Level& level) { return pictureOf(level).pixel(8, 8); }

    /// Gives the files that the dialog has listed.
    static QStringList adjust(Editor& editor, QWidget& problems) {
        QStringList listed;
        editor.whenAsked([&](QWidget& dialog) {
            const QAbstractItemModel* files = control<QAbstractItemView>(dialog, "Files that change")->model();
            for (int row = 0; row < files->rowCount(); ++row)
                listed.append(QDir(editor.path({})).relativeFilePath(files->index(row, 0).data().toString()));
            clickButton(dialog, "Adjust");
        });
        clickButton(problems, "Adjust to the Image…");
        return listed;
    }

    static void recutElsewhere(Editor& editor) {
        writeSheet(editor.path("tiles.png"), 6, 4);
        writeTileset(withSheetSize(*readTileset(editor.path("tiles.tsx")), {96, 64}), editor.path("tiles.tsx"));
    }

    static QString savedCell(Editor& editor, const QString& name) {
        return gidsIn(readLevel(editor.path(name), editor.games()).level, {0, 0, 1, 1});
    }

private slots:
    void aStaleSheetChangesNothingAndLooksAsInTiled() {
        Editor editor;
        const QDir given(SOURCE_DIR "/tests/views/window/stale_sheet");
        for (const QString& name : given.entryList(QDir::Files))
            putBytes(editor.path(name), bytesOf(given.filePath(name)));
        openFile(editor, "a.tmx");
        QTRY_COMPARE(editor.tab().problems().rowCount(), 1);
        QVERIFY(!editor.document().isModified());
        QCOMPARE(pictureOf(editor.level()).convertToFormat(QImage::Format_ARGB32),
                 QImage(editor.path("tiled.png")).convertToFormat(QImage::Format_ARGB32));
        editor.click({0, 0});
        editor.press("Ctrl+S");
        QCOMPARE(gidsIn(readLevel(editor.path("a.tmx"), editor.games()).level, {0, 1, 4, 1}), "1 2 3 5");
        QCOMPARE(bytesOf(editor.path("wide.tsx")), bytesOf(given.filePath("wide.tsx")));
        QVERIFY(checked(editor.path("a.tmx")).contains("wide.png has 64"));

        const QImage before = pictureOf(editor.level());
        adjust(editor, editor.panel("problems"));
        QCOMPARE(firstTileset(editor.level()).tileCount, 4);
        QCOMPARE(pictureOf(editor.level()), before);
    }

    void oneStepAdjustsEveryMapToAWiderSheet() {
        Editor editor;
        const QStringList maps{"a.tmx", "b.tmx", "far/away/c.tmj"};
        writeSharingMaps(editor, maps);
        writeLevel(smallMap(editor.path("own.png")), editor.path("unrelated.tmx"), TmxFormat);
        const TilesetRef used{1, readTileset(editor.path("tiles.tsx"))};
        writeTemplate({.object = {.tile = {6}, .size = {16, 16}}, .tileset = used}, editor.path("chest.tx"));
        EditorTab& b = openFile(editor, "b.tmx");
        EditorTab& a = openFile(editor, "a.tmx");
        a.document().edit("Step", [](Level& level) { level.generator.steps = {newStep(cavesStep(), level, {6})}; });
        editor.press("Ctrl+S");
        a.brush().pick(Stamp::of({6}));
        editor.press("Ctrl+1");
        writeSheet(editor.path("tiles.png"), 6, 4);
        QTRY_COMPARE(a.problems().rowCount(), 1);
        QVERIFY(!a.document().isModified());
        QCOMPARE(firstTileOf(a.level()), tileColor(5, 0));

        QCOMPARE(adjust(editor, editor.panel("problems")),
                 QStringList({"a.tmx", "b.tmx", "chest.tx", "far/away/c.tmj", "tiles.tsx"}));
        QCOMPARE(firstTileOf(b.level()), tileColor(1, 1));
        QCOMPARE(a.level().generator.steps.at(0)["wall"], Value("tiles:7"));
        QCOMPARE(a.brush().stamp(), Stamp::of({8}));
        editor.canvas().setFocus();
        editor.press("Ctrl+Z");
        QVERIFY(!a.document().isModified() && !b.document().isModified());
        editor.press("Ctrl+Y");
        editor.press("Ctrl+S");
        for (const QString& name : maps)
            QCOMPARE(firstTileOf(readLevel(editor.path(name), editor.games()).level), tileColor(1, 1));
        QCOMPARE(readTemplate(editor.path("chest.tx"))->object.tile.gid(), 8U);
        QVERIFY(!b.document().isModified());
        QTRY_COMPARE(a.problems().rowCount(), 0);
        a.brush().pick(Stamp::of({1}));
        editor.press("1");
        QCOMPARE(a.brush().stamp().planes.at(0).cells.at({0, 0}).gid(), 8U);
    }

    void mapsAreFoundBeyondTheirTiledProject_data() {
        QTest::addColumn<QString>("marker");
        QTest::addColumn<QByteArray>("project");
        QTest::newRow("a repository around it") << "game/.git" << QByteArray("{}");
        QTest::newRow("a folder that it lists") << "game/readme" << QByteArray(R"({"folders": ["../other"]})");
    }

    void mapsAreFoundBeyondTheirTiledProject() {
        QFETCH(QString, marker);
        QFETCH(QByteArray, project);
        Editor editor;
        writeSharingMaps(editor, {"game/other/b.tmx"});
        putBytes(editor.path(marker), "");
        putBytes(editor.path("game/own/p.tiled-project"), project);
        Level level = readLevel(editor.path("game/other/b.tmx"), editor.games()).level;
        writeTileset(firstTileset(level), editor.path("game/own/moved.tsx"));
        level.tilesets.front().tileset = readTileset(editor.path("game/own/moved.tsx"));
        writeLevel(level, editor.path("game/other/b.tmx"), TmxFormat);
        writeSheet(editor.path("tiles.png"), 6, 4);
        EditorTab& tileset = openFile(editor, "game/own/moved.tsx");
        QTRY_COMPARE(tileset.problems().rowCount(), 1);
        QCOMPARE(adjust(editor, tileset), QStringList({"game/other/b.tmx", "game/own/moved.tsx"}));
    }

    void undoBringsBackWhatANarrowerSheetErased() {
        Editor editor;
        writeSharingMaps(editor);
        writeSheet(editor.path("tiles.png"), 1, 4);
        EditorTab& map = openFile(editor, "a.tmx");
        EditorTab& tileset = openFile(editor, "tiles.tsx");
        QTRY_COMPARE(tileset.problems().rowCount(), 1);
        adjust(editor, tileset);
        QCOMPARE(gidsIn(map.level(), {0, 0, 1, 1}), "0");
        QCOMPARE(gidsIn(openFile(editor, "b.tmx").level(), {0, 0, 1, 1}), "0");
        editor.window().showTab(&tileset);
        editor.press("Ctrl+Z");
        for (EditorTab* tab : editor.window().tabs())
            QVERIFY(!tab->document().isModified());
        QCOMPARE(gidsIn(map.level(), {0, 0, 1, 1}), "6");
    }

    void aTilesetThatIsRecutElsewhereChangesNoMapUnasked() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        recutElsewhere(editor);
        QTRY_COMPARE(firstTileset(editor.level()).columns, 6);
        QCOMPARE(gidsIn(editor.level(), {0, 0, 1, 1}), "6");
        QVERIFY(!editor.document().isModified());
    }

    void undoKeepsTheNumbersAcrossARecutElsewhere() {
        for (const bool isSaved : {true, false}) {
            Editor editor;
            writeSharingMaps(editor);
            const QByteArray opened = bytesOf(editor.path("a.tmx"));
            openFile(editor, "a.tmx").brush().pick(Stamp::of({7}));
            editor.click({1, 0});
            if (isSaved)
                editor.press("Ctrl+S");
            recutElsewhere(editor);
            QTRY_COMPARE(firstTileset(editor.level()).columns, 6);
            QCOMPARE(gidsIn(editor.level(), {0, 0, 2, 1}), "6 7");
            editor.press("Ctrl+Z");
            editor.press("Ctrl+S");
            QCOMPARE(bytesOf(editor.path("a.tmx")), opened);
            editor.press("Ctrl+Y");
            QCOMPARE(gidsIn(editor.level(), {0, 0, 2, 1}), "6 7");
        }
    }

    void reloadingATilesetTakesAnUnsavedRecutBack() {
        Editor editor;
        writeSharingMaps(editor);
        writeSheet(editor.path("tiles.png"), 6, 4);
        EditorTab& map = openFile(editor, "a.tmx");
        QTRY_COMPARE(map.problems().rowCount(), 1);
        adjust(editor, editor.panel("problems"));
        QCOMPARE(gidsIn(map.level(), {0, 0, 1, 1}), "8");
        openFile(editor, "tiles.tsx").document().reload();
        QCOMPARE(gidsIn(map.level(), {0, 0, 1, 1}), "6");
    }

    void saveAsAfterARecutAdjustsTheOldFileToo() {
        Editor editor;
        writeSharingMaps(editor);
        writeSheet(editor.path("tiles.png"), 6, 4);
        EditorTab& map = openFile(editor, "a.tmx");
        QTRY_COMPARE(map.problems().rowCount(), 1);
        adjust(editor, editor.panel("problems"));
        map.document().edit("Name", [](Level& level) { level.className = "only in the copy"; });
        editor.answerFileDialog(editor.path("copy.tmx"));
        editor.choose("file.saveAs");
        for (const char* name : {"a.tmx", "b.tmx", "copy.tmx"}) {
            QCOMPARE(savedCell(editor, name), "8");
            QCOMPARE(bytesOf(editor.path(name)).contains("only in the copy"), name[0] == 'c');
        }
    }

    void saveAsOfATemplateAfterARecutAdjustsItsOwnFileToo() {
        Editor editor;
        writeSharingMaps(editor);
        const TilesetRef used{1, readTileset(editor.path("tiles.tsx"))};
        writeTemplate({.object = {.tile = {6}, .size = {16, 16}}, .tileset = used}, editor.path("chest.tx"));
        writeSheet(editor.path("tiles.png"), 6, 4);
        EditorTab& chest = openFile(editor, "chest.tx");
        EditorTab& map = openFile(editor, "a.tmx");
        QTRY_COMPARE(map.problems().rowCount(), 1);
        adjust(editor, editor.panel("problems"));
        editor.window().showTab(&chest);
        editor.whenAsked([&editor](QWidget& dialog) {
            editor.whenAsked([](QWidget& question) { clickButton(question, "Save"); });
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(editor.path("copy.tx"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.choose("file.saveAs");
        for (const char* name : {"chest.tx", "copy.tx"})
            QCOMPARE(readTemplate(editor.path(name))->object.tile.gid(), 8U);
    }

    void aUserThatCannotBeReadStopsTheRecut() {
        Editor editor;
        writeSharingMaps(editor);
        writeSheet(editor.path("tiles.png"), 6, 4);
        const QByteArray whole = bytesOf(editor.path("b.tmx"));
        const QByteArray inMerge = QByteArray(whole).replace("<layer", "\n<<<<<<< HEAD\n<layer");
        putBytes(editor.path("b.tmx"), inMerge);
        putBytes(editor.path("other.tmx"), "<map");
        putBytes(editor.path("assets.json"), "{\"files\": [\"tiles.tsx\"");
        EditorTab& map = openFile(editor, "a.tmx");
        QTRY_COMPARE(map.problems().rowCount(), 1);
        QString message;
        answerBox(editor, message, "OK");
        clickButton(editor.panel("problems"), "Adjust to the Image…");
        QVERIFY2(message.contains("b.tmx:") && !message.contains("other.tmx") && !message.contains("assets.json"),
                 qPrintable(message));
        QVERIFY(!map.document().isModified());

        putBytes(editor.path("b.tmx"), whole);
        adjust(editor, editor.panel("problems"));
        putBytes(editor.path("b.tmx"), inMerge);
        message.clear();
        answerBox(editor, message, "OK");
        editor.choose("file.save");
        QVERIFY(message.contains("b.tmx:"));
        QCOMPARE(readTileset(editor.path("tiles.tsx"))->columns, 4);
    }

    void theFirstSaveAnchorsPathsOnCollisionShapes() {
        Editor editor;
        Level level = smallMap(editor.path("tiles.png"));
        changeTileset(level, 1, [](Tileset& set) {
            Layer& shapes = set.tiles[0].collision.emplace();
            shapes.kind = LayerKind::Objects;
            shapes.objects.append({.id = {1}, .properties = {{"sound", FilePath{"hit.wav"}}}});
        });
        editor.open(level);
        editor.answerFileDialog(editor.path("new.tmx"));
        editor.choose("file.save");
        const Object& shape = *firstTileset(editor.level()).findTile(0)->collision->objects.begin();
        QCOMPARE(shape.properties["sound"], Value(FilePath{editor.path("hit.wav")}));
    }

    void repeatedIdsAreToldAndRenewedWhenAsked() {
        Editor editor;
        putBytes(editor.path("a.tmx"), R"(<map width="2" height="2" tilewidth="16" tileheight="16">
            <objectgroup id="1" name="a"><object id="4"/><object id="4" x="9"/></objectgroup>
            <objectgroup id="1" name="b"><properties><property name="next" type="file" value="no.tmx"/></properties>
            </objectgroup></map>)");
        const QByteArray report = checked(editor.path("a.tmx"));
        QVERIFY2(report.contains("the id 4") && report.contains("the id 1") && report.contains("no.tmx"), report);
        openFile(editor, "a.tmx");
        QTRY_COMPARE(editor.tab().problems().rowCount(), 3);
        QVERIFY(!editor.document().isModified());
        clickButton(editor.panel("problems"), "Give New Ids");
        QTRY_COMPARE(editor.tab().problems().rowCount(), 1);
        editor.press("Ctrl+S");
        QVERIFY(!checked(editor.path("a.tmx")).contains("the id"));
    }
};

TW_SUITE(FixesTest)
#include "fixes_test.moc"
