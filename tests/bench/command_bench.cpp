#include "model/design/regenerate.h"
#include "model/formats/level_io.h"
#include "tests/bench/large_map.h"
#include "tests/support/editor.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "views/panels/common/form_dialog.h"

#include <QApplication>
#include <QTimer>

#include <ctime>

using namespace tw;
using namespace tw::test;

// Runs every command of the window with everything selected, and prints the slowest. The figure is the processor time
// of the window's own thread, which is how long the window does not answer. It needs POSIX clocks.
class CommandBench : public QObject {
    Q_OBJECT

    std::multimap<double, QString, std::greater<>> m_times;

    static double milliseconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
    }

    void time(const QString& what, const std::function<void()>& run) {
        const double start = milliseconds();
        run();
        Editor::settle();
        m_times.emplace(milliseconds() - start, what);
    }

    void runEveryCommand(Editor& editor, LayerKind kind) {
        static const QStringList spared{"file.",     "play.",      "panel.",    "help.",
                                        "language.", "view.light", "view.next", "view.previous"};
        const QString on = kind == LayerKind::Tiles ? " on tiles" : " on objects";
        for (QAction* action : editor.window().commands().all()) {
            const QString id = action->objectName();
            if (std::ranges::any_of(spared, [&id](const QString& start) { return id.startsWith(start); }))
                continue;
            editor.document().useLayerOfKind(kind);
            editor.choose("edit.selectAll");
            if (!action->isEnabled())
                continue;
            const int steps = editor.document().history().index();
            time(id + on, [action] { action->trigger(); });
            editor.tab().stop();
            if (editor.document().history().index() > steps)
                time("undo " + id + on, [&editor] { editor.document().undo(); });
            else if (action->isCheckable())
                action->trigger();
        }
    }

private slots:
    void slowest_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("objects");
        QTest::newRow("map, 256, 500 objects") << QString() << QSize(256, 256) << 500;
        QTest::newRow("map, 2048, 50000 objects") << QString() << QSize(2048, 2048) << 50'000;
        for (const auto& game : GameCatalog().builtIn())
            for (const int times : {1, 10})
                QTest::addRow("%s, %d times the side", qPrintable(game->id), times)
                    << game->id << game->size * times << 0;
    }

    void slowest() {
        QFETCH(QString, game);
        QFETCH(QSize, size);
        QFETCH(int, objects);
        Editor editor;
        m_times.clear();
        QTimer answers;
        answers.callOnTimeout([] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->done(qobject_cast<FormDialog*>(dialog) ? QDialog::Accepted : QDialog::Rejected);
        });
        answers.start(20);
        const QString path = editor.path(game.isEmpty() ? "a.tmx" : "a.level.json");
        writeLevel(game.isEmpty() ? largeMap(editor.path("tiles.png"), size.width(), objects)
                                  : generatedLevel(editor.games().find(game), size, 77),
                   path, game.isEmpty() ? TmxFormat : LevelFormat);
        time("open", [&] { editor.window().files().open(path); });
        time("save", [&] { editor.choose("file.save"); });
        for (PanelDock* dock : editor.window().findChildren<PanelDock*>())
            if (dock->toggleViewAction()->isEnabled())
                time("panel " + dock->objectName(), [dock] { dock->reveal(); });
        editor.choose("panel.reset");
        runEveryCommand(editor, LayerKind::Tiles);
        runEveryCommand(editor, LayerKind::Objects);
        QStringList slowest;
        for (const auto& [taken, what] : m_times)
            if (slowest.size() < 8)
                slowest.append(QString("%1 %2").arg(what).arg(qRound(taken)));
        qInfo("%zu timed. In ms: %s", m_times.size(), qPrintable(slowest.join(", ")));
    }
};

TW_SUITE(CommandBench)
#include "command_bench.moc"
