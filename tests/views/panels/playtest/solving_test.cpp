#include "model/design/regenerate.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "views/panels/playtest/playtest_panel.h"
#include "views/panels/playtest/stage_chart.h"
#include "views/preview/preview_pane.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListView>
#include <QToolButton>

using namespace tw;
using namespace tw::test;

class SolvingTest : public QObject {
    Q_OBJECT

    static constexpr int Patiently = 60'000;

    static bool playsToAWin(Editor& editor) {
        Playback& playback = editor.tab().preview()->playback();
        playback.advance(600 * sim::TicksPerSecond);
        return playback.game().outcome() == sim::Outcome::Won;
    }

    static bool showsCharts(const QWidget& panel) { return !panel.findChild<StageChart*>()->isHidden(); }

    /// As a screen reader is told it.
    static int firstBarOf(QWidget& panel, const QString& chart) {
        return control<StageChart>(panel, chart)
            ->accessibleDescription()
            .section(',', 0, 0)
            .remove("stage 1: ")
            .toInt();
    }

private slots:
    void theBadgeFollowsEditsAndShowsTheProof() {
        Editor editor;
        editor.open(sampleLevel("dig", 0));
        auto* badge = editor.window().findChild<QToolButton*>("verdict");
        QTRY_COMPARE_WITH_TIMEOUT(badge->text(), "Winnable", Patiently);

        editor.document().edit("Target", [](Level& level) { level.settings.set("targetOre", 100'000); });
        QCOMPARE(badge->text(), "Solving…");
        QTRY_COMPARE_WITH_TIMEOUT(badge->text(), "Unwinnable", Patiently);
        QTest::mouseClick(badge, Qt::LeftButton);
        Editor::settle();
        const auto* reason = editor.window().findChild<QLabel*>("verdictReason");
        QVERIFY(reason && reason->isVisible() && reason->text().contains("less than the target"));

        editor.choose("edit.undo");
        QTRY_COMPARE_WITH_TIMEOUT(badge->text(), "Winnable", Patiently);
        QTest::mouseClick(badge, Qt::LeftButton);
        QCOMPARE(editor.tab().mode(), EditorTab::Mode::Playing);
        QVERIFY(playsToAWin(editor));
    }

    void keysRunAPlaytestAndShowTheWin() {
        Editor editor;
        editor.open(sampleLevel("lawn", 0));
        editor.press("F7");
        auto* panel = editor.window().findChild<PlaytestPanel*>();
        QTRY_VERIFY_WITH_TIMEOUT(showsCharts(*panel), Patiently);
        QVERIFY(firstBarOf(*panel, "Mowers") > 0);
        QTRY_VERIFY_WITH_TIMEOUT(editor.window().commands().find("play.watchWin")->isEnabled(), Patiently);
        clickButton(*panel, "Watch the Win");
        QVERIFY(playsToAWin(editor));
        editor.press("Esc");
        editor.press("Ctrl+F5");
        QVERIFY(playsToAWin(editor));
    }

    void watchBotPlaysTheLevel() {
        Editor editor;
        editor.open(sampleLevel("lawn", 0));
        editor.press("F5");
        clickButton(*editor.tab().preview(), "Watch Bot");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.tab().preview()->playback().timeline().inputs().empty(), Patiently);
        QVERIFY(playsToAWin(editor));
    }

    void aPlaytestFillsChartsAndHeatsTheCanvas() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        auto& panel = editor.panel<PlaytestPanel>("playtest");
        clickButton(panel, "Run");
        QTRY_VERIFY_WITH_TIMEOUT(showsCharts(panel), Patiently);
        QVERIFY(firstBarOf(panel, "Life") > 0);

        const auto picture = [&editor] {
            std::ignore = QTest::qWaitFor(
                [&editor] {
                    editor.canvas().viewport()->repaint();
                    return editor.canvas().isSettled();
                },
                Patiently);
            return editor.canvas().viewport()->grab().toImage();
        };
        const QImage plain = picture();
        QTest::keyClick(control<QComboBox>(panel, "Heat map"), Qt::Key_Down);
        QVERIFY(picture() != plain);
        editor.document().edit("Money", [](Level& level) { level.settings.set("money", 1); });
        QVERIFY(!showsCharts(panel));
        QCOMPARE(picture(), plain);
    }

    void recipesShowEachGoalOrWhatItLacks() {
        Editor editor;
        Level level = sampleLevel("factory", 0);
        level.findTable("goals")->rows.last().set("shape", "CrCrCrCr");
        editor.open(level);
        auto& panel = editor.panel("playtest");
        auto* goals = control<QAbstractItemView>(panel, "Goals");
        const auto* diagram = control<QLabel>(panel, "Recipe");
        QTRY_COMPARE_WITH_TIMEOUT(goals->model()->rowCount(), 3, Patiently);
        clickItem(goals, goals->model()->index(1, 0));
        QCOMPARE(diagram->accessibleDescription(), "Cutter (Miner (Circle))");
        clickItem(goals, goals->model()->index(2, 0));
        QVERIFY(diagram->text().contains("Painter"));
    }

    void theGalleryRatesAndFilters() {
        Editor editor;
        const auto game = editor.games().find("lawn");
        editor.open(generatedLevel(game, game->size, 1));
        auto& panel = editor.panel("generator");
        int rated = 0, shown = -1;
        editor.whenAsked([&](QWidget& gallery) {
            auto* seeds = control<QListView>(gallery, "Seeds");
            const auto count = [seeds](const QString& sign) {
                int rows = 0;
                for (int row = 0; row < seeds->model()->rowCount(); ++row)
                    rows += !seeds->isRowHidden(row) && seeds->model()->index(row, 0).data().toString().contains(sign);
                return rows;
            };
            std::ignore = QTest::qWaitFor([&] { return count("…") == 0; }, Patiently);
            rated = count("✓");
            auto* lowest = control<QDoubleSpinBox>(gallery, "Lowest difficulty");
            QTest::keyClick(lowest, Qt::Key_PageUp);
            QTest::keyClick(lowest, Qt::Key_PageUp);
            shown = count({});
            gallery.close();
        });
        clickButton(panel, "Seed Gallery…");
        QCOMPARE(rated, 24);
        QCOMPARE(shown, 0);
    }
};

TW_SUITE(SolvingTest)
#include "solving_test.moc"
