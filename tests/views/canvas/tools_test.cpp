#include "model/edit/clip.h"
#include "model/edit/objects/object_edits.h"
#include "model/formats/level_io.h"
#include "tests/support/editor.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QSpinBox>
#include <QTableView>

#include <bit>

using namespace tw;
using namespace tw::test;

class ToolsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    Editor& editor() { return *m_editor; }
    QString gids(const QRect& area) { return gidsIn(editor().level(), area); }
    Object object(size_t at = 0) { return objectsOf(editor().level()).at(at); }

    void pickTiles(QPoint from, QPoint to) {
        auto* tiles = editor().panel("palette").findChild<QTableView*>();
        const auto pointOf = [tiles](QPoint tile) {
            return tiles->visualRect(tiles->model()->index(tile.y(), tile.x())).center();
        };
        dragIn(tiles->viewport(), pointOf(from), pointOf(to));
        editor().canvas().setFocus();
    }

    void dragScene(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) {
        CanvasView& canvas = editor().canvas();
        dragIn(canvas.viewport(), canvas.mapFromScene(from), canvas.mapFromScene(to), button);
    }

private slots:
    void init() {
        m_editor = std::make_unique<Editor>();
        editor().open(smallMap(editor().path("tiles.png")));
    }

    void cleanup() { m_editor.reset(); }

    void aStampIsReadFromWhereTheFirstReleaseStoredIt() {
        pickTiles({2, 0}, {3, 0});
        QSettings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(), "stamp-7")
            .setValue("clip", levelBytes(clipOf(editor().level(), editor().tab().brush().stamp())));
        pickTiles({0, 0}, {0, 0});
        editor().press("7");
        editor().click({1, 0});
        QCOMPARE(gids({0, 0, 2, 1}), "3 4");
    }

    void aStampIsCapturedTurnedAndStored() {
        pickTiles({0, 0}, {1, 1});
        editor().click({1, 1});
        QCOMPARE(gids({0, 0, 2, 2}), "1 2 / 5 6");
        editor().drag({0, 0}, {1, 0}, Qt::RightButton);
        editor().press("Z");
        editor().press("Ctrl+3");
        pickTiles({3, 0}, {3, 0});
        editor().press("3");
        editor().click({5, 5});
        QCOMPARE(gids({5, 4, 1, 2}), "1 / 2");
        QCOMPARE(editor().level().layers[0].cells.at({5, 4}).flips(), Cell::FlipDiagonal | Cell::FlipHorizontal);
        QCOMPARE(editor().level().tilesets.size(), 1U);
    }

    void aStampTakesSeveralLayers() {
        editor().click({0, 0});
        editor().choose("layer.addTiles");
        pickTiles({1, 0}, {1, 0});
        editor().click({0, 0});
        editor().click({0, 0}, Qt::RightButton, Qt::ShiftModifier);
        editor().click({4, 4});
        QCOMPARE(editor().level().layers[0].cells.at({4, 4}).bits, 1U);
        QCOMPARE(editor().level().layers[1].cells.at({4, 4}).bits, 2U);
    }

    void figuresAndTheBucket() {
        editor().press("P");
        editor().drag({0, 0}, {3, 2}, Qt::LeftButton, Qt::ControlModifier);
        pickTiles({1, 0}, {1, 0});
        editor().press("F");
        editor().click({1, 1});
        QCOMPARE(gids({0, 0, 5, 3}), "1 1 1 1 0 / 1 2 2 1 0 / 1 1 1 1 0");
        editor().press("L");
        editor().drag({5, 0}, {7, 2});
        QCOMPARE(gids({5, 0, 3, 3}), "2 0 0 / 0 2 0 / 0 0 2");
        editor().press("Shift+P");
        editor().drag({0, 5}, {4, 9});
        QCOMPARE(gids({0, 5, 5, 2}), "0 2 2 2 0 / 2 2 2 2 2");
    }

    void mirrorsPaintAllFourCorners() {
        editor().press("M");
        editor().press("Shift+M");
        editor().click({0, 0});
        QCOMPARE(editor().level().layers[0].cells.at({11, 9}).bits, 1 | Cell::FlipHorizontal | Cell::FlipVertical);
        QCOMPARE(editor().document().history().count(), 1);
    }

    void aSelectionIsShapedMovedAndPastedElsewhere() {
        editor().drag({0, 0}, {3, 0});
        editor().press("W");
        editor().click({0, 0});
        editor().press("R");
        editor().click({1, 0}, Qt::LeftButton, Qt::ControlModifier);
        editor().drag({2, 0}, {2, 1});
        QCOMPARE(gids({0, 0, 4, 2}), "0 1 0 0 / 1 0 1 1");
        editor().press("Ctrl+X");
        QCOMPARE(gids({0, 1, 4, 1}), "0 0 0 0");
        editor().open(smallMap(editor().path("other.png")));
        editor().press("Ctrl+Shift+V");
        QCOMPARE(gids({0, 1, 4, 1}), "17 0 17 17");
    }

    void aTerrainFillCrossesVariations() {
        editor().document().edit({}, [](Level& level) {
            Tileset set = *level.tilesets[0].tileset;
            set.wangSets[0].tiles[5] = set.wangSets[0].tiles[0];
            level.tilesets[0].tileset = std::make_shared<const Tileset>(set);
            level.layers[0].cells.fill({0, 0, 12, 10}, {1});
            level.layers[0].cells.fill({4, 0, 1, 10}, {6});
        });
        editor().tab().brush().pick(TerrainChoice{1, 0, 2});
        editor().press("F");
        editor().click({0, 0});
        QCOMPARE(gids({3, 5, 9, 1}), "16 16 16 16 16 16 16 16 16");
    }

    void aSlantedTerrainStrokeLeavesNoGap() {
        editor().click({0, 0});
        editor().press("F");
        editor().click({5, 5});
        editor().tab().brush().pick(TerrainChoice{1, 0, 2});
        editor().press("T");
        dragScene({32, 32}, {128, 128});
        // Two corners would be a gap. A stroke through a cell's very centre may take all four.
        for (int along = 2; along < 8; ++along)
            QVERIFY(std::popcount(editor().level().layers[0].cells.at({along, along}).gid() - 1) >= 3);
    }

    void aLockedLayerStaysAsItIs() {
        editor().press("Ctrl+L");
        editor().click({0, 0});
        QCOMPARE(gids({0, 0, 1, 1}), "0");
    }

    void aClickPaintsTheCellUnderIt() {
        for (int orientation = 1; orientation < 5; ++orientation) {
            editor().open(smallMap(editor().path("tiles.png"), Orientation(orientation)));
            editor().click({7, 3});
            QCOMPARE(editor().level().layers[0].cells.bounds(), QRect(7, 3, 1, 1));
        }
    }

    void anObjectIsMovedResizedAndTurned() {
        editor().press("Ctrl+PgUp");
        editor().press("R");
        dragScene({33, 31}, {79, 65});
        QCOMPARE(QRectF(object().position, object().size), QRectF(32, 32, 48, 32));
        editor().press("S");
        dragScene({50, 50}, {67, 49});
        dragScene({96, 64}, {112, 96});
        QCOMPARE(QRectF(object().position, object().size), QRectF(48, 32, 64, 64));
        dragScene({80, 32 - 22 / editor().canvas().zoom()}, {150, 64});
        QCOMPARE(object().rotation, 90);
        QCOMPARE(object().position, QPointF(112, 32));
        editor().press("Shift+Z");
        QCOMPARE(object().rotation, 0);
        QCOMPARE(object().position, QPointF(48, 32));
    }

    void anObjectOfAShiftedLayerDoesNotJumpWhenGrabbed() {
        editor().document().edit({}, [](Level& level) {
            level.layers[1].offset = {32, 0};
            addObject(level, ObjectLayer, {.position = {16, 16}, .size = {32, 32}});
        });
        editor().choose("layer.addObjects");
        dragScene({60, 30}, {60, 62});
        QCOMPARE(object().position, QPointF(16, 48));
    }

    void pointsAreAddedMovedAndDeleted() {
        editor().press("Ctrl+PgUp");
        editor().press("P");
        for (const QPointF point : {QPointF(16, 16), QPointF(80, 16), QPointF(80, 80), QPointF(16, 16)})
            dragScene(point, point);
        editor().press("O");
        dragScene({48, 48}, {16, 80});
        dragScene({80, 16}, {96, 16});
        dragScene({80, 80}, {80, 80}, Qt::RightButton);
        QCOMPARE(object().shape, Shape::Polygon);
        QCOMPARE(object().points, QPolygonF({{0, 0}, {80, 0}, {0, 64}}));
    }

    void aFlippedInstanceOfATemplateSurvivesASave() {
        editor().answerFileDialog(editor().path("tiles.tsx"));
        editor().choose("tileset.saveAs");
        editor().press("Ctrl+PgUp");
        editor().press("T");
        editor().click({2, 2});
        editor().answerFileDialog(editor().path("tree.tx"));
        editor().choose("object.saveTemplate");
        editor().click({5, 5});
        editor().press("S");
        editor().press("X");
        editor().answerFileDialog(editor().path("map.tmx"));
        editor().press("Ctrl+S");
        const Level saved = readLevel(editor().path("map.tmx"), editor().games()).level;
        QCOMPARE(objectsOf(saved).at(1).source->source, editor().path("tree.tx"));
        QCOMPARE(saved.tileOf(objectsOf(saved).at(1)).second.flips(), Cell::FlipHorizontal);
        QCOMPARE(saved.tileOf(objectsOf(saved).at(0)).second.flips(), 0U);
    }

    void theMapIsResizedAndCropped() {
        editor().click({0, 0});
        editor().whenAsked([](QWidget& dialog) {
            control<QSpinBox>(dialog, "Size, across")->setValue(20);
            control<QSpinBox>(dialog, "Move content by, across")->setValue(8);
            clickButton(dialog, "Resize");
        });
        editor().choose("level.resize");
        editor().press("R");
        editor().drag({7, 0}, {9, 0});
        editor().choose("level.crop");
        QCOMPARE(editor().level().geometry.size, QSize(3, 1));
        QCOMPARE(gids({0, 0, 3, 1}), "0 1 0");
    }

    void tilesAreFoundAndReplaced() {
        editor().drag({0, 0}, {2, 0});
        editor().whenAsked([](QWidget& dialog) {
            QTableView* with = dialog.findChildren<QTableView*>().last();
            clickItem(with, with->model()->index(1, 0));
            clickButton(dialog, "Replace All");
        });
        editor().press("Ctrl+F");
        QCOMPARE(gids({0, 0, 4, 1}), "5 5 5 0");
    }

    void anExportIsLeftAloneAfterSaveAs() {
        editor().answerFileDialog(editor().path("first.tmj"));
        editor().press("Ctrl+E");
        editor().click({0, 0});
        editor().answerFileDialog(editor().path("second.tmx"));
        editor().press("Ctrl+Shift+S");
        editor().answerFileDialog(editor().path("second.tmj"));
        editor().press("Ctrl+E");
        QCOMPARE(gidsIn(readLevel(editor().path("first.tmj"), editor().games()).level, {0, 0, 1, 1}), "0");
        QCOMPARE(gidsIn(readLevel(editor().path("second.tmj"), editor().games()).level, {0, 0, 1, 1}), "1");
    }
};

TW_SUITE(ToolsTest)
#include "tools_test.moc"
