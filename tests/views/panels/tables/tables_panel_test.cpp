#include "model/design/regenerate.h"
#include "model/edit/items/roles.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "views/panels/common/form_dialog.h"
#include "views/panels/tables/table_view.h"
#include "views/panels/tables/unlock_grid.h"
#include "views/panels/tables/wave_timeline.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTimer>

using namespace tw;
using namespace tw::test;

class TablesPanelTest : public QObject {
    Q_OBJECT

    static QWidget& page(Editor& editor, const QString& label) {
        QWidget& panel = editor.panel("tables");
        auto* tabs = control<QTabBar>(panel, "Tables");
        for (int at = 0; at < tabs->count(); ++at)
            if (tabs->tabText(at) == label)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(at).center());
        Editor::settle();
        return panel;
    }

    static TableView* table(Editor& editor, const QString& label) {
        auto* view = control<TableView>(page(editor, label), label);
        new QAbstractItemModelTester(view->model(), view);
        return view;
    }

    static QModelIndex cell(const TableView* view, int row, const char* column) {
        return view->model()->index(row, int(findById(view->type().columns, column) - view->type().columns.data()));
    }

    static Properties rowOf(Editor& editor, const char* id, int row) {
        return editor.level().findTable(id)->rows.value(row);
    }

    static void enter(Editor& editor, const QString& text) {
        editor.type(text);
        editor.press("Return");
    }

private slots:
    void typingRightAfterClicksEditsThatCell() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        QList<Properties> expected = editor.level().findTable("enemies")->rows;
        TableView* enemies = table(editor, "Enemies");
        clickItem(enemies, cell(enemies, 0, "life"));
        clickItem(enemies, cell(enemies, 0, "life"));
        enter(editor, "650");
        expected[0].set("life", 650);
        QCOMPARE(editor.level().findTable("enemies")->rows, expected);

        TableView* waves = table(editor, "Waves");
        clickItem(waves, cell(waves, 0, "enemy"));
        const int steps = editor.document().history().count();
        enter(editor, "brute");
        QCOMPARE(rowOf(editor, "waves", 0)["enemy"], Value("brute"));
        QCOMPARE(editor.document().history().count(), steps + 1);

        auto* unlocks = control<UnlockGrid>(page(editor, "Unlocks"), "Unlocks by stage");
        QTest::mouseClick(unlocks->viewport(), Qt::LeftButton, {}, unlocks->cellRect(1, 2).center());
        editor.type("12");
        QCOMPARE(rowOf(editor, "tools", 1)["unlock"], Value(12));
    }

    void importAsksForTheEncodingOfOtherText() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        QFile file(editor.path("waves.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("wave,enemy,count\n1,\xd0\xa1\xb1\xf8,41\n") > 0);
        file.close();
        QTimer answer;
        connect(&answer, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<FormDialog*>(QApplication::activeModalWidget()))
                clickButton(*dialog, "Import");
        });
        answer.start(10);
        QWidget& panel = page(editor, "Waves");
        editor.answerFileDialog(file.fileName());
        clickButton(panel, "Import CSV…");
        QCOMPARE(rowOf(editor, "waves", 0)["count"], Value(41));
    }

    void typingFillsTheSelectionAndAWrongValueIsMarked() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        TableView* waves = table(editor, "Waves");
        clickItem(waves, cell(waves, 0, "count"));
        clickItem(waves, cell(waves, 2, "count"), Qt::ShiftModifier);
        enter(editor, "12");
        for (int row = 0; row < 3; ++row)
            QCOMPARE(rowOf(editor, "waves", row)["count"], Value(12));
        QCOMPARE(editor.document().history().count(), 1);

        clickItem(waves, cell(waves, 1, "delay"));
        enter(editor, "soon");
        QCOMPARE(cell(waves, 1, "delay").data(FaultRole).toString(), "must be a number, not “soon”");

        // The problem leads back to its cell from anywhere.
        page(editor, "Tools");
        QTRY_COMPARE(editor.tab().problems().rowCount(), 1);
        clickButton(editor.window(), "1 problem");
        auto* problems = control<QAbstractItemView>(editor.window(), "Problems");
        new QAbstractItemModelTester(problems->model(), problems);
        clickItem(problems, problems->model()->index(0, 0));
        QVERIFY(!waves->visibleRegion().isEmpty());
        QCOMPARE(waves->currentIndex(), cell(waves, 1, "delay"));
        enter(editor, "0.2");
        QCOMPARE(rowOf(editor, "waves", 1)["delay"], Value(0.2));
        QTRY_COMPARE(editor.tab().problems().rowCount(), 0);
    }

    void aProblemOnTheMapSelectsItsThing() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        const Object spawn = *std::ranges::find(editor.level().findLayer(ThingsLayer, LayerKind::Objects)->objects,
                                                "spawn", &Object::type);
        editor.press("E");
        editor.click(anchorCell(editor.level(), spawn) + QPoint(1, 0));
        QTRY_COMPARE(editor.tab().problems().count(Severity::Error), 1);
        auto* problems = control<QAbstractItemView>(editor.panel("problems"), "Problems");
        clickItem(problems, problems->model()->index(0, 0));
        QCOMPARE(editor.document().selectedObjects(), QSet{spawn.id});
    }

    void rowsAreAddedMovedFilledAndDeleted() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        const Level before = editor.level();
        TableView* enemies = table(editor, "Enemies");
        QWidget& panel = editor.panel("tables");
        clickItem(enemies, cell(enemies, 2, "life"));
        clickButton(panel, "Duplicate Rows");
        QCOMPARE(rowOf(editor, "enemies", 3)["enemy"], Value("brute2"));
        QCOMPARE(rowOf(editor, "enemies", 3)["like"], Value("brute"));
        editor.press("Alt+Up");
        QCOMPARE(rowOf(editor, "enemies", 2)["enemy"], Value("brute2"));
        clickItem(enemies, cell(enemies, 0, "speed"));
        clickItem(enemies, cell(enemies, 3, "speed"), Qt::ShiftModifier);
        editor.press("Ctrl+D");
        QCOMPARE(rowOf(editor, "enemies", 3)["speed"], rowOf(editor, "enemies", 0)["speed"]);

        clickItem(enemies, cell(enemies, 0, "enemy"));
        enter(editor, "orc");
        QCOMPARE(rowOf(editor, "waves", 0)["enemy"], Value("orc"));
        editor.whenAsked([](QWidget& box) { clickButton(box, "Delete Rows"); });
        clickButton(panel, "Delete Rows");
        for (const Properties& wave : editor.level().findTable("waves")->rows)
            QVERIFY(wave["enemy"] != Value("orc"));
        for (int step = 0; step < 5; ++step)
            editor.press("Ctrl+Z");
        QVERIFY(editor.level() == before);
    }

    void copiesAndPastesAsASpreadsheetDoes() {
        Editor editor;
        editor.open(sampleLevel("lawn", 0));
        TableView* waves = table(editor, "Waves");
        const int rows = waves->model()->rowCount();
        QApplication::clipboard()->setText("9\tconehead\t7\t1,5\r\n10\tzombie\t8\t2\r\n");
        clickItem(waves, cell(waves, rows - 1, "wave"));
        editor.press("Ctrl+V");
        QCOMPARE(waves->model()->rowCount(), rows + 1);
        clickItem(waves, cell(waves, rows - 1, "wave"));
        clickItem(waves, cell(waves, rows, "delay"), Qt::ShiftModifier);
        editor.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "9\tconehead\t7\t1.5\n10\tzombie\t8\t2\n");
    }

    void anUnlockMarkerIsDragged() {
        Editor editor;
        editor.open(sampleLevel("factory", 2));
        auto* grid = control<UnlockGrid>(page(editor, "Unlocks"), "Unlocks by stage");
        dragIn(grid->viewport(), grid->cellRect(1, 1).center(), grid->cellRect(1, 3).center());
        QCOMPARE(rowOf(editor, "tools", 1)["unlock"], Value(3));
        QCOMPARE(editor.document().history().count(), 1);
        grid->setFocus();
        editor.press("Left");
        QCOMPARE(rowOf(editor, "tools", 1)["unlock"], Value(2));
    }

    void aGroupIsDraggedAndStretchedOnTheTimeline() {
        Editor editor;
        editor.open(generatedLevel(editor.games().find("lawn"), {9, 5}, 1));
        auto* timeline = control<WaveTimeline>(page(editor, "Timeline"), "Waves over time");
        const Properties before = rowOf(editor, "waves", 0);
        const auto firstBar = [&] { return timeline->rectOf(waveSpans(editor.level()).front()); };
        const QPoint middle = firstBar().center().toPoint();
        dragIn(timeline->viewport(), middle, middle + QPoint(20, int(firstBar().height()) * 4));
        const Properties moved = rowOf(editor, "waves", 0);
        QVERIFY(moved["delay"].toNumber() > before["delay"].toNumber() + 1);
        QVERIFY(moved["lane"].toInt() > 0);
        QVERIFY2(!editor.level().generator.steps.last()["on"].toBool(),
                 "The step that made the waves must not undo this.");

        const QPoint end(int(firstBar().right()) - 3, int(firstBar().center().y()));
        dragIn(timeline->viewport(), end, end + QPoint(30, 0));
        QVERIFY(rowOf(editor, "waves", 0)["interval"].toNumber() > moved["interval"].toNumber() + 1);
        QCOMPARE(rowOf(editor, "waves", 0)["delay"], moved["delay"]);
        QCOMPARE(editor.document().history().count(), 2);
    }

    void theWaveBuilderFillsTheTableOrLeavesIt() {
        Editor editor;
        const Level before = editor.open(sampleLevel("tanks", 0)).level();
        for (const char* button : {"Cancel", "Replace Waves"}) {
            QVERIFY(editor.level() == before);
            editor.whenAsked([button](QWidget& builder) {
                QTest::keyClick(control<QSlider>(builder, "Waves"), Qt::Key_Right);
                clickButton(builder, button);
            });
            clickButton(editor.panel("tables"), "Build Waves…");
        }
        qint64 enemies = 0;
        for (const Properties& row : editor.level().findTable("waves")->rows)
            enemies += row["count"].toInt();
        QCOMPARE(enemies, 30);
        QCOMPARE(editor.level().findTable("waves")->rows.last()["wave"], Value(6));
        QCOMPARE(editor.document().history().count(), 1);
    }

    void aGoalsShapeIsPickedByItsQuarters() {
        Editor editor;
        editor.open(sampleLevel("factory", 0));
        TableView* goals = table(editor, "Goals");
        clickItem(goals, cell(goals, 0, "shape"));
        editor.press("Return");
        editor.whenAsked([](QWidget& picker) {
            for (const char* button : {"Star", "Red", "Layer 1, top left", "Layer 2, top right", "OK"})
                clickButton(picker, button);
        });
        QTest::mouseClick(QApplication::focusWidget()->findChild<QAbstractButton*>(), Qt::LeftButton);
        QCOMPARE(rowOf(editor, "goals", 0)["shape"], Value("CuCuCuSr:Sr------"));
    }
};

TW_SUITE(TablesPanelTest)
#include "tables_panel_test.moc"
