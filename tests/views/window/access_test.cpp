#include "model/design/regenerate.h"
#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/level/game_level.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

using namespace tw;
using namespace tw::test;

/// The editor without a mouse, and through a screen reader.
class AccessTest : public QObject {
    Q_OBJECT

    static bool isOneOf(const QWidget* widget, std::initializer_list<const char*> kinds) {
        return std::ranges::any_of(kinds, [widget](const char* kind) { return widget->inherits(kind); });
    }

    static bool isPartOfAnother(const QWidget* widget) {
        return widget->objectName().startsWith("qt_") ||
               isOneOf(widget, {"QScrollBar", "QTableCornerButton", "QLineEditIconButton", "QHeaderView"}) ||
               isOneOf(widget->parentWidget(), {"QTabBar", "QDialogButtonBox"});
    }

    /// What is wrong with the controls that show in `window`.
    static QStringList faultsIn(const QWidget& window, const Actions& commands) {
        static const QStringList withCommands{"play", "verdict", "problemCount"};
        QStringList faults;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isControl =
                isOneOf(widget, {"QAbstractButton", "QAbstractSlider", "QAbstractSpinBox", "QComboBox", "QLineEdit"});
            if (!widget->isVisible() || isPartOfAnother(widget) ||
                !(isControl || widget->inherits("QAbstractItemView")))
                continue;
            const QString name = widget->accessibleName() + widget->property("text").toString();
            const auto* button = qobject_cast<const QToolButton*>(widget);
            const bool hasCommand = button && (commands.all().contains(button->defaultAction()) ||
                                               withCommands.contains(button->objectName()) ||
                                               (button->defaultAction() && button->defaultAction()->menu() &&
                                                button->defaultAction()->menu()->parent()->inherits("QMenu")));
            const QString fault = name.isEmpty()                                           ? "no name"
                                  : isControl && widget->toolTip().isEmpty()               ? "no tooltip"
                                  : !(widget->focusPolicy() & Qt::TabFocus) && !hasCommand ? "no key"
                                                                                           : QString();
            if (!fault.isEmpty())
                faults.append(QString("%1: %2 “%3” in %4")
                                  .arg(fault, widget->metaObject()->className(), name, window.windowTitle()));
        }
        return faults;
    }

    /// Calls `look` on each page of each row of tabs in `window`.
    static void onEveryPage(QWidget& window, const std::function<void()>& look) {
        Editor::settle();
        look();
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int page = tabs->count() - 1; tabs->isVisible() && page >= 0; --page) {
                tabs->setCurrentIndex(page);
                Editor::settle();
                look();
            }
        }
    }

    static Level plainMap(const GameCatalog& games) {
        Level level = newMap({.size = {8, 8}, .cellSize = {16, 16}});
        Tileset own = *games.find("tanks")->tileset;
        own.origin = Tileset::Origin::Embedded;
        addTileset(level, std::make_shared<const Tileset>(own));
        return level;
    }

    static int paintedCells(const Level& level) {
        int count = 0;
        for (int y = 0; y < level.geometry.size.height(); ++y)
            for (int x = 0; x < level.geometry.size.width(); ++x)
                count += !level.layers[0].cells.at({x, y}).isEmpty();
        return count;
    }

private slots:
    void everyControlHasANameATooltipAndAKey() {
        Editor editor;
        QStringList faults;
        const auto look = [&] { faults += faultsIn(editor.window(), editor.window().commands()); };
        const auto* card = editor.window().findChild<QAbstractButton*>(editor.games().find("tanks")->samples.last());
        QTRY_VERIFY(!card->text().isEmpty());
        look();
        for (const auto& game : editor.games().builtIn()) {
            editor.open(generatedLevel(game, game->size, 1));
            for (PanelDock* dock : editor.window().findChildren<PanelDock*>())
                onEveryPage(*dock->reveal(), look);
            editor.tab().play();
            Editor::settle();
            look();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void soHasEveryDialog() {
        Editor editor;
        editor.open(plainMap(editor.games()));
        QStringList faults;
        int seen = 0;
        const auto lookAndClose = [&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                auto* dialog = qobject_cast<QDialog*>(window);
                if (!dialog || !dialog->isVisible())
                    continue;
                if (!isOneOf(dialog, {"QFileDialog", "QMessageBox"})) {
                    onEveryPage(*dialog, [&] { faults += faultsIn(*dialog, editor.window().commands()); });
                    ++seen;
                }
                dialog->reject();
            }
        };
        QTimer watch;
        watch.callOnTimeout(lookAndClose);
        watch.start(1);
        for (const bool isGame : {false, true}) {
            if (isGame)
                editor.open(sampleLevel("tanks", 0));
            for (QAction* action : editor.window().commands().all()) {
                if (action->isEnabled() && action->text().endsWith(u'…')) {
                    action->trigger();
                    QTest::qWait(2);
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(seen > 15);
    }

    void everyCommandIsInAMenu() {
        Editor editor;
        QList<QAction*> listed = editor.window().menuBar()->actions();
        for (qsizetype at = 0; at < listed.size(); ++at)
            if (const QMenu* menu = listed[at]->menu())
                listed += menu->actions();
        for (QAction* action : editor.window().commands().all())
            QVERIFY2(listed.contains(action), qPrintable(action->objectName()));
    }

    void f6VisitsEveryPanelAndEscReturns() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        QStringList visited;
        for (editor.press("F6"); !editor.canvas().hasFocus() && visited.size() < 20; editor.press("F6"))
            for (const PanelDock* dock : editor.window().findChildren<PanelDock*>())
                if (dock->isAncestorOf(QApplication::focusWidget()) && !dock->visibleRegion().isEmpty())
                    visited.append(dock->objectName());
        QCOMPARE(visited.join(' '), "properties generator layers objects minimap palette tables playtest");

        for (const char* key : {"Shift+F6", "Shift+F6", "Shift+F6", "Right", "Esc"})
            editor.press(key);
        QVERIFY(editor.canvas().hasFocus());
        QCOMPARE(editor.level().game->tileOf(editor.tab().brush().stamp().planes[0].cells.at({}))->id, "rock");
    }

    void aPanelsCommandBringsItForwardBeforeItClosesIt() {
        Editor editor;
        editor.open(sampleLevel("defense", 0));
        const auto* dock = editor.window().findChild<PanelDock*>("generator");
        editor.choose("panel.generator");
        QVERIFY(!dock->visibleRegion().isEmpty() && dock->isAncestorOf(QApplication::focusWidget()));
        editor.choose("panel.generator");
        QVERIFY(dock->isHidden());
    }

    void theKeyboardPaintsAndPlaces() {
        Editor editor;
        const auto game = editor.games().find("defense");
        editor.open(newGameLevel(game, game->size));
        editor.press("K");
        const QPoint start = editor.canvas().pointer()->cell;
        QTest::keyPress(&editor.canvas(), Qt::Key_Space);
        for (const char* key : {"Right", "Right", "Down"})
            editor.press(key);
        QTest::keyRelease(&editor.canvas(), Qt::Key_Space);
        QCOMPARE(paintedCells(editor.level()), 4);
        QVERIFY(!editor.level().layers[0].cells.at(start + QPoint(2, 1)).isEmpty());
        QCOMPARE(editor.document().history().count(), 1);

        for (const char* key : {"E", "Space"})
            editor.press(key);
        QCOMPARE(paintedCells(editor.level()), 3);
        for (const char* key : {"Esc", "Up", "Space"})
            editor.press(key);
        QCOMPARE(paintedCells(editor.level()), 3);
        QVERIFY(!editor.window().commands().find("tools.keyPointer")->isChecked());
    }

    void theKeyboardMarksTerrains() {
        Editor editor;
        Level level = plainMap(editor.games());
        changeTileset(level, 1, [](Tileset& set) {
            set.wangSets.push_back({.name = "Ground", .type = WangSet::Type::Corner});
            addWangColor(set.wangSets[0]);
        });
        editor.open(level);
        editor.whenAsked([](QWidget& dialog) {
            dialog.findChild<QTabBar*>()->setCurrentIndex(2);
            auto* sheet = control<QAbstractItemView>(dialog, "Tiles");
            for (const Qt::Key key :
                 {Qt::Key_9, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Delete})
                QTest::keyClick(sheet, key);
            dialog.close();
        });
        editor.choose("tileset.edit");
        const auto& tiles = editor.level().tilesets[0].tileset->wangSets[0].tiles;
        QCOMPARE(tiles.size(), 2);
        QVERIFY(tiles.at(0)[1] == 1 && std::ranges::count(tiles.at(0), 1) == 1);
        QCOMPARE(std::ranges::count(tiles.at(1), 1), 4);
    }
};

TW_SUITE(AccessTest)
#include "access_test.moc"
