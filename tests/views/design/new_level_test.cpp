#include "model/level/game_level.h"
#include "tests/play_support/games.h"
#include "tests/support/suite.h"
#include "tests/window_support/editor.h"

#include <QComboBox>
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
        QTRY_VERIFY(redPixelsAt(editor.canvas(), spawn) > 40);
        editor.drag(spawn, {10, 1});
        editor.drag({10, 1}, {23, spawn.y()});
        QTRY_COMPARE(editor.tab().problems().rowCount(), 0);
        QTRY_VERIFY(redPixelsAt(editor.canvas(), spawn) < 20);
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
