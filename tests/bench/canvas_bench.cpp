#include "tests/bench/large_map.h"
#include "tests/support/editor.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QMouseEvent>
#include <QTimer>
#include <QWheelEvent>

#include <cmath>
#include <ctime>

using namespace tw;
using namespace tw::test;

// Drives the real window, with a canvas of 1600 x 900, and prints wall-clock times. A frame runs from an input event
// until it is painted; it has settled once no part of it is a stand-in.
class CanvasBench : public QObject {
    Q_OBJECT

    bool m_isPainted = false;

    bool eventFilter(QObject* /*canvas*/, QEvent* event) override {
        m_isPainted = m_isPainted || event->type() == QEvent::Paint;
        return false;
    }

    void show(Editor& editor, const Level& level) {
        editor.open(level);
        editor.document().setCurrentLayer(TileLayer);
        editor.window().resize(editor.window().size() + QSize(1600, 900) - editor.canvas().viewport()->size());
        QTest::qWait(300);
        QCOMPARE(editor.canvas().viewport()->size(), QSize(1600, 900));
        editor.canvas().viewport()->installEventFilter(this);
    }

    /// Milliseconds until the frame, and until it has settled.
    std::pair<double, double> timed(Editor& editor, const std::function<void()>& input) {
        QElapsedTimer clock;
        clock.start();
        m_isPainted = false;
        input();
        QCoreApplication::sendPostedEvents();
        if (!m_isPainted)
            editor.canvas().viewport()->repaint();
        const double frame = double(clock.nsecsElapsed()) / 1e6;
        while (!editor.canvas().isSettled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const double settled = double(clock.nsecsElapsed()) / 1e6;
        Editor::settle();
        return {frame, settled};
    }

    void report(Editor& editor, const char* what, int count, const std::function<void(int)>& input) {
        std::vector<double> frames;
        std::vector<double> settles;
        for (int step = 0; step < count; ++step) {
            const auto [frame, settled] = timed(editor, [&] { input(step); });
            frames.push_back(frame);
            settles.push_back(settled);
        }
        std::ranges::sort(frames);
        std::ranges::sort(settles);
        qInfo("%-18s frame: median %5.1f ms, 99%% %5.1f ms; settled: median %5.1f ms, 99%% %5.1f ms", what,
              frames[count / 2], frames[count * 99 / 100], settles[count / 2], settles[count * 99 / 100]);
    }

    void dragAround(Editor& editor, const char* what, Qt::MouseButton button) {
        QWidget* view = editor.canvas().viewport();
        const auto pointAt = [](int step) {
            return QPointF(800 + 420 * std::sin(step / 20.0), 450 + 380 * std::sin(step / 14.0));
        };
        QTest::mousePress(view, button, {}, pointAt(0).toPoint());
        report(editor, what, 400, [&](int step) {
            QMouseEvent move(QEvent::MouseMove, pointAt(step + 1), pointAt(step + 1), Qt::NoButton, button, {});
            QApplication::sendEvent(view, &move);
        });
        QTest::mouseRelease(view, button, {}, pointAt(0).toPoint());
    }

private slots:
    void frames_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("objects");
        QTest::newRow("256") << 256 << 0;
        QTest::newRow("2048") << 2048 << 0;
        QTest::newRow("2048, 50000 objects") << 2048 << 50'000;
        QTest::newRow("64, 50000 objects") << 64 << 50'000;
    }

    void frames() {
        QFETCH(int, side);
        QFETCH(int, objects);
        Editor editor;
        show(editor, largeMap(editor.path("tiles.png"), side, objects));
        CanvasView& canvas = editor.canvas();
        const double whole = canvas.zoom();
        dragAround(editor, "brush, whole map", Qt::LeftButton);
        dragAround(editor, "pan, whole map", Qt::MiddleButton);
        timed(editor, [&] { canvas.setZoom(1); });
        dragAround(editor, "brush, 100%", Qt::LeftButton);
        dragAround(editor, "pan, 100%", Qt::MiddleButton);
        int way = 1;
        report(editor, "zoom", 300, [&](int) {
            way = canvas.zoom() >= 48 ? -1 : canvas.zoom() <= whole ? 1 : way;
            QWheelEvent wheel({800, 450}, {800, 450}, {}, {0, 120 * way}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(canvas.viewport(), &wheel);
        });
    }

    void wholeLayer() {
        Editor editor;
        show(editor, largeMap(editor.path("tiles.png"), 2048, 0));
        const auto tell = [&](const char* what, const std::function<void()>& input) {
            const auto [frame, settled] = timed(editor, input);
            qInfo("%-18s frame %5.1f ms, settled %5.1f ms", what, frame, settled);
        };
        const auto click = [&editor] { QTest::mouseClick(editor.canvas().viewport(), Qt::LeftButton); };
        const auto undo = [&editor] { QTest::keyClick(&editor.canvas(), Qt::Key_Z, Qt::ControlModifier); };
        editor.choose("layer.addTiles");
        editor.press("F");
        QTest::qWait(300);
        tell("fill", click);
        tell("undo", undo);
        editor.tab().brush().pick(TerrainChoice{1, 0, 1});
        tell("fill with terrain", click);
    }

    void objectList() {
        Editor editor;
        show(editor, largeMap(editor.path("tiles.png"), 2048, 50'000));
        auto* search = editor.panel("objects").findChild<QLineEdit*>();
        editor.document().setCurrentLayer(ObjectLayer);
        report(editor, "search", 20, [search](int step) { search->setText(step % 2 == 0 ? "thing 7" : ""); });
        report(editor, "select all, none", 10, [&editor](int step) {
            editor.window().commands().find(step % 2 == 0 ? "edit.selectAll" : "edit.selectNone")->trigger();
        });
    }

    void idle() {
        Editor editor;
        show(editor, largeMap(editor.path("tiles.png"), 2048, 0));
        editor.click({100, 100});
        QEventLoop loop;
        std::clock_t start = 0;
        QTimer::singleShot(1500, [&start] { start = std::clock(); });
        QTimer::singleShot(4500, &loop, &QEventLoop::quit);
        loop.exec();
        qInfo("idle: %.1f ms of processor time in 3 s", 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
};

TW_SUITE(CanvasBench)
#include "canvas_bench.moc"
