#include "tests/support/editor.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "views/panels/properties/properties_panel.h"

#include <QLineEdit>

using namespace tw;
using namespace tw::test;

class ValueTypingTest : public QObject {
    Q_OBJECT

private slots:
    void typingAfterClicks_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("clicks");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("result");
        QTest::newRow("one click") << "says" << 1 << "7"
                                   << "7";
        QTest::newRow("a second click") << "says" << 2 << "7"
                                        << "7";
        QTest::newRow("a third places the caret") << "says" << 3 << "7"
                                                  << "a b7";
        QTest::newRow("a number") << "speed" << 2 << "7"
                                  << "7";
        QTest::newRow("a decimal comma") << "speed" << 1 << "1,5"
                                         << "1.5";
    }

    void typingAfterClicks() {
        QFETCH(QString, row);
        QFETCH(int, clicks);
        QFETCH(QString, typed);
        QFETCH(QString, result);
        Editor editor;
        Level level = smallMap(editor.path("tiles.png"));
        level.properties = {{"says", "a b"}, {"speed", 2.5}};
        editor.open(level);
        auto& panel = editor.panel<PropertiesPanel>("properties");
        panel.showLevel();
        Editor::settle();
        auto* view = control<QAbstractItemView>(panel, "Properties");
        const QAbstractItemModel* rows = view->model();
        const auto flags = Qt::MatchRecursive | Qt::MatchExactly;
        clickItem(view, rows->match(rows->index(0, 0), Qt::DisplayRole, row, 1, flags).at(0).siblingAtColumn(1));
        auto* line = view->findChild<QLineEdit*>();
        for (int click = 1; click < clicks; ++click)
            QTest::mouseClick(line, Qt::LeftButton);
        editor.type(typed);
        editor.press("Return");
        QCOMPARE(editor.level().properties[row].toText(), result);
    }
};

TW_SUITE(ValueTypingTest)
#include "value_typing_test.moc"
