#include "model/design/step_types.h"
#include "model/edit/objects/templates.h"
#include "model/edit/structure/tileset_edits.h"
#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTabWidget>

using namespace tw;
using namespace tw::test;

class DocumentsTest : public QObject {
    Q_OBJECT

    static size_t namedTilesOnDisk(Editor& editor) { return readTileset(editor.path("tiles.tsx"))->tiles.size(); }

    static void turnToTilesetPage(Editor& editor) {
        auto* pages = control<QTabWidget>(editor.tab(), "What to edit")->tabBar();
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(3).center());
        Editor::settle();
    }

    /// chest.tx shows a tile of tiles.tsx, and c.tmx has two of it, the second with a name of its own.
    static void writeChests(Editor& editor) {
        writeSharingMaps(editor);
        Level level = readLevel(editor.path("a.tmx"), editor.games()).level;
        writeTemplate({.object = {.tile = {6}, .name = "chest", .size = {16, 16}}, .tileset = level.tilesets[0]},
                      editor.path("chest.tx"));
        Object chest = instanceOf(readTemplate(editor.path("chest.tx")));
        level.layers[1].objects.append(chest);
        chest.name = "own";
        chest.overrides = Object::Override::Name;
        level.layers[1].objects.append(chest);
        level.assignIds();
        writeLevel(level, editor.path("c.tmx"), TmxFormat);
    }

private slots:
    void twoMapsShowOneUnsavedEdit() {
        Editor editor;
        writeSharingMaps(editor);
        const FileStamp mapFile = FileStamp::of(editor.path("a.tmx"));
        EditorTab& b = openFile(editor, "b.tmx");
        EditorTab& a = openFile(editor, "a.tmx");
        nameTile(editor, 1, "wall");
        QCOMPARE(firstTileset(b.level()).tiles.at(1).type, "wall");
        QVERIFY(a.document().isModified() && b.document().isModified());
        editor.press("Ctrl+Z");
        QVERIFY(firstTileset(b.level()).tiles.empty() && !b.document().isModified());
        editor.press("Ctrl+Y");
        editor.press("Ctrl+S");
        QCOMPARE(namedTilesOnDisk(editor), 1U);
        QVERIFY(!a.document().isModified() && !b.document().isModified());
        QVERIFY2(FileStamp::of(editor.path("a.tmx")) == mapFile, "A map with no edits is not written.");
    }

    void undoInOneMapSparesLaterEditsFromAnother() {
        Editor editor;
        writeSharingMaps(editor);
        EditorTab& a = openFile(editor, "a.tmx");
        editor.click({3, 3});
        nameTile(editor, 0, "from a");
        openFile(editor, "b.tmx");
        nameTile(editor, 1, "from b");
        editor.window().showTab(&a);
        editor.press("Ctrl+Z");
        QVERIFY(a.findChild<QLabel*>("notice")->text().contains("tiles.tsx"));
        editor.press("Ctrl+Z");
        QCOMPARE(gidsIn(a.level(), {3, 3, 1, 1}), "0");
        QCOMPARE(firstTileset(a.level()).tiles.size(), 2U);
        openFile(editor, "tiles.tsx");
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(firstTileset(a.level()).tiles.empty() && !a.document().isModified());
    }

    void aTilesetOpensInItsOwnTab_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"other.tsx", "other.tsj", "other.json", "OTHER.TSX"})
            QTest::newRow(name) << name;
    }

    void aTilesetOpensInItsOwnTab() {
        QFETCH(QString, name);
        Editor editor;
        writeSharingMaps(editor);
        writeTileset(*readTileset(editor.path("tiles.tsx")), editor.path(name));
        EditorTab& map = openFile(editor, "a.tmx");
        editor.answerFileDialog(editor.path(name));
        editor.press("Ctrl+O");
        QCOMPARE(editor.tab().title(), name);
        QCOMPARE(map.level().tilesets.size(), 1U);
        QVERIFY(!editor.window().commands().find("layer.addTiles")->isEnabled());
        typeInto(editor, editor.tab(), "Class", "wall");
        editor.press("Ctrl+S");
        QCOMPARE(readTileset(editor.path(name))->tiles.at(0).type, "wall");
        QCOMPARE(&openFile(editor, name), editor.window().tabs().at(1));
    }

    void aTilesetThatIsDroppedJoinsTheMap() {
        Editor editor;
        writeSharingMaps(editor);
        editor.open(smallMap(editor.path("own.png")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.path("tiles.tsx"))});
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(editor.level().tilesets.size(), 2U);
    }

    void aTemplateIsEditedForAllItsInstances() {
        Editor editor;
        writeChests(editor);
        const QByteArray mapBytes = bytesOf(editor.path("c.tmx"));
        EditorTab& map = openFile(editor, "c.tmx");
        openFile(editor, "chest.tx");
        QVERIFY(!editor.document().isModified());
        typeInto(editor, editor.tab(), "Name", "box");
        typeInto(editor, editor.tab(), "Width", "40");
        const std::vector<Object> chests = objectsOf(map.level());
        QCOMPARE(chests.at(0).name + chests.at(1).name, "boxown");
        QCOMPARE(chests.at(1).size.width(), 40);

        openFile(editor, "tiles.tsx");
        nameTile(editor, 5, "gold");
        QCOMPARE(objectsOf(map.level()).at(0).source->tileset.tileset->tiles.at(5).type, "gold");
        editor.window().showTab(&map);
        editor.press("Ctrl+S");
        QCOMPARE(readTemplate(editor.path("chest.tx"))->object.name, "box");
        QCOMPARE(readTemplate(editor.path("chest.tx"))->object.position, QPointF());
        QCOMPARE(namedTilesOnDisk(editor), 1U);
        QCOMPARE(bytesOf(editor.path("c.tmx")), mapBytes);

        writeTemplate({.object = {.name = "from outside"}}, editor.path("chest.tx"));
        QTRY_COMPARE(objectsOf(map.level()).at(0).name, "from outside");
        QVERIFY(!map.document().isModified());
    }

    void theLastTabOfATilesetAsksForItsEdits() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        openFile(editor, "b.tmx");
        openFile(editor, "tiles.tsx");
        nameTile(editor, 0, "kept");
        editor.press("Ctrl+W");
        editor.press("Ctrl+W");
        QString question;
        answerBox(editor, question, "Cancel");
        QVERIFY(!editor.window().close());
        QVERIFY(question.contains("tiles.tsx"));
        answerBox(editor, question, "Save");
        editor.press("Ctrl+W");
        QCOMPARE(namedTilesOnDisk(editor), 1U);
        QVERIFY(editor.window().documents().all().empty());
    }

    void saveAllWritesAllOrNone() {
        Editor editor;
        writeSharingMaps(editor, {"a.tmx", "b.tmj"});
        const QByteArray before = bytesOf(editor.path("a.tmx"));
        for (const char* name : {"a.tmx", "b.tmj"}) {
            openFile(editor, name);
            editor.click({2, 2});
        }
        nameTile(editor, 0, "wall");
        QVERIFY(QFile::remove(editor.path("b.tmj")) && QDir().mkdir(editor.path("b.tmj")));
        QString failure;
        answerBox(editor, failure, "OK");
        editor.choose("file.saveAll");
        QVERIFY2(failure.contains("b.tmj"), qPrintable(failure));
        QCOMPARE(bytesOf(editor.path("a.tmx")), before);
        QCOMPARE(namedTilesOnDisk(editor), 0U);

        QVERIFY(QDir().rmdir(editor.path("b.tmj")));
        editor.open(smallMap(editor.path("own.png")));
        editor.click({2, 2});
        editor.answerFileDialog(editor.path("new.tmx"));
        editor.choose("file.saveAll");
        for (const char* name : {"a.tmx", "b.tmj", "new.tmx"})
            QCOMPARE(gidsIn(readLevel(editor.path(name), editor.games()).level, {2, 2, 1, 1}), "1");
        QCOMPARE(namedTilesOnDisk(editor), 1U);
        QVERIFY(std::ranges::none_of(editor.window().documents().all(), &FileDocument::isModified));
    }

    void whatIsEditedDuringASaveStaysUnsaved() {
        Editor editor;
        writeSharingMaps(editor);
        openFile(editor, "a.tmx");
        const auto rename = [&editor](const char* name) {
            editor.document().edit(name, [name](Level& level) { level.className = name; });
        };
        const auto onDisk = [&editor] { return readLevel(editor.path("a.tmx"), editor.games()).level.className; };
        QAction* save = editor.window().commands().find("file.save");
        rename("saved");
        save->trigger();
        rename("later");
        editor.window().saving().wait();
        QCOMPARE(onDisk(), "saved");
        QVERIFY(editor.document().isModified());
        editor.press("Ctrl+Z");
        QVERIFY(!editor.document().isModified());

        rename("first");
        save->trigger();
        rename("second");
        save->trigger();
        QVERIFY(editor.window().close());
        QCOMPARE(onDisk(), "second");
    }

    void stepsFollowATilesetThatIsRenamed() {
        Editor editor;
        writeSharingMaps(editor);
        Level level = readLevel(editor.path("a.tmx"), editor.games()).level;
        level.generator.steps = {newStep(cavesStep(), level, {6})};
        for (const char* name : {"open.level.json", "deep/closed.level.json"})
            writeLevel(level, editor.path(name), LevelFormat);
        EditorTab& map = openFile(editor, "open.level.json");
        openFile(editor, "tiles.tsx");
        turnToTilesetPage(editor);
        typeInto(editor, editor.tab(), "Name", "ground");
        QCOMPARE(map.level().generator.steps.at(0)["wall"], Value("ground:5"));
        editor.press("Ctrl+Z");
        QVERIFY(!map.document().isModified());
        editor.press("Ctrl+Y");
        editor.whenAsked([](QWidget& dialog) {
            QCOMPARE(control<QAbstractItemView>(dialog, "Files that change")->model()->rowCount(), 2);
            clickButton(dialog, "Save");
        });
        editor.press("Ctrl+S");
        for (const char* name : {"open.level.json", "deep/closed.level.json"})
            QCOMPARE(readLevel(editor.path(name), editor.games()).level.generator.steps.at(0)["wall"],
                     Value("ground:5"));
    }

    void aTypedPathCountsFromTheFileThatHoldsIt() {
        Editor editor;
        writeSharingMaps(editor, {"maps/a.tmx"});
        openFile(editor, "maps/a.tmx");
        editor.document().edit("Add", [](Level& level) { level.properties.set("next", FilePath()); });
        typeInto(editor, editor.panel("properties"), "next", "inside/house.tmx");
        QCOMPARE(editor.level().properties["next"].toText(), editor.path("maps/inside/house.tmx"));
        const QAbstractItemModel* rows = control<QAbstractItemView>(editor.panel("properties"), "Properties")->model();
        const QModelIndex next = rows->match(rows->index(0, 0), Qt::DisplayRole, "next", 1, Qt::MatchRecursive).at(0);
        QCOMPARE(next.siblingAtColumn(1).data().toString(), "inside/house.tmx");
        QTRY_COMPARE(editor.tab().problems().rowCount(), 1);
        typeInto(editor, editor.panel("properties"), "next", "a.tmx");
        QCOMPARE(editor.level().properties["next"].toText(), editor.path("maps/a.tmx"));
        QTRY_COMPARE(editor.tab().problems().rowCount(), 0);

        editor.whenAsked([&editor](QWidget& dialog) {
            dialog.findChild<QTabWidget*>()->setCurrentIndex(3);
            typeInto(editor, dialog, "File", "art/other.png");
            clickButton(dialog, "Done");
        });
        editor.choose("tileset.edit");
        QCOMPARE(firstTileset(editor.level()).image.path, editor.path("art/other.png"));
    }

    void aPathInANewLevelCountsFromWhereThatIsSaved() {
        Editor editor;
        Level level = smallMap(editor.path("tiles.png"));
        level.properties.set("next", FilePath());
        editor.open(level);
        typeInto(editor, editor.panel("properties"), "next", "house.tmx");
        editor.answerFileDialog(editor.path("new.tmx"));
        editor.press("Ctrl+S");
        QCOMPARE(editor.level().properties["next"].toText(), editor.path("house.tmx"));
        QVERIFY(bytesOf(editor.path("new.tmx")).contains(R"(value="house.tmx")"));
        QVERIFY(!editor.document().isModified());
    }

    void anExportAsksBeforeItReplacesAnOpenFile() {
        Editor editor;
        writeSharingMaps(editor, {"a.tmx"});
        EditorTab& source = openFile(editor, "a.tmx");
        editor.answerFileDialog(editor.path("out.tmj"));
        editor.press("Ctrl+E");
        const QByteArray first = bytesOf(editor.path("out.tmj"));
        openFile(editor, "out.tmj");
        editor.window().showTab(&source);
        editor.click({4, 4});
        QString question;
        answerBox(editor, question, "Cancel");
        editor.press("Ctrl+E");
        QVERIFY(question.contains("out.tmj"));
        QCOMPARE(bytesOf(editor.path("out.tmj")), first);
        answerBox(editor, question, "Overwrite");
        editor.press("Ctrl+E");
        QVERIFY(bytesOf(editor.path("out.tmj")) != first);
    }

    void anExportNamesEveryFile() {
        Editor editor;
        editor.window().files().open(":/games/defense/samples/meadow-walk.level.json");
        editor.answerFileDialog(editor.path("keep.csv"));
        editor.press("Ctrl+E");
        const QStringList files = QDir(editor.path({})).entryList(QDir::Files);
        QVERIFY(files.size() > 1);
        for (const QString& name : files)
            QVERIFY2(name == u"keep.csv" || bannerOf(editor.tab()).contains(name), qPrintable(name));
    }

    void eachLevelOfAProjectIsADocumentOfItsFile() {
        Editor editor;
        std::vector<Level> levels(2, smallMap(editor.path("tiles.png")));
        for (Level& level : levels)
            level.layers[0].cells.set({0, 0}, {1});
        levels[0].name = "One";
        levels[1].name = "Two";
        const QString path = editor.path("world.ldtk");
        writeLevels(levels, path, LdtkFormat);
        Documents& documents = editor.window().documents();
        const Documents::Read read = documents.read(path);
        const auto one = documents.level(path, read.levels.at(0), read.stamp);
        const auto two = documents.level(path, read.levels.at(1), read.stamp);
        QVERIFY(one != two && two == documents.level(path, read.levels.at(1), read.stamp));
        two->edit("Paint", [](Level& level) { level.className = "edited"; });
        two->reload();
        QCOMPARE(two->level(), read.levels.at(1).level);

        for (const auto& document : {one, two}) {
            editor.window().showDocument(document);
            document->edit("Paint", [](Level& level) { level.layers[0].cells.set({2, 2}, {3}); });
        }
        editor.choose("file.saveAll");
        two->edit("Paint", [](Level& level) { level.layers[0].cells.set({3, 2}, {4}); });
        editor.press("Ctrl+S");
        const std::vector<LoadedLevel> saved = readLevels(path, editor.games());
        QCOMPARE(saved.at(0).level.layers[0].cells, one->level().layers[0].cells);
        QCOMPARE(saved.at(1).level.layers[0].cells, two->level().layers[0].cells);
        QCOMPARE(one->onDisk(), FileDocument::OnDisk::Same);
        QVERIFY(!one->isModified() && !two->isModified());

        // Saving one level over another program's project must not hide that change from the other level.
        putBytes(path, bytesOf(path) + '\n');
        one->edit("Paint", [](Level& level) { level.layers[0].cells.set({1, 2}, {4}); });
        documents.saver().start({one->copy()}, [](const Saver::Outcome&) {});
        QVERIFY(documents.saver().wait());
        QVERIFY(two->wouldOverwrite());
    }

    void aSeparateLevelFileIsItsLevelsFile() {
        Editor editor;
        const auto put = [&editor](const QString& name, QByteArray json) {
            putBytes(editor.path(name), json.replace('\'', '"'));
        };
        const QByteArray level = "{'identifier': 'One', 'iid': 'a', 'uid': 1, 'pxWid': 32, 'pxHei': 32, ";
        put("p.ldtk",
            "{'jsonVersion': '1.5.3', 'defs': {}, 'levels': [" + level + "'externalRelPath': 'p/One.ldtkl'}]}");
        put("p/One.ldtkl", level + "'layerInstances': [], 'bgColor': '#398666'}");
        Documents& documents = editor.window().documents();
        const Documents::Read read = documents.read(editor.path("p.ldtk"));
        const auto one = documents.level(editor.path("p.ldtk"), read.levels.at(0), read.stamp);
        QVERIFY(one == documents.level(editor.path("p.ldtk"), read.levels.at(0), read.stamp));
        QVERIFY(!one->wouldOverwrite());
        put("p/One.ldtkl", level + "'layerInstances': [], 'bgColor': null}");
        QVERIFY(one->wouldOverwrite());
    }

    void aLevelSavedIntoANewProjectFollowsItsOwnFile() {
        Editor editor;
        const QByteArray level = R"({"identifier": "One", "iid": "a", "uid": 1, "pxWid": 32, "pxHei": 32, )";
        putBytes(editor.path("p.ldtk"), R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [)" + level +
                                            R"("externalRelPath": "p/One.ldtkl"}]})");
        putBytes(editor.path("p/One.ldtkl"), level + R"("layerInstances": [], "note": "first"})");
        openFile(editor, "p.ldtk");
        editor.answerFileDialog(editor.path("copy.ldtk"));
        editor.choose("file.saveAs");
        const QString own = editor.path("copy/One.ldtkl");
        QCOMPARE(editor.tab().path(), own);
        QVERIFY(!editor.document().isModified() && !editor.document().wouldOverwrite());

        editor.document().edit("Rename", [](Level& edited) { edited.name = "Uno"; });
        putBytes(own, bytesOf(own).replace("first", "from outside"));
        QString question;
        answerBox(editor, question, "Cancel");
        QTRY_VERIFY(question.contains("One.ldtkl"));
        answerBox(editor, question, "Cancel");
        editor.press("Ctrl+S");
        QVERIFY(question.contains("since it was read"));
        QVERIFY(bytesOf(own).contains("from outside") && !bytesOf(own).contains("Uno"));
    }

    void aProjectsLevelsAreOpenedNotImported() {
        Editor editor;
        std::vector<Level> levels(2, smallMap(editor.path("tiles.png")));
        writeLevels(levels, editor.path("world.ldtk"), LdtkFormat);
        QString title;
        editor.whenAsked([&title](QWidget& dialog) {
            title = dialog.windowTitle();
            clickButton(dialog, "Open All 2");
        });
        openFile(editor, "world.ldtk");
        QCOMPARE(title, "Open world.ldtk");
        QCOMPARE(editor.window().tabs().size(), 2);
    }
};

TW_SUITE(DocumentsTest)
#include "documents_test.moc"
