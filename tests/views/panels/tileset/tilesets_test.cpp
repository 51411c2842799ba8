#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/formats/level_io.h"
#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QDir>
#include <QMenu>
#include <QTableView>
#include <QToolButton>
#include <QTreeView>

using namespace tw;
using namespace tw::test;

class TilesetsTest : public QObject {
    Q_OBJECT

    static const Tileset& firstSet(Editor& editor) { return *editor.level().tilesets.at(0).tileset; }

    static QTableView* sheetIn(QWidget& dialog) { return control<QTableView>(dialog, "Tiles"); }
    static QModelIndex tileIn(QWidget& dialog, int column) { return sheetIn(dialog)->model()->index(0, column); }

    static void turnTo(QWidget& dialog, int page) {
        auto* tabs = dialog.findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
        Editor::settle();
    }

    static void inTilesetEditor(Editor& editor, const std::function<void(QWidget&)>& work) {
        editor.whenAsked([&work](QWidget& dialog) {
            for (const QAbstractItemView* view : dialog.findChildren<QAbstractItemView*>())
                new QAbstractItemModelTester(view->model(), QAbstractItemModelTester::FailureReportingMode::QtTest,
                                             &dialog);
            work(dialog);
            clickButton(dialog, "Done");
        });
        editor.choose("tileset.edit");
    }

    static QRgb colorOnCanvas(Editor& editor, QPoint cell) {
        return editor.canvas().viewport()->grab().toImage().pixel(editor.canvas().viewportPointOf(cell));
    }

private slots:
    void severalTilesAreEditedAtOnce() {
        Editor editor;
        editor.open(smallMap(editor.path("tiles.png")));
        inTilesetEditor(editor, [&editor](QWidget& dialog) {
            clickItem(sheetIn(dialog), tileIn(dialog, 1));
            clickItem(sheetIn(dialog), tileIn(dialog, 3), Qt::ControlModifier);
            auto* rows = control<QTreeView>(dialog, "Properties");
            clickItem(rows, rows->model()->index(0, 1, rows->model()->index(0, 0)));
            editor.type("wall");
            editor.press("Return");
        });
        QCOMPARE(firstSet(editor).tiles.size(), 2U);
        QCOMPARE(firstSet(editor).tiles.at(3).type, "wall");
        editor.press("Ctrl+Z");
        QVERIFY(firstSet(editor).tiles.empty());
    }

    void aTerrainIsMarkedUpAndThenPaints() {
        Editor editor;
        Level level = smallMap(editor.path("tiles.png"));
        changeTileset(level, 1, [](Tileset& set) { set.wangSets.clear(); });
        editor.open(level);
        inTilesetEditor(editor, [](QWidget& dialog) {
            turnTo(dialog, 2);
            control<QToolButton>(dialog, "Add Terrain Set")->defaultAction()->menu()->actions().first()->trigger();
            QTableView* sheet = sheetIn(dialog);
            const QRect box = sheet->visualRect(tileIn(dialog, 1)).adjusted(4, 4, -4, -4);
            dragIn(sheet->viewport(), box.topLeft(), box.topRight());
            dragIn(sheet->viewport(), box.topLeft(), box.topLeft(), Qt::RightButton);
            clickItem(sheet, tileIn(dialog, 2), Qt::ControlModifier);
        });
        const WangSet& set = firstSet(editor).wangSets.at(0);
        QVERIFY(set.tiles.at(1) == (WangSet::Id{0, 1, 0, 0, 0, 0, 0, 0}));
        QVERIFY(set.tiles.at(2) == (WangSet::Id{0, 1, 0, 1, 0, 1, 0, 1}));
        editor.click({4, 4}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(gidsIn(editor.level(), {4, 4, 1, 1}), "3");
    }

    void anAnimationPlaysOnlyWhileInView() {
        Editor editor;
        Level level = smallMap(editor.path("tiles.png"));
        level.layers[0].cells.set({0, 0}, {1});
        editor.open(level);
        inTilesetEditor(editor, [](QWidget& dialog) {
            turnTo(dialog, 1);
            clickButton(dialog, "Add Frames");
            clickItem(sheetIn(dialog), tileIn(dialog, 2));
            clickItem(sheetIn(dialog), tileIn(dialog, 3));
        });
        QCOMPARE(firstSet(editor).tiles.at(0).animation.size(), 2U);
        for (const int frame : {2, 3})
            QVERIFY(QTest::qWaitFor([&] { return colorOnCanvas(editor, {0, 0}) == tileColor(frame, 0); }, 20'000));
        editor.choose("view.animate");
        QTRY_COMPARE(colorOnCanvas(editor, {0, 0}), tileColor(0, 0));
        editor.choose("view.animate");
        const QTimer* tick = editor.canvas().findChild<TileAnimator*>()->findChild<QTimer*>();
        QTRY_VERIFY(tick->isActive());
        editor.canvas().lookAt({400, 400});
        QTRY_VERIFY(!tick->isActive());
    }

    void aCollectionGainsAndLosesImages() {
        Editor editor;
        Level level = smallMap(editor.path("one.png"));
        writeSheet(editor.path("two.png"), 1, 2);
        level.tilesets[0].tileset = std::make_shared<const Tileset>(withImages({}, {editor.path("one.png")}));
        editor.open(level);
        editor.click({0, 0});
        inTilesetEditor(editor, [&editor](QWidget& dialog) {
            editor.answerFileDialog(editor.path("two.png"));
            clickButton(dialog, "Add Images…");
            clickItem(sheetIn(dialog), tileIn(dialog, 0));
            clickButton(dialog, "Zoom In");
            editor.whenAsked([](QWidget& question) { clickButton(question, "Remove Images"); });
            clickButton(dialog, "Remove Images");
        });
        QCOMPARE(firstSet(editor).tileIds(), std::vector{1});
        QCOMPARE(gidsIn(editor.level(), {0, 0, 1, 1}), "0");
    }

    void anImageReloads() {
        Editor editor;
        writeSharingMaps(editor);
        editor.window().files().open(editor.path("a.tmx"));
        QTRY_COMPARE(colorOnCanvas(editor, {0, 0}), tileColor(1, 1));
        QImage red(64, 64, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(editor.path("tiles.png")));
        QTRY_COMPARE(colorOnCanvas(editor, {0, 0}), qRgb(255, 0, 0));
        QVERIFY(!editor.document().isModified());
    }

    void aMissingTilesetLosesNothingAndComesBack() {
        Editor editor;
        writeSharingMaps(editor);
        QVERIFY(QFile::rename(editor.path("tiles.tsx"), editor.path("away.tsx")));
        editor.window().files().open(editor.path("a.tmx"));
        Editor::settle();
        QVERIFY(editor.tab().findChild<QWidget*>("banner")->isVisible());
        QTRY_VERIFY(colorOnCanvas(editor, {0, 0}) != colorOnCanvas(editor, {1, 0}));
        editor.press("Ctrl+S");
        QVERIFY(QFile::rename(editor.path("away.tsx"), editor.path("tiles.tsx")));
        QTRY_COMPARE(colorOnCanvas(editor, {0, 0}), tileColor(1, 1));
        QCOMPARE(levelBytes(readLevel(editor.path("a.tmx"), editor.games()).level),
                 levelBytes(readLevel(editor.path("b.tmx"), editor.games()).level));
    }

    void aFailedSaveLeavesTheTilesetFileAlone() {
        Editor editor;
        writeSharingMaps(editor);
        editor.window().files().open(editor.path("a.tmx"));
        nameTile(editor, 0, "unsaved");
        editor.click({3, 3});
        QVERIFY(QFile::remove(editor.path("a.tmx")) && QDir().mkdir(editor.path("a.tmx")));
        editor.whenAsked([](QWidget& failure) { failure.close(); });
        editor.press("Ctrl+S");
        QVERIFY(readTileset(editor.path("tiles.tsx"))->tiles.empty());
        QVERIFY(editor.document().isModified());
    }
};

TW_SUITE(TilesetsTest)
#include "tilesets_test.moc"
