#include "model/level/grid_ops.h"
#include "tests/bench/large_map.h"
#include "tests/support/maps.h"
#include "tests/support/shared_files.h"
#include "tests/support/suite.h"
#include "views/window/safety/work_keeper.h"

#include <QElapsedTimer>
#include <QFile>

using namespace tw;
using namespace tw::test;

// The memory that undo takes, and how long a save keeps the window from answering.
class DocumentBench : public QObject {
    Q_OBJECT

    /// Of the whole process, so each row needs a run of its own. Zero where the system does not say.
    static qint64 peakMegabytes() {
        QFile status("/proc/self/status");
        if (!status.open(QIODevice::ReadOnly))
            return 0;
        return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).trimmed().toLongLong() / 1024;
    }

private slots:
    void undoMemory_data() {
        QTest::addColumn<int>("stampSide");
        QTest::addColumn<bool>("isRandom");
        QTest::newRow("one-tile") << 1 << false;
        QTest::newRow("pattern") << 3 << false;
        QTest::newRow("random") << 3 << true;
    }

    void undoMemory() {
        QFETCH(int, stampSide);
        QFETCH(bool, isRandom);
        constexpr int side = 4096;
        Editor editor;
        const WorkKeeper keeper(editor.window(), editor.path("recovery"));
        Level level = smallMap(editor.path("tiles.png"));
        level.geometry.size = {side, side};
        editor.open(level);
        editor.canvas().fit();
        const TileGrid everywhere = maskOf({0, 0, side, side});
        for (uint32_t step = 0; step < 200; ++step) {
            Stamp stamp{.size = {stampSide, stampSide}, .planes = {{}}};
            for (int at = 0; at < stampSide * stampSide; ++at)
                stamp.planes[0].cells.set({at % stampSide, at / stampSide}, {1 + (step + at) % 16});
            const PaintRules rules{.layer = TileLayer, .randomSeed = isRandom ? std::optional(step) : std::nullopt};
            editor.document().edit("Rectangle", [&](Level& own) {
                applyPatch(own, rules, stampPatch(own, rules, stamp, everywhere, {}));
            });
            Editor::settle();
        }
        const QRect painted = editor.level().layers[0].cells.bounds();
        qInfo("200 rectangles of %d x %d: %d steps kept in %lld MB, peak %lld MB", painted.width(), painted.height(),
              editor.document().history().count(), qint64(editor.window().documents().histories()->bytes >> 20),
              peakMegabytes());
    }

    void saveStall_data() {
        QTest::addColumn<int>("objects");
        QTest::newRow("2048") << 0;
        QTest::newRow("2048, 50000 objects") << 50'000;
    }

    void saveStall() {
        QFETCH(int, objects);
        Editor editor;
        writeLevel(largeMap(editor.path("tiles.png"), 2048, objects), editor.path("a.tmx"), TmxFormat);
        openFile(editor, "a.tmx");
        std::vector<double> stalls;
        std::vector<double> totals;
        for (int round = 0; round < 7; ++round) {
            editor.document().edit("Paint", [round](Level& level) { level.layers[0].cells.set({round, 0}, {}); });
            QTest::qWait(800);
            QElapsedTimer total;
            total.start();
            double longest = 0;
            const auto timed = [&longest](const std::function<void()>& work) {
                QElapsedTimer clock;
                clock.start();
                work();
                longest = std::max(longest, double(clock.nsecsElapsed()) / 1e6);
            };
            timed([&editor] { editor.window().commands().find("file.save")->trigger(); });
            // On past the moment when the watcher has heard of the new file.
            for (qint64 written = 0; total.elapsed() < written + 700; QThread::msleep(1)) {
                timed([] { QCoreApplication::processEvents(); });
                if (editor.window().documents().saver().isBusy())
                    written = total.elapsed();
            }
            stalls.push_back(longest);
            totals.push_back(double(total.elapsed() - 700));
        }
        std::ranges::sort(stalls);
        std::ranges::sort(totals);
        qInfo("longest stall of a save: median %.1f ms, worst %.1f ms; written after %.0f ms", stalls[3], stalls.back(),
              totals[3]);
    }
};

TW_SUITE(DocumentBench)
#include "document_bench.moc"
