#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "views/convert/batch_dialog.h"
#include "views/convert/import_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

class ConvertDialogsTest : public QObject {
    Q_OBJECT

    static void click(const QWidget& dialog, const char* button) {
        QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
    }
    static QString statusOf(const QWidget& dialog) { return dialog.findChild<QLabel*>("status")->text(); }
    static void prepare(BatchDialog& dialog, const Scratch& scratch) {
        dialog.show();
        dialog.addInputs({scratch.path("in")});
        auto* output = dialog.findChild<QLineEdit*>("output");
        QTest::keyClick(output, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(output, scratch.path("out"));
        QTest::keyClicks(dialog.findChild<QComboBox*>("format"), "Lua");
    }

private slots:
    void importWaitsUntilEveryCodeHasAMeaning() {
        const Scratch scratch;
        const QString path = scratch.put("a.js", "let level = [[[2, 0]], [[9, 2]]]");
        ImportDialog dialog(path, readLevels(path, scratch.games), scratch.games);
        dialog.show();
        QTest::keyClicks(dialog.findChild<QComboBox*>("game"), "Tanks");
        QCOMPARE(rowsOf(dialog.chosen().level), "##../##..");
        QTest::keyClick(dialog.findChild<QComboBox*>("level"), Qt::Key_Down);
        QCOMPARE(statusOf(dialog), "Choose a meaning for: 9");
        click(dialog, "import");
        QVERIFY(dialog.isVisible());

        const QImage before = dialog.findChild<QWidget*>("picture")->grab().toImage();
        QTest::keyClicks(dialog.findChild<QTableWidget*>()->cellWidget(1, 2), "Water");
        QVERIFY(dialog.findChild<QWidget*>("picture")->grab().toImage() != before);
        click(dialog, "importAll");
        QCOMPARE(dialog.taken().size(), 2u);
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(rowsOf(dialog.chosen().level), "~~##/~~##");
    }

    void importAllIsOfferedOnlyForSeveralLevels() {
        const Scratch scratch;
        for (const bool several : {false, true}) {
            const QString path = scratch.put("a.js", several ? "let a = [[[1,9]], [[9,1]]]" : "let a = [[1,9]]");
            ImportDialog dialog(path, readLevels(path, scratch.games), scratch.games);
            dialog.show();
            QCOMPARE(dialog.findChild<QWidget*>("importAll")->isVisible(), several);
        }
    }

    void bothDialogsOfferTextEncodings() {
        const Scratch scratch;
        const QString path = scratch.put("in/a.csv", "\xc7\xbd,\xb2\xdd\n\xb2\xdd,\xc7\xbd\n");
        ImportDialog dialog(path, ImportDialog::read(path, scratch.games, {}), scratch.games);
        dialog.show();
        QVERIFY(!dialog.findChild<QPushButton*>("import")->isEnabled());
        QTest::keyClicks(dialog.findChild<QComboBox*>("textEncoding"), "Simp");
        click(dialog, "import");
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.chosen().codes.at(0).code, "墙");

        BatchDialog batch(scratch.games);
        prepare(batch, scratch);
        QTest::keyClicks(batch.findChild<QComboBox*>("textEncoding"), "Simp");
        click(batch, "convert");
        QTRY_COMPARE(statusOf(batch), "1 converted");
    }

    void aFileWithNothingToChooseOpensAtOnce() {
        const Scratch scratch;
        const QString path = scratch.put("a.tmx", tmxWith({}));
        QCOMPARE(ImportDialog::choose(path, readLevels(path, scratch.games), scratch.games, nullptr).size(), 1u);
    }

    void batchShowsAResultForEachFile() {
        const Scratch scratch;
        scratch.put("in/bad.tmx", "<map>\n<b>");
        scratch.put("in/good.tmx", tmxWith("<tileset firstgid='1' source='gone.tsx'/>"));
        BatchDialog dialog(scratch.games);
        prepare(dialog, scratch);
        click(dialog, "convert");
        QTRY_VERIFY(!dialog.isRunning());
        QCOMPARE(statusOf(dialog), "1 converted, 1 failed");
        const auto* results = dialog.findChild<QTreeWidget*>();
        QVERIFY(results->topLevelItem(0)->text(1).startsWith("Line 2: "));
        QCOMPARE(results->topLevelItem(1)->text(1), "good.lua");
        QVERIFY(results->topLevelItem(1)->child(0)->text(1).contains("gone.tsx"));
        QCOMPARE(dialog.findChild<QProgressBar*>()->value(), 2);
        QCOMPARE(scratch.names("out"), QStringList("good.lua"));
    }

    void cancelStopsTheBatchAndKeepsTheDialog() {
        const Scratch scratch;
        for (int number = 0; number < 200; ++number)
            scratch.put(QString("in/%1.level.json").arg(number),
                        "{'tilewright': 1, 'width': 1000, 'height': 1000, 'layers': [{}]}");
        BatchDialog dialog(scratch.games);
        prepare(dialog, scratch);
        click(dialog, "convert");
        click(dialog, "close");
        QTRY_VERIFY(!dialog.isRunning());
        QVERIFY(dialog.isVisible());
        QVERIFY2(statusOf(dialog).contains("cancelled"), qPrintable(statusOf(dialog)));
        QCOMPARE(scratch.names("out").size(), statusOf(dialog).section(' ', 0, 0).toInt());
    }
};

TW_SUITE(ConvertDialogsTest)
#include "dialogs_test.moc"
