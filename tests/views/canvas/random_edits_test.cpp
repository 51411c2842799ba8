#include "model/edit/items/layer_model.h"
#include "model/edit/items/object_model.h"
#include "model/edit/items/property_model.h"
#include "model/edit/properties/subject_rows.h"
#include "model/formats/level_io.h"
#include "tests/support/editor.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "views/canvas/tools/all_tools.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QRandomGenerator>
#include <QTableView>

using namespace tw;
using namespace tw::test;

// Thousands of strokes and commands with every tool, by mouse and keys.
class RandomEditsTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random;

    template <typename Item>
    Item oneOf(const QList<Item>& items) {
        return items[m_random.bounded(int(items.size()))];
    }

    void pressAnyKey(Editor& editor) {
        editor.press(oneOf<QString>({"X",         "Y",
                                     "Z",         "D",
                                     "M",         "Shift+M",
                                     "Esc",       "Return",
                                     "Left",      "Down",
                                     "Del",       "Ctrl+A",
                                     "Ctrl+I",    "Ctrl+Shift+A",
                                     "Ctrl+C",    "Ctrl+X",
                                     "Ctrl+V",    "Ctrl+Shift+V",
                                     "Ctrl+D",    "Home",
                                     "PgUp",      "PgDown",
                                     "Ctrl+Z",    "Ctrl+Y",
                                     "Ctrl+1",    "1",
                                     "Ctrl+PgUp", "Ctrl+PgDown"}));
    }

    void changeLayers(Editor& editor) {
        QAction* command = editor.window().commands().find(
            oneOf<QString>({"layer.addTiles", "layer.addObjects", "layer.addGroup", "layer.duplicate", "layer.merge",
                            "layer.remove", "layer.remove", "layer.raise", "layer.lower"}));
        command->trigger();
    }

    void pickFromPalette(Editor& editor) {
        auto* tiles = editor.panel("palette").findChild<QTableView*>();
        const auto anyTile = [&] {
            return tiles->visualRect(tiles->model()->index(m_random.bounded(2), m_random.bounded(4))).center();
        };
        if (m_random.bounded(3) == 0)
            editor.tab().brush().pick(TerrainChoice{1, 0, 1 + m_random.bounded(2)});
        else
            dragIn(tiles->viewport(), anyTile(), anyTile());
    }

    void stroke(Editor& editor) {
        QWidget* canvas = editor.canvas().viewport();
        const auto anyCell = [&] {
            return editor.canvas().viewportPointOf({m_random.bounded(-1, 13), m_random.bounded(-1, 11)});
        };
        const QPoint from = anyCell();
        const QPoint to = m_random.bounded(3) == 0 ? from : anyCell();
        const Qt::MouseButton button = m_random.bounded(8) == 0 ? Qt::RightButton : Qt::LeftButton;
        const auto modifiers = oneOf<Qt::KeyboardModifiers>({{}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        if (m_random.bounded(10) > 0) {
            dragIn(canvas, from, to, button, modifiers);
        } else {
            QTest::mousePress(canvas, button, modifiers, from);
            QTest::mouseMove(canvas, to);
            pressAnyKey(editor);
            QTest::mouseMove(canvas, from);
            QTest::mouseRelease(canvas, button, modifiers, from);
        }
        if (QWidget* menu = QApplication::activePopupWidget())
            menu->close();
    }

    static QImage settledPicture(CanvasView& canvas) {
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&canvas, &leave);
        QImage picture;
        do
            picture = canvas.viewport()->grab().toImage();
        while (!canvas.isSettled());
        return picture;
    }

private slots:
    void aFarViewIsPatchedExactly() {
        Editor editor;
        Level map = smallMap(editor.path("tiles.png"));
        map.geometry.size = {1500, 1500};
        editor.open(map);
        const auto anyCell = [this] { return QPoint(m_random.bounded(1500), m_random.bounded(1500)); };
        for (int round = 0; round < 10; ++round) {
            pickFromPalette(editor);
            editor.press("P");
            const QPoint corner = anyCell();
            editor.drag(corner, corner + anyCell() / 10);
        }
        const QImage patched = settledPicture(editor.canvas());
        editor.canvas().setOptions(editor.canvas().options());
        QCOMPARE(settledPicture(editor.canvas()), patched);
        QCOMPARE(editor.document().history().count(), 10);
    }

    void undoAndRedoGiveTheBytesBack_data() {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<bool>("infinite");
        for (const auto& [orientation, label] : orientationLabels())
            QTest::addRow("%s", qPrintable(label)) << int(orientation) << false;
        QTest::addRow("Infinite") << 0 << true;
    }

    void undoAndRedoGiveTheBytesBack() {
        QFETCH(int, orientation);
        QFETCH(bool, infinite);
        m_random.seed(qEnvironmentVariableIntValue("TILEWRIGHT_SEED") * 10 + orientation + 5 * int(infinite));
        Editor editor;
        Level map = smallMap(editor.path("tiles.png"), Orientation(orientation));
        map.geometry.infinite = infinite;
        editor.open(map);
        Document& document = editor.document();
        const QByteArray first = levelBytes(document.level());

        LayerModel layers(document);
        ObjectModel objects(document);
        PropertyModel properties(document, [&] { return layerRows(document.level(), document.selectedLayers()); });
        for (QAbstractItemModel* model : std::initializer_list<QAbstractItemModel*>{&layers, &objects, &properties})
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
        editor.panel("objects");

        QSet<QString> toolsUsed;
        for (int round = 0; round < 100; ++round) {
            const ToolInfo tool = allTools()[round % allTools().size()];
            if (round % 4 == 0)
                pickFromPalette(editor);
            if (m_random.bounded(6) == 0)
                changeLayers(editor);
            if (!document.useLayerOfKind(tool.layerKind))
                editor.choose(tool.layerKind == LayerKind::Tiles ? "layer.addTiles" : "layer.addObjects");
            editor.canvas().setFocus();
            editor.press("Ctrl+/");
            editor.press(tool.key.toString());
            toolsUsed.insert(editor.canvas().currentTool()->id());
            for (int step = 0; step < 7; ++step)
                step == 6 || m_random.bounded(6) == 0 ? pressAnyKey(editor) : stroke(editor);
            if (round % 10 != 9)
                continue;
            // What was patched up stroke by stroke is what drawing afresh gives.
            editor.canvas().cancel();
            const QImage patched = settledPicture(editor.canvas());
            editor.canvas().setOptions(editor.canvas().options());
            QCOMPARE(settledPicture(editor.canvas()), patched);
        }
        QCOMPARE(toolsUsed.size(), std::ssize(allTools()));

        while (document.history().canRedo())
            editor.press("Ctrl+Y");
        QVERIFY(document.history().count() > 150);
        const QByteArray last = levelBytes(document.level());
        QCOMPARE(levelBytes(levelFromBytes(last, editor.games())), last);
        for (int step = document.history().count(); step > 0; --step)
            document.undo();
        QCOMPARE(levelBytes(document.level()), first);
        for (int step = document.history().count(); step > 0; --step)
            document.redo();
        QCOMPARE(levelBytes(document.level()), last);
    }
};

TW_SUITE(RandomEditsTest)
#include "random_edits_test.moc"
