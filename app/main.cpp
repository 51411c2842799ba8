#include "app/commands/commands.h"
#include "views/window/main_window.h"
#include "views/window/safety/work_keeper.h"

#include <QApplication>
#include <QFileInfo>

using namespace tw;

namespace {

QString overview() {
    QString text = QCoreApplication::translate("CommandLine", "Usage: tilewright [FILE...]     open the editor\n"
                                                              "       tilewright COMMAND ...\n\nCommands:\n");
    for (const cli::Command& command : cli::allCommands())
        text += QString("  %1%2\n").arg(command.name.leftJustified(10), command.summary);
    return text + QCoreApplication::translate("CommandLine", "\nEach command has --help.");
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qgetenv("DISPLAY").isEmpty() || !qgetenv("WAYLAND_DISPLAY").isEmpty() ||
           !qgetenv("QT_QPA_PLATFORM").isEmpty();
#else
    return true;
#endif
}

int refuse(const QString& reason, cli::Exit status) {
    cli::printProblem(reason + "\n\n" + overview());
    return int(status);
}

int runEditor(int& argc, char** argv) {
    if (!hasDisplay())
        return refuse(QCoreApplication::translate("CommandLine", "The editor needs a display. The commands do not."),
                      cli::Exit::Failed);
    const QApplication application(argc, argv);
    Workspace workspace;
    MainWindow window(workspace);
    WorkKeeper keeper(window, WorkKeeper::usualFolder());
    window.show(); // First, since docks that are restored in a hidden window lose their sizes.
    window.files().openAll(QApplication::arguments().mid(1));
    QTimer::singleShot(0, &keeper, &WorkKeeper::offerRecovery);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Tilewright");
    QCoreApplication::setApplicationName("Tilewright");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);

    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    for (const cli::Command& command : cli::allCommands()) {
        if (command.name == first)
            return int(cli::execute(command, argc, argv));
    }
    if (first == u"--version") {
        cli::printResult("Tilewright " TILEWRIGHT_VERSION);
        return 0;
    }
    if (first == u"--help" || first == u"-h" || first == u"help") {
        cli::printResult(overview());
        return 0;
    }
    // A word that is neither a file nor shaped like one is a mistyped command.
    if (first.startsWith('-') || (!first.isEmpty() && !first.contains('.') && !QFileInfo::exists(first)))
        return refuse(QCoreApplication::translate("CommandLine", "There is no command “%1”.").arg(first),
                      cli::Exit::Usage);
    return runEditor(argc, argv);
}
