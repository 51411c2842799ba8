#include "model/design/starter_game.h"
#include "model/formats/level_io.h"
#include "model/net/host.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "views/canvas/tools/all_tools.h"
#include "views/window/shell.h"

#include <QApplication>
#include <QDirIterator>
#include <QFontDatabase>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTextLayout>

using namespace tw;
using namespace tw::test;

class SwitchingTest : public QObject {
    Q_OBJECT

    static QString firstMenuOf(Shell& shell) { return shell.window().menuBar()->actions().first()->text(); }

    static void chooseLanguage(Shell& shell, const QString& code) {
        QAction* choice = shell.window().commands().find("language." + code);
        auto* menu = qobject_cast<QMenu*>(choice->associatedObjects().last());
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(choice).center());
        Editor::settle();
        QVERIFY(QTest::qWaitForWindowActive(&shell.window()));
    }

    static void paint(EditorTab& tab, QPoint cell) {
        Editor::settle();
        tab.canvas().setTool(brushTool());
        const QPoint point = tab.canvas().viewportPointOf(cell);
        dragIn(tab.canvas().viewport(), point, point);
    }

    static int recoveryFilesIn(const QTemporaryDir& folder) {
        int count = 0;
        for (QDirIterator walk(folder.path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();
             walk.next())
            ++count;
        return count;
    }

private slots:
    void init() { QSettings().clear(); }

    void theSystemsWishesDecide_data() {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("code");
        for (const char* wanted : {"zh_CN", "zh_SG", "zh-Hans", "zh", "zh-Hans-HK", "zh_CN en_US", "ja_JP zh_CN"})
            QTest::newRow(wanted) << wanted << "zh_CN";
        for (const char* wanted : {"zh_TW", "zh_HK", "zh_MO", "zh-Hant", "zh-Hant-CN", "zh_TW zh_CN"})
            QTest::newRow(wanted) << wanted << "zh_TW";
        for (const char* wanted : {"en_GB zh_CN", "C", "de_DE", "nonsense"})
            QTest::newRow(wanted) << wanted << "en";
    }

    void theSystemsWishesDecide() {
        QFETCH(const QString, wanted);
        QTEST(languageFor(wanted.split(' ')).code, "code");
    }

    void aChoiceShowsAtOnceAndIsRemembered() {
        const QTemporaryDir folder;
        {
            Shell shell(folder.path());
            QCOMPARE(firstMenuOf(shell), QString("&File"));
            chooseLanguage(shell, "zh_CN");
            QCOMPARE(firstMenuOf(shell), QString("文件(&F)"));
            chooseLanguage(shell, "zh_TW");
        }
        Shell shell(folder.path());
        QCOMPARE(firstMenuOf(shell), QString("檔案(&F)"));
        QVERIFY(shell.window().commands().find("language.zh_TW")->isChecked());
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons().first()->text(), QString("取消"));
        chooseLanguage(shell, "system");
        QCOMPARE(firstMenuOf(shell), QString("&File"));
    }

    void charactersTakeTheFormsOfTheRegion() {
        if (!QFontDatabase::hasFamily("Noto Sans CJK TC"))
            QSKIP("No font with the forms of each region is installed.");
        const QTemporaryDir folder;
        Shell shell(folder.path());
        for (const auto& [code, family] : {std::pair("zh_CN", "Noto Sans CJK SC"), {"zh_TW", "Noto Sans CJK TC"}}) {
            chooseLanguage(shell, code);
            QTextLayout text("骨", shell.window().font());
            text.beginLayout();
            text.createLine();
            text.endLayout();
            QCOMPARE(text.glyphRuns().first().rawFont().familyName(), QString(family));
        }
        chooseLanguage(shell, "en");
    }

    void noWorkIsLost() {
        const QTemporaryDir folder;
        const QTemporaryDir recovery;
        const QString path = folder.filePath("walk.level.json");
        writeLevel(sampleLevel("defense", 0), path, LevelFormat);
        Shell shell(recovery.path());
        EditorTab& before = *shell.window().files().open(path);
        shell.window().files().open(":/games/dig/samples/shallows.level.json");
        shell.window().showTab(&before);
        const QByteArray saved = levelBytes(before.level());
        paint(before, {1, 1});
        const QByteArray painted = levelBytes(before.level());
        paint(before, {2, 1});
        before.document().undo();
        before.canvas().setZoom(2);
        before.canvas().setTool(bucketTool());
        const qsizetype helperCount = before.document().children().size();
        QTRY_COMPARE(recoveryFilesIn(recovery), 1);

        chooseLanguage(shell, "zh_CN");
        QCOMPARE(recoveryFilesIn(recovery), 1);
        QCOMPARE(shell.window().tabs().size(), 2);
        QCOMPARE(shell.window().tabs().last()->title(), QString("浅滩"));
        QCOMPARE(shell.window().tabs().last()->level().name, QString("Shallows"));
        QVERIFY(!shell.window().tabs().last()->document().isModified());
        EditorTab& tab = *shell.window().currentTab();
        QCOMPARE(tab.path(), path);
        QCOMPARE(levelBytes(tab.level()), painted);
        QCOMPARE(tab.canvas().zoom(), 2.0);
        QCOMPARE(tab.canvas().currentTool()->id(), bucketTool().id());
        QCOMPARE(tab.document().children().size(), helperCount);
        QVERIFY(tab.document().isModified());
        QVERIFY(tab.document().history().canRedo());

        QTest::keyClick(&tab.canvas(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(levelBytes(tab.level()), saved);
        QVERIFY(!tab.document().isModified());
        QCOMPARE(tab.level().game->label, QString("塔防"));
        QTRY_COMPARE(recoveryFilesIn(recovery), 0);
        // A reload would close the tab if its game were not the one that the file now reads as.
        const QPointer kept(&tab);
        shell.window().files().reload(tab);
        QVERIFY(kept);
    }

    void aRunningGameGivesWay() {
        const QTemporaryDir folder;
        Shell shell(folder.path());
        shell.window().files().open(":/games/lawn/samples/front-yard.level.json")->play();
        chooseLanguage(shell, "zh_TW");
        QCOMPARE(shell.window().currentTab()->mode(), EditorTab::Mode::Editing);
    }

    void aLinkToAnotherMachineIsNotCut() {
        Editor editor;
        editor.open(sampleLevel("tanks", 1)).share(std::make_unique<net::Host>("code"));
        editor.tab().play();
        const QAction* choice = editor.window().commands().find("language.zh_CN");
        QVERIFY(!choice->isEnabled());
        editor.tab().share(nullptr);
        QVERIFY(choice->isEnabled());
    }

    void usersWordsStayTheirs() {
        const QTemporaryDir folder;
        const Translator translator(languageFor({"zh_CN"}));
        Editor editor;
        const QString path = writeStarterGame(editor.path("own"), "Wall");
        const auto starter = editor.games().load(path);
        QCOMPARE(starter->label, QString("Wall"));
        QCOMPARE(starter->tiles.back().label, QString("墙壁"));

        QFile file(folder.filePath("game.json"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"({"id": "own", "label": "Tanks", "settings": [{"id": "a", "label": "Life", "type": "int"}]})");
        file.close();
        const auto own = editor.games().load(file.fileName());
        QCOMPARE(own->label, QString("Tanks"));
        QCOMPARE(own->settings.front().label, QString("Life"));

        Level level = newGameLevel(editor.games().find("dig"), {6, 9});
        level.name = "Shallows";
        QCOMPARE(editor.open(level).title(), QString("Shallows"));
    }

    void aGameThatChangedOnDiskIsNotSwappedIn() {
        const QTemporaryDir folder;
        Shell shell(folder.filePath("recovery"));
        const QString path = writeStarterGame(folder.filePath("own"), "Own");
        const auto game = shell.window().workspace().games.load(path);
        shell.window().addTab(newGameLevel(game, game->size));
        QVERIFY(QFile::remove(path));
        chooseLanguage(shell, "zh_CN");
        QCOMPARE(shell.window().currentTab()->level().game, game);
    }

    void aTranslatedChoiceIsStoredByItsId() {
        const Translator translator(languageFor({"zh_CN"}));
        Editor editor;
        editor.window().files().open(":/games/defense/samples/meadow-walk.level.json");
        auto* table = control<QAbstractItemView>(editor.panel("tables"), "波次");
        const QModelIndex enemy = table->model()->index(0, 1);
        QCOMPARE(enemy.data().toString(), QString("小兵"));
        clickItem(table, enemy);
        editor.press("F2");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(editor.level().findTable("waves")->rows.first()["enemy"].toText(), QString("runner"));
    }
};

TW_SUITE(SwitchingTest)
#include "switching_test.moc"
