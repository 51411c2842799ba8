#include "model/analysis/playtest.h"
#include "model/analysis/solve.h"
#include "model/play/pack_of.h"
#include "tests/support/pack_shell.h"
#include "tests/views/preview/pane_driver.h"

#include <QTemporaryDir>

using namespace tw;

// Nothing outside its folder knows this game, but for one line of tests/CMakeLists.txt.
class SixthGameTest : public QObject {
    Q_OBJECT

    static Level pond(int hops = 10) {
        return test::drawnLevel("beacon", ".#. ...", R"({type: "frog", x: 0, y: 0}, {type: "beacon", x: 2, y: 0})",
                                QString("settings: {hops: %1}").arg(hops));
    }

    static void hop(test::PaneDriver& window, const QList<Qt::Key>& keys) {
        for (const Qt::Key key : keys) {
            window.key(key);
            window.playback.advance(10);
        }
    }

private slots:
    void itPlaysAndRewindsInThePreview() {
        test::PaneDriver window(pond());
        const auto colourAt = [&window](QPointF place) {
            return window.picture().pixelColor(test::stagePosition(window.pane, place));
        };
        QCOMPARE(colourAt({0.5, 0.5}), QColor("#62c554"));
        hop(window, {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up});
        QCOMPARE(window.playback.phase(), sim::Phase::Won);
        QCOMPARE(window.playback.timeline().answers().front().reason, "The frog cannot land there");

        window.playback.seek(25);
        QCOMPARE(colourAt({1.5, 1.5}), QColor("#62c554"));
        QCOMPARE(window.control<QWidget>("Game figures")->accessibleDescription(), "Hops: 8");
    }

    void itsRunIsRecordedAndPacked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.replay.json");
        test::PaneDriver window(pond());
        hop(window, {Qt::Key_Down, Qt::Key_Right});
        window.pane.saveReplay(path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains(R"({"tick": 10, "do": "hop", "facing": "right"})"));

        test::PackShell packed(packOf(pond(), Replay::read(path, Playable(pond()))).bytes());
        packed.seek(20);
        QCOMPARE(packed.game().hash(), window.playback.game().hash());
    }

    void itIsCheckedSolvedAndPlaytested() {
        QCOMPARE(problemsOf(test::drawnLevel("beacon", "..", R"({type: "frog", x: 0, y: 0})")).at(0).text,
                 "The level has no beacon: place one from the palette");
        QCOMPARE(solve(pond(4)).verdict, Verdict::Winnable);
        QCOMPARE(solve(pond(3)).reason, "The beacon is more than 3 hops away");
        QCOMPARE(playtest(Playable(pond()), {.runs = 6}).all.wins, 6);
    }
};

TW_SUITE(SixthGameTest)
#include "sixth_game_test.moc"
