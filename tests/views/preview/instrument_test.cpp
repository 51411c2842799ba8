#include "tests/support/editor.h"
#include "tests/views/preview/pane_driver.h"

#include "model/level/game_catalog.h"

#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QListWidget>
#include <QProcess>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace tw;
using Phase = Playback::Phase;

class PreviewInstrumentTest : public QObject {
    Q_OBJECT

    static Level road() {
        return test::drawnLevel("defense", "............ ============ ............",
                                R"({type: "spawn", x: 0, y: 1}, {type: "base", x: 11, y: 1})",
                                "settings: {life: 20}, tables: {waves: [{count: 2}, {wave: 2, count: 2}, {wave: 3}]}");
    }

private slots:
    void countsDownRunsPausesAndSteps() {
        test::PaneDriver window(road());
        window.press("Restart");
        QCOMPARE(window.playback.phase(), Phase::Countdown);
        window.key(Qt::Key_Space);
        QTRY_VERIFY(window.playback.game().tick() > 2);
        window.press("Pause");
        const sim::Tick tick = window.playback.game().tick();
        window.press("Step");
        window.type("..,");
        QCOMPARE(window.playback.game().tick(), tick + 2);

        QSignalSpy frames(&window.playback, &Playback::changed);
        QVERIFY2(!frames.wait(80), "A paused preview must do no work");
        window.type("++++++");
        QCOMPARE(window.control<QComboBox>("Speed")->currentText(), "Max");
        window.press("Resume");
        QTRY_VERIFY(window.playback.clock().hasEnded());
        QCOMPARE(window.playback.phase(), Phase::Lost);
        QVERIFY2(!frames.wait(80), "A finished game must do no work");
        window.press("Rewind");
        QCOMPARE(window.playback.game().tick(), 120);
    }

    void theTimelineGoesBackAndPlayGoesOnFromThere() {
        test::PaneDriver window(road());
        window.playback.advance(2000);
        QCOMPARE(window.playback.phase(), Phase::Lost);
        auto* timeline = window.control<QSlider>("Timeline");
        window.drag(timeline, {{timeline->width() - 8, 8}, {timeline->width() / 10, 8}});
        QCOMPARE(window.playback.phase(), Phase::Paused);
        QVERIFY(window.playback.game().tick() > 0 && window.playback.game().tick() < 100);
        window.press("Gun");
        window.click({5.5, 0.5});
        window.click({6.5, 0.5});
        window.playback.advance(9000);
        QCOMPARE(window.playback.phase(), Phase::Won);
        window.press("Play Again");
        QCOMPARE(window.stat("money"), 200);
    }

    void anEditReplaysTheSameInputsToTheSameTick() {
        const Level level = road();
        test::PaneDriver window(level);
        window.type("1");
        window.click({5.5, 0.5});
        window.playback.advance(800);
        const uint64_t hash = window.playback.game().hash();
        QCOMPARE(window.playback.level(), level);
        QSignalSpy toggles(&window.pane, &PreviewPane::editingToggled);
        window.press("Edit");
        QCOMPARE(toggles, QList<QVariantList>{{true}});

        Level richer = level;
        richer.findTable(u"tools")->rows[0].set("cost", 10);
        const double money = window.stat("money");
        window.pane.levelEdited(richer);
        QCOMPARE(window.playback.game().tick(), 800);
        QCOMPARE(window.stat("money"), money + 40);

        // Neither an edit that loses sooner nor one that cannot start loses the place.
        Level rocky = level;
        test::setTile(rocky, {5, 0}, "rock");
        window.pane.levelEdited(rocky);
        QCOMPARE(window.playback.phase(), Phase::Lost);
        test::setTile(rocky, {5, 1}, "rock");
        window.pane.levelEdited(rocky);
        QCOMPARE(window.playback.phase(), Phase::Blocked);
        window.pane.levelEdited(level);
        QCOMPARE(window.playback.game().hash(), hash);
    }

    void aLevelThatCannotStartSaysWhatAndWhere() {
        Level level = road();
        test::setTile(level, {4, 1}, "rock");
        test::PaneDriver window(level);
        auto* list = window.control<QListWidget>("What is missing");
        QCOMPARE(list->item(0)->text(), "Cell 0, 1: No road leads from this spawn to the base");
        QSignalSpy places(&window.pane, &PreviewPane::placeRequested);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QCOMPARE(places.value(0), QVariantList{QPoint(0, 1)});
        window.pane.levelEdited(road());
        QCOMPARE(window.playback.phase(), Phase::Paused);
    }

    void startsAtAChosenStageWithTheMoneyEntered() {
        test::PaneDriver window(road());
        window.press("Start at a Stage");
        for (const auto& [name, text] : {std::pair("Stage", "3"), {"Money", "750"}}) {
            window.control<QSpinBox>(name)->selectAll();
            QTest::keyClicks(window.control<QSpinBox>(name), text);
        }
        QTest::keyClick(window.control<QSpinBox>("Money"), Qt::Key_Return);
        QCOMPARE(window.stat("stage"), 3);
        QCOMPARE(window.stat("money"), 750);
    }

    void aSavedReplayGivesTheWindowsHashOnTheCommandLine() {
        const QTemporaryDir folder;
        test::PaneDriver window(test::sampleLevel("tanks", 0));
        QTest::keyPress(window.focus(), Qt::Key_W);
        QTest::keyPress(window.focus(), Qt::Key_J);
        window.playback.advance(400);
        const QJsonObject report = reportOf(window.playback.game());
        window.pane.saveReplay(folder.filePath("run.json"));

        QProcess play;
        play.start(PROGRAM_PATH, {"play", window.playback.level().game->samples[0], "--inputs",
                                  folder.filePath("run.json"), "--json"});
        QVERIFY(play.waitForFinished());
        QCOMPARE(QJsonDocument::fromJson(play.readAllStandardOutput()).object(), report);
        QCOMPARE(window.pane.loadReplay(folder.filePath("run.json")), QString());
        window.playback.advance(400);
        QCOMPARE(reportOf(window.playback.game()), report);
    }

    void inputsThatAnEditRefusesAreCountedAndMarked() {
        test::PaneDriver window(road());
        window.playback.advance(100);
        window.type("1");
        window.click({5.5, 0.5});
        window.click({5.5, 1.5}); // On the road, so it was never taken.
        window.playback.advance(100);
        const auto* note = window.pane.findChild<QLabel*>("refused");
        auto* timeline = window.control<QSlider>("Timeline");
        const auto markPlace = [timeline] { return timeline->grab().toImage().pixel(timeline->width() / 2, 1); };
        const QRgb unmarked = markPlace();
        Level rocky = road();
        test::setTile(rocky, {5, 0}, "rock");
        window.pane.levelEdited(rocky);
        QVERIFY(note->isVisible() && note->text().contains("refused: 1."));
        QVERIFY(markPlace() != unmarked);
        window.pane.levelEdited(road());
        QVERIFY(!note->isVisible());
    }

    void escDropsTheCardFirstAndTheRunCanBeResumed() {
        test::Editor editor;
        editor.open(road());
        QVERIFY(!editor.window().commands().find("level.resume")->isEnabled());
        editor.press("F5");
        PreviewPane& pane = *editor.tab().preview();
        editor.press("1");
        QTest::mouseClick(pane.stage(), Qt::LeftButton, {}, test::stagePosition(pane, {5.5, 0.5}));
        pane.playback().advance(300);
        const uint64_t hash = pane.playback().game().hash();
        editor.press("1");
        editor.press("Esc");
        QCOMPARE(editor.tab().mode(), EditorTab::Mode::Playing);
        editor.press("Esc");
        QCOMPARE(editor.tab().mode(), EditorTab::Mode::Editing);
        editor.press("F8");
        QTRY_COMPARE(pane.playback().phase(), Phase::Paused);
        QCOMPARE(pane.playback().game().hash(), hash);
    }

    void itKeepsItsKeysFromTheEditorAndEscCloses() {
        test::PaneDriver window(road());
        QAction tool;
        tool.setShortcuts({Qt::Key_B, Qt::CTRL | Qt::Key_Z});
        window.pane.addAction(&tool);
        QSignalSpy triggers(&tool, &QAction::triggered);
        window.key(Qt::Key_B);
        window.click({1, 1});
        window.key(Qt::Key_B);
        QCOMPARE(triggers.size(), 0);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(triggers.size(), 1);

        QSignalSpy closes(&window.pane, &PreviewPane::closed);
        window.key(Qt::Key_Escape);
        QCOMPARE(closes.size(), 1);
        QCOMPARE(window.playback.phase(), Phase::Stopped);
    }

    void everyGameDrawsItsRunAndOverlaysAndNamesItsControls() {
        for (const auto& game : GameCatalog().builtIn()) {
            test::PaneDriver window(test::levelAt(game->samples[1]));
            const QImage before = window.picture();
            window.pane.loadReplay(test::winOf(game->samples[1]));
            window.playback.advance(window.playback.timeline().end() / 2 + 7);
            QImage last = window.picture();
            QVERIFY(last != before);
            for (const char* overlay : {"Routes", "Ranges"}) {
                window.press(overlay);
                QVERIFY2(std::exchange(last, window.picture()) != window.picture(), qPrintable(game->id + overlay));
            }
            for (const QAbstractButton* button : window.pane.findChildren<QAbstractButton*>())
                QVERIFY(!button->accessibleName().isEmpty() && !button->toolTip().isEmpty());
            QCOMPARE(window.pane.size(), QSize(800, 560));
        }
    }

    void layersThatTheDesignerAddedAreDrawn() {
        Level level = road();
        const QImage plain = test::PaneDriver(level).picture();
        Layer flowers;
        flowers.id = level.takeLayerId();
        flowers.cells.set({3, 0}, level.game->cellOf(u"rock"));
        level.layers.push_back(flowers);
        QVERIFY(test::PaneDriver(level).picture() != plain);
        level.layers.back().visible = false;
        QCOMPARE(test::PaneDriver(level).picture(), plain);
    }
};

TW_SUITE(PreviewInstrumentTest)
#include "instrument_test.moc"
