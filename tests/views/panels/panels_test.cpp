#include "model/edit/objects/object_edits.h"
#include "model/formats/level_io.h"
#include "tests/support/editor.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "views/canvas/tools/all_tools.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QTableView>
#include <QTreeView>

using namespace tw;
using namespace tw::test;

class MapPanelsTest : public QObject {
    Q_OBJECT

    static Level village(const Editor& editor) {
        Level level = smallMap(editor.path("tiles.png"));
        addObject(level, ObjectLayer, {.name = "door", .position = {32, 32}, .size = {16, 16}});
        addObject(level, ObjectLayer, {.name = "smith", .type = "npc", .position = {64, 32}, .size = {16, 16}});
        addObject(level, ObjectLayer, {.name = "baker", .type = "npc", .position = {96, 32}, .size = {16, 16}});
        return level;
    }

    template <typename View>
    static View* checkedView(QWidget& panel) {
        auto* view = panel.findChild<View*>();
        new QAbstractItemModelTester(view->model(), QAbstractItemModelTester::FailureReportingMode::QtTest,
                                     view->model());
        return view;
    }

    static void addProperty(Editor& editor, const QString& name, const QString& type,
                            const std::function<void()>& then = {}) {
        editor.whenAsked([&](QWidget& dialog) {
            editor.type(name);
            control<QComboBox>(dialog, "Type")->setCurrentText(type);
            if (then)
                then();
            clickButton(dialog, "Add");
        });
        clickButton(editor.panel("properties"), "Add Property");
    }

    static void enter(Editor& editor, const QString& label, const QString& text) {
        auto* rows = editor.panel("properties").findChild<QTreeView*>();
        editor.press("Shift");
        const QModelIndex row =
            rows->model()->match(rows->model()->index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchRecursive).value(0);
        clickItem(rows, row.siblingAtColumn(1));
        editor.press("Ctrl+A");
        editor.type(text);
        editor.press("Return");
    }

private slots:
    void searchedObjectsAreSelectedAndEditedTogether() {
        Editor editor;
        editor.open(village(editor));
        auto* list = checkedView<QTableView>(editor.panel("objects"));
        checkedView<QTreeView>(editor.panel("properties"));
        editor.panel("objects").setFocus();
        editor.type("NPC");
        QCOMPARE(list->model()->rowCount(), 2);
        clickItem(list, list->model()->index(0, 0));
        clickItem(list, list->model()->index(1, 0), Qt::ShiftModifier);
        QCOMPARE(editor.document().selectedObjects(), (QSet<ObjectId>{{2}, {3}}));

        addProperty(editor, "gold", "Whole number");
        enter(editor, "gold", "100000");
        addProperty(editor, "speed", "Number");
        enter(editor, "speed", "0.2");
        editor.answerFileDialog(editor.path("map.tmx"));
        editor.press("Ctrl+S");
        QFile saved(editor.path("map.tmx"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        const QByteArray text = saved.readAll();
        QCOMPARE(text.count(R"(name="gold" type="int" value="100000")"), 2);
        QCOMPARE(text.count(R"(name="speed" type="float" value="0.2")"), 2);
    }

    void aReferenceIsPickedByName() {
        Editor editor;
        editor.open(village(editor));
        editor.press("Ctrl+PgUp");
        editor.click({4, 2});
        addProperty(editor, "home", "Object", [&editor] {
            editor.whenAsked([&editor](QWidget&) {
                editor.type("door");
                editor.press("Return");
            });
        });
        QVERIFY(objectsOf(editor.level()).at(1).properties["home"] == Value(ObjectId{1}));
    }

    void aLayerIsDroppedIntoAGroup() {
        Editor editor;
        editor.open(village(editor));
        QAbstractItemModel* layers = checkedView<QTreeView>(editor.panel("layers"))->model();
        editor.choose("layer.addGroup");
        const std::unique_ptr<QMimeData> dragged(layers->mimeData({layers->index(0, 0)}));
        QVERIFY(layers->dropMimeData(dragged.get(), Qt::MoveAction, -1, -1, layers->index(1, 0)));
        QCOMPARE(editor.level().layers.at(1).children.at(0).id, ObjectLayer);
    }

    void theHistoryGoesBackAndTheMinimapMovesTheView() {
        Editor editor;
        editor.open(village(editor));
        for (int x = 0; x < 3; ++x)
            editor.click({x, 0});
        auto* steps = static_cast<QListView*>(&editor.panel("history"));
        clickItem(steps, steps->model()->index(1, 0));
        QCOMPARE(gidsIn(editor.level(), {0, 0, 3, 1}), "1 0 0");

        QWidget& minimap = editor.panel("minimap");
        QVERIFY(QTest::qWaitFor([&] {
            QTest::mouseClick(&minimap, Qt::LeftButton, {}, {minimap.width() / 2, 8});
            return editor.canvas().visibleArea().center().y() < 16;
        }));
    }

    void theFolderShowsLevelsAndOpensThem() {
        Editor editor;
        for (const char* name : {"a.tmx", "b.tmx"})
            writeLevel(village(editor), editor.path(name), TmxFormat);
        writeTileset(terrainTileset(editor.path("tiles.png")), editor.path("tiles.json"));
        editor.window().files().open(editor.path("a.tmx"));
        auto* list = checkedView<QListView>(editor.panel("folder"));
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QTRY_VERIFY(!list->model()->index(1, 0).data(Qt::DecorationRole).value<QImage>().isNull());
        clickItem(list, list->model()->index(1, 0));
        editor.press("Return");
        QCOMPARE(editor.tab().title(), "b.tmx");
    }

    void changesAreMarkedUntilTheyAreSaved() {
        Editor editor;
        writeLevel(village(editor), editor.path("old.tmx"), TmxFormat);
        editor.open(village(editor));
        editor.click({0, 0});
        editor.click({5, 5}, Qt::RightButton);
        const auto isMarked = [&editor] {
            return editor.canvas().viewport()->grab().toImage().pixel(editor.canvas().viewportPointOf({0, 0})) !=
                   tileColor(0, 0);
        };
        QTRY_VERIFY(!isMarked());
        editor.press("Ctrl+Shift+C");
        QTRY_VERIFY(isMarked());
        editor.answerFileDialog(editor.path("new.tmx"));
        editor.press("Ctrl+S");
        QTRY_VERIFY(!isMarked());
        editor.answerFileDialog(editor.path("old.tmx"));
        editor.choose("view.compare");
        QTRY_VERIFY(isMarked());
    }

    void aCommandIsFoundByItsName() {
        Editor editor;
        editor.open(village(editor));
        editor.whenAsked([&editor](QWidget&) {
            editor.type("image add");
            editor.press("Return");
        });
        editor.press("Ctrl+Shift+P");
        QCOMPARE(editor.document().currentLayer()->kind, LayerKind::Image);
    }

    void keysAreTakenFromAnotherCommandAndRemembered() {
        Editor editor;
        editor.open(village(editor));
        QString conflict;
        editor.whenAsked([&](QWidget& dialog) {
            editor.type("eraser");
            control<QKeySequenceEdit>(dialog, "New keys")->setKeySequence(Qt::Key_B);
            conflict = control<QLabel>(dialog, "Conflicts")->text();
            clickButton(dialog, "Assign");
            clickButton(dialog, "Done");
        });
        editor.choose("edit.keys");
        QVERIFY(conflict.contains("Brush"));
        editor.press("B");
        QCOMPARE(editor.canvas().currentTool()->id(), eraserTool().id());
        MainWindow next(editor.window().workspace());
        QCOMPARE(next.commands().find("tile.eraser")->shortcut(), Qt::Key_B);
        QVERIFY(next.commands().find("tile.brush")->shortcut().isEmpty());
    }

    void noUsualKeysClash() {
        Editor editor;
        const Actions& actions = editor.window().commands();
        for (const QAction* action : actions.all())
            for (const QKeySequence& keys : action->shortcuts())
                QVERIFY2(actions.rivalsFor(action, keys).isEmpty(), qPrintable(action->objectName()));
    }

    void aMapWithNoLayerHasNoneSelected() {
        Editor editor;
        editor.open(village(editor));
        editor.document().edit("Clear", [](Level& level) { level.layers.clear(); });
        QVERIFY(editor.document().selectedLayers().isEmpty());
        bool canReplace = true;
        editor.whenAsked([&canReplace](QWidget& dialog) {
            canReplace = control(dialog, "Replace All")->isEnabled();
            dialog.close();
        });
        editor.choose("edit.replace");
        QVERIFY(!canReplace);
    }

    void changingLayoutsPilesUpNoWidgets() {
        Editor editor;
        editor.open(village(editor));
        const auto countAfter = [&editor](int changes) {
            for (; changes > 0; --changes)
                editor.press("Ctrl+Tab");
            return editor.window().findChildren<QWidget*>(Qt::FindDirectChildrenOnly).size();
        };
        const qsizetype settled = countAfter(6);
        QCOMPARE(countAfter(10), settled);
    }

    void theLayoutIsRemembered() {
        Editor editor;
        editor.open(village(editor));
        editor.choose("panel.palette");
        editor.choose("panel.history");
        editor.window().close();
        MainWindow next(editor.window().workspace());
        next.show();
        next.addTab(village(editor));
        QVERIFY(next.findChild<PanelDock*>("history")->isVisible());
        QVERIFY(!next.findChild<PanelDock*>("palette")->isVisible());
    }
};

TW_SUITE(MapPanelsTest)
#include "panels_test.moc"
