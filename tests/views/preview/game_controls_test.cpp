#include "tests/views/preview/pane_driver.h"

#include "model/games/dig/view/block_look.h"
#include "model/games/tanks/game.h"
#include "views/preview/controls/card_button.h"
#include "views/preview/controls/panel_view.h"

#include <QWheelEvent>

using namespace tw;

class GameControlsTest : public QObject {
    Q_OBJECT

    static Level sea() {
        return test::drawnLevel("dig", "...... ...... ...... ...... ......",
                                R"({type: "diver", x: 0, y: 0}, {type: "ore", x: 4, y: 2, amount: 300})");
    }

    static QString programIn(const test::PaneDriver& window) {
        return window.control<PanelView>("Program")->accessibleDescription();
    }

    static QPoint onLine(int line, int x = 80) { return {x, 15 + line * sim::dig::BlockLine::Height}; }

private slots:
    void twoPlayersShareOneKeyboard() {
        test::PaneDriver window(test::drawnLevel("tanks", "##....## ........ ........ ........ ........ ........",
                                                 R"({type: "player", x: 0, y: 4}, {type: "player", x: 6, y: 4})",
                                                 "tables: {waves: []}"));
        window.key(Qt::Key_J);
        window.key(Qt::Key_Return);
        window.playback.advance(30);
        QCOMPARE(window.stat("bricks"), 0);

        QTest::keyPress(window.focus(), Qt::Key_D);
        QTest::keyPress(window.focus(), Qt::Key_Up);
        window.playback.advance(15);
        QTest::keyRelease(window.focus(), Qt::Key_D);
        window.playback.advance(15);
        const auto& players = static_cast<const sim::tanks::Game&>(window.playback.game()).state().players;
        QCOMPARE(sim::cellsOf(players[0].tank.motion.at), sim::Spot(1.4, 4));
        QCOMPARE(sim::cellsOf(players[1].tank.motion.at), sim::Spot(6, 1.2));
        QCOMPARE(window.stat("refused"), 0);
    }

    void aTowerIsInspectedUpgradedAndSold() {
        test::PaneDriver window(test::sampleLevel("defense", 0));
        QCOMPARE(window.control<CardButton>("Cannon")->card().lock, "Wave 3");
        window.press("Gun");
        window.click({3.5, 3.5});
        window.click({3.5, 3.5});
        window.press("Upgrade for 50");
        QCOMPARE(window.stat("money"), 100);
        window.press("Sell for 70");
        QCOMPARE(window.stat("money"), 170);
    }

    void plantsGoInByDraggingOrByKeys() {
        test::PaneDriver window(test::drawnLevel("lawn", "..... ..... .....", ""));
        auto* card = window.control<CardButton>("Peashooter");
        window.drag(card, {{9, 9},
                           card->mapFromGlobal(
                               window.pane.stage()->mapToGlobal(test::stagePosition(window.pane, {1.5, 1.5})))});
        QCOMPARE(window.stat("sun"), 100);
        QCOMPARE(card->card().wait, 1.0);
        QVERIFY(!window.control<CardButton>("Repeater")->card().affordable);

        window.type("4");
        window.key(Qt::Key_Left);
        window.key(Qt::Key_Return);
        QCOMPARE(window.playback.timeline().inputs().back().cell, (sim::Point{0, 1}));
        window.press("Shovel");
        window.click({1.5, 1.5});
        QCOMPARE(window.stat("plants"), 1);
    }

    void aNumberKeyNeverPutsItsCardDown() {
        test::PaneDriver window(test::drawnLevel("lawn", "..... ..... .....", ""));
        window.type("11");
        window.click({1.5, 1.5});
        QCOMPARE(window.stat("plants"), 1);
    }

    void digBlocksAreDraggedIntoNestedLoops() {
        test::PaneDriver window(sea());
        auto* editor = window.control<PanelView>("Program");
        const auto dragIn = [&](const QString& name, int line) {
            auto* card = window.control<CardButton>(name);
            window.drag(card, {{9, 9}, card->mapFromGlobal(editor->mapToGlobal(onLine(line)))});
        };
        const QImage noRoute = window.picture();
        dragIn("Loop", 0);
        dragIn("Loop", 1);
        dragIn("Right", 2);
        dragIn("Down", 5);
        dragIn("Jump", 0);
        QCOMPARE(programIn(window), "JD 2(2(R)) D");
        QCOMPARE(window.control<CardButton>("Loop")->card().price, "×1");
        QVERIFY(window.picture() != noRoute);

        QTest::mouseClick(editor, Qt::LeftButton, {}, onLine(0, editor->width() - 37));
        QCOMPARE(programIn(window), "JR 2(2(R)) D");
        window.drag(editor, {onLine(0, 20), onLine(0, 400)});
        window.drag(editor, {onLine(5), onLine(1)});
        QCOMPARE(programIn(window), "2(D 2(R))");
        window.press("Run");
        window.playback.advance(600);
        QCOMPARE(window.playback.phase(), Playback::Phase::Won);

        QTest::mouseClick(editor, Qt::LeftButton);
        QCOMPARE(window.focus(), editor);
        window.key(Qt::Key_Escape);
        QCOMPARE(window.playback.phase(), Playback::Phase::Stopped);
    }

    void digBlocksAreTypedMovedAndRefunded() {
        test::PaneDriver window(sea());
        window.type("ddddo");
        window.key(Qt::Key_Right);
        window.type("j");
        window.key(Qt::Key_Left);
        QCOMPARE(programIn(window), "D D D 3(JR)");
        window.key(Qt::Key_Up);
        window.key(Qt::Key_Up);
        window.key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(programIn(window), "D D 3(D JR)");
        window.key(Qt::Key_Delete);
        QCOMPARE(window.control<CardButton>("Down")->card().price, "×1");
        window.press("Clear");
        QCOMPARE(window.control<CardButton>("Down")->card().price, "×3");
        window.type("r");
        window.key(Qt::Key_Return);
        window.playback.advance(40);
        QCOMPARE(window.stat("x"), 1);
    }

    void beltsAreDraggedFromAMinerIntoTheHub() {
        test::PaneDriver window(
            test::drawnLevel("factory", "C.......", R"({type: "hub", x: 4, y: 3})", "tables: {goals: [{amount: 2}]}"));
        window.type("2r");
        window.click({0.5, 0.5});
        window.press("Belt");
        const auto at = [&](int x, int y) { return test::stagePosition(window.pane, {x + 0.5, y + 0.5}); };
        // It overshoots, and goes back over its own trail.
        window.drag(window.pane.stage(), {at(0, 0), at(0, 7), at(0, 4), at(4, 4)});
        QCOMPARE(window.playback.timeline().inputs().size(), 1u + 7);
        window.playback.advance(900);
        QCOMPARE(window.playback.phase(), Playback::Phase::Won);
        QCOMPARE(window.stat("refused"), 0);
    }

    void farOutTheLandHasNoSeams() {
        test::PaneDriver window(test::sampleLevel("factory", 2));
        QWidget* stage = window.pane.stage();
        for (const int width : {1500, 1411, 1283}) {
            window.pane.resize(width, 800);
            QApplication::processEvents();
            for (const int notches : {-30, 1, 1}) {
                QWheelEvent wheel(stage->rect().center(), {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
                QApplication::sendEvent(stage, &wheel);
                const QImage picture = window.picture();
                const QRgb behind = stage->palette().dark().color().rgb();
                for (int along = 0; along < picture.height(); ++along)
                    QVERIFY(picture.pixel(5, along) != behind);
                for (int along = 0; along < picture.width(); ++along)
                    QVERIFY(picture.pixel(along, 5) != behind);
            }
        }
    }
};

TW_SUITE(GameControlsTest)
#include "game_controls_test.moc"
