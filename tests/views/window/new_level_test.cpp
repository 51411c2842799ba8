#include "model/edit/objects/object_edits.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QSpinBox>
#include <QTableView>

using namespace tw;
using namespace tw::test;

/// A game level begun from nothing.
class NewLevelTest : public QObject {
    Q_OBJECT

    static void openEmpty(Editor& editor, const QString& id) {
        const auto game = editor.games().find(id);
        editor.open(newGameLevel(game, game->size));
    }

    /// How many pixels of a cell on the canvas are red, as a problem's mark is.
    static int redPixelsAt(CanvasView& canvas, QPoint cell) {
        canvas.viewport()->repaint();
        const QRect box = canvas.mapFromScene(canvas.projection().boundsOf({cell, cell})).boundingRect();
        const QImage image = canvas.viewport()->grab(box).toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count +=
                    qRed(image.pixel(x, y)) > 200 && qGreen(image.pixel(x, y)) < 130 && qBlue(image.pixel(x, y)) < 130;
        return count;
    }

private slots:
    void itsNameFollowsTheGame() {
        Editor editor;
        editor.whenAsked([](QWidget& dialog) {
            QTest::keyClicks(control<QComboBox>(dialog, "Kind"), "Lawn");
            clickButton(dialog, "Create");
        });
        editor.choose("file.new");
        QCOMPARE(editor.level().name, "New Lawn level");
    }

    void aSizePastItsGamesLimitCannotBeCreated() {
        Editor editor;
        editor.whenAsked([](QWidget& dialog) {
            QTest::keyClicks(control<QComboBox>(dialog, "Kind"), "Dig");
            for (const char* side : {"8192", "20"}) {
                QTest::keyClick(dialog.findChild<QSpinBox*>(), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog.findChild<QSpinBox*>(), side);
                clickButton(dialog, "Create");
            }
        });
        editor.choose("file.new");
        QCOMPARE(editor.level().geometry.size.width(), 20);
    }

    void aLongLevelOpensAtItsStartCloseEnoughToEdit() {
        Editor editor;
        openEmpty(editor, "dig");
        QVERIFY(editor.canvas().zoom() > 0.4);
        QVERIFY(editor.canvas().viewport()->rect().contains(editor.canvas().viewportPointOf({3, 2})));
        editor.press("Ctrl+/");
        QVERIFY(editor.canvas().viewport()->rect().contains(editor.canvas().viewportPointOf({3, 49})));
    }

    void aRoadDrawnAtASlantClearsTheMarkedProblem() {
        Editor editor;
        openEmpty(editor, "defense");
        QTRY_COMPARE(editor.tab().problems().rowCount(), 1);
        const QPoint spawn = *editor.tab().problems().problems()[0].place.cell;
        QTRY_VERIFY(redPixelsAt(editor.canvas(), spawn) > 30);
        editor.drag(spawn, {10, 1});
        editor.drag({10, 1}, {23, spawn.y()});
        QTRY_COMPARE(editor.tab().problems().rowCount(), 0);
        QTRY_VERIFY(redPixelsAt(editor.canvas(), spawn) < 20);
    }

    void aFirstStepSparesThingsAndAWavesStepAsks() {
        Editor editor;
        openEmpty(editor, "lawn");
        editor.document().edit("Tune", [](Level& level) {
            for (int x = 0; x < 9; ++x)
                addObject(level, level.layers[1].id, makeThing(level, "wallnut", {x, 2}));
            level.findTable("waves")->rows.removeLast();
        });
        const QList<Properties> own = editor.level().findTable("waves")->rows;
        const auto addStep = [&editor](const QString& kind) {
            for (QAction* action : editor.panel("generator").findChildren<QAction*>())
                if (action->text() == kind)
                    return action->trigger();
        };
        addStep("Scatter");
        QTRY_COMPARE(editor.level().generator.steps.size(), 2);
        QVERIFY(!editor.level().layers[0].cells.isEmpty());
        QVERIFY(clipped(editor.level().layers[0].cells, {0, 2, 9, 1}).isEmpty());

        editor.whenAsked([](QWidget& box) { clickButton(box, "Cancel"); });
        addStep("Waves");
        editor.whenAsked([](QWidget& box) { clickButton(box, "Replace Waves"); });
        addStep("Waves");
        QTRY_VERIFY(editor.level().findTable("waves")->rows != own);
        QCOMPARE(editor.level().generator.steps.size(), 3);
    }

    void laneZeroReadsAsAny() {
        Editor editor;
        openEmpty(editor, "lawn");
        const QAbstractItemModel* waves = control<QTableView>(editor.panel("tables"), "Waves")->model();
        QCOMPARE(waves->index(0, 5).data().toString(), "Any");
    }
};

TW_SUITE(NewLevelTest)
#include "new_level_test.moc"
