#include "model/design/regenerate.h"
#include "model/generate/steps.h"
#include "model/level/parallel.h"
#include "tests/support/editor.h"
#include "tests/support/suite.h"
#include "views/panels/generator/generator_panel.h"
#include "views/panels/tables/table_view.h"

#include <QClipboard>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QSlider>

using namespace tw;

// Prints figures in time on the clock.
class DesignBench : public QObject {
    Q_OBJECT

    template <typename Work>
    static void report(const QString& what, int runs, Work work) {
        std::vector<double> times;
        for (int run = 0; run < runs; ++run) {
            QElapsedTimer clock;
            clock.start();
            work(run);
            times.push_back(double(clock.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        qInfo("%s: median %.1f ms, worst %.1f ms", qPrintable(what), times[times.size() / 2], times.back());
    }

private slots:
    void noise() {
        using namespace generate;
        const auto onAllCores = [](size_t count, const auto& work) { forEachInParallel(count, work); };
        for (const int scale : {4, 32}) {
            const std::vector<Step> steps{
                {NoiseBands{{.scale = scale * Whole, .octaves = 4}, {{Whole / 3, 1}, {Whole, 2}}}}};
            report(QString("10 million cells of 4-octave noise at scale %1, cut into bands").arg(scale), 9, [&](int) {
                run(steps, {0, 0, 4000, 2500}, {.loop = onAllCores});
            });
        }
    }

    void sliderToScreen() {
        for (const int side : {512, 2048}) {
            test::Editor editor;
            editor.window().resize(1600, 900);
            editor.open(generatedLevel(editor.games().find("tanks"), {side, side}, 1));
            auto& panel = editor.panel<GeneratorPanel>("generator");
            auto* slider = test::control<QSlider>(panel, "Scale");
            report(QString("A slider on a Tanks level of %1 x %1, until the canvas is drawn in full").arg(side), 21,
                   [&](int) {
                       const int steps = editor.document().history().count();
                       QTest::keyClick(slider, Qt::Key_Right);
                       while (editor.document().history().count() == steps)
                           QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                       do
                           editor.canvas().viewport()->repaint();
                       while (!editor.canvas().isSettled());
                   });
        }
    }

    void tenThousandRows() {
        test::Editor editor;
        editor.window().resize(1600, 900);
        editor.open(generatedLevel(editor.games().find("defense"), {24, 16}, 1));
        auto* waves = test::control<TableView>(editor.panel("tables"), "Waves");
        std::array<QString, 2> texts;
        for (int row = 0; row < 20'000; ++row)
            texts[row % 2] += QString("%1\t%2\t%3\t1.5\t0.5\t1\n")
                                  .arg(row / 20 + 1)
                                  .arg(row % 3 ? "grunt" : "brute")
                                  .arg(row % 7 + 1);
        report("Pasting 10,000 rows", 7, [&](int run) {
            QApplication::clipboard()->setText(texts[run % 2]);
            test::clickItem(waves, waves->model()->index(0, 0));
            editor.press("Ctrl+V");
        });
        report("Scrolling them", 300, [&](int run) {
            waves->verticalScrollBar()->setValue(run * 33);
            waves->viewport()->repaint();
        });
        report("Editing one cell", 21, [&](int run) {
            test::clickItem(waves, waves->model()->index(5000 + run, 2));
            editor.type("9");
            editor.press("Return");
        });
    }
};

TW_SUITE(DesignBench)
#include "design_bench.moc"
