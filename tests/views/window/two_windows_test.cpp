#include "model/net/host.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "views/preview/preview_pane.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTcpServer>

using namespace tw;
using namespace tw::test;

class TwoWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void hostAndGuestPlayPauseEditAndRestart() {
        Editor host;
        host.open(sampleLevel("tanks", 1));
        host.tab().play();
        QVERIFY2(!host.tab().session() && host.window().findChildren<QTcpServer*>().isEmpty(),
                 "Nothing listens until the user hosts.");
        host.whenAsked([](QWidget& form) {
            control<QComboBox>(form, "Address")->setCurrentText("127.0.0.1");
            control<QSpinBox>(form, "Port")->setValue(0);
            clickButton(form, "Host");
        });
        host.choose("play.host");
        const QString address = control<QLabel>(host.tab(), "Address for the guest")->text();
        const QString code = control<QLabel>(host.tab(), "Code for the guest")->text();

        Editor guest;
        guest.whenAsked([&](QWidget& form) {
            QTest::keyClicks(control<QLineEdit>(form, "Address"), address);
            QTest::keyClicks(control<QLineEdit>(form, "Code"), code.toLower());
            clickButton(form, "Join");
        });
        guest.choose("play.join");
        Playback& one = host.tab().preview()->playback();
        Playback& two = guest.tab().preview()->playback();
        const auto inputsOf = [&one](int player) {
            return std::ranges::count(one.timeline().inputs(), player, &sim::Input::player);
        };
        QTRY_VERIFY_WITH_TIMEOUT(two.game().tick() > 0, 20'000);
        QTest::keyClick(guest.tab().preview(), Qt::Key_J);
        QTRY_COMPARE(inputsOf(2), 1);
        QCOMPARE(inputsOf(1), 0);
        QTest::keyClick(host.tab().preview(), Qt::Key_W);
        QTRY_COMPARE(inputsOf(1), 2);

        QTest::keyClick(guest.tab().preview(), Qt::Key_Space);
        QVERIFY2(two.clock().isMoving(), "Only the host pauses.");
        clickButton(host.tab(), "Edit");
        QTRY_VERIFY(!two.clock().isMoving());
        const sim::Tick pausedAt = one.game().tick();
        host.tab().brush().pick(Stamp::of(host.level().game->cellOf("steel")));
        host.click({10, 6});
        QTRY_COMPARE(two.playable().hash(), Playable(host.level()).hash());
        QTRY_COMPARE(two.game().hash(), one.game().hash());
        QCOMPARE(two.game().tick(), pausedAt);

        clickButton(host.tab(), "Resume");
        QTRY_VERIFY_WITH_TIMEOUT(two.game().tick() > pausedAt + 40, 20'000);
        clickButton(host.tab(), "Restart");
        QTRY_COMPARE(two.game().tick(), 0);
        clickButton(host.tab(), "Stop Hosting");
        QTRY_COMPARE(control<QLabel>(guest.tab(), "State of the link")->text(), "The host has left.");
    }
};

TW_SUITE(TwoWindowsTest)
#include "two_windows_test.moc"
