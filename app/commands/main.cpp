#include "app/commands/commands.h"

#include <QFileInfo>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <QDir>
#include <unistd.h>
#endif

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

cli::Exit refuse(const QString& reason, cli::Exit status) {
    cli::printProblem(reason + "\n\n" + overview());
    return status;
}

/// The editor is a program of its own, so that a command need not load its libraries. It takes this one's place.
cli::Exit runEditor([[maybe_unused]] char** argv) {
    const QDir own(QCoreApplication::applicationDirPath());
    const QString editor = own.absoluteFilePath(own.exists(EDITOR_BESIDE) ? EDITOR_BESIDE : EDITOR_INSTALLED);
#ifdef Q_OS_UNIX
    ::execv(QFile::encodeName(editor).constData(), argv);
#else
    if (QProcess::startDetached(editor, QCoreApplication::arguments().mid(1)))
        return cli::Exit::Done;
#endif
    cli::printProblem(QCoreApplication::translate("CommandLine", "The editor, %1, cannot be started.")
                          .arg(QDir::toNativeSeparators(QDir::cleanPath(editor))));
    return cli::Exit::Failed;
}

cli::Exit runCommandLine(int& argc, char** argv) {
    cli::Console console(argc, argv);
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    for (const cli::Command& command : cli::allCommands()) {
        if (command.name == first)
            return cli::afterPrinting(cli::execute(command, console));
    }
    if (first == u"--version") {
        cli::printResult("Tilewright " TILEWRIGHT_VERSION);
        return cli::afterPrinting(cli::Exit::Done);
    }
    if (first == u"--help" || first == u"-h" || first == u"help") {
        cli::printResult(overview());
        return cli::afterPrinting(cli::Exit::Done);
    }
    // A word that is neither a file nor shaped like one is a mistyped command.
    if (first.startsWith('-') || (!first.isEmpty() && !first.contains('.') && !QFileInfo::exists(first)))
        return refuse(QCoreApplication::translate("CommandLine", "There is no command “%1”.").arg(first),
                      cli::Exit::Usage);
    if (!hasDisplay())
        return refuse(QCoreApplication::translate("CommandLine", "The editor needs a display. The commands do not."),
                      cli::Exit::Failed);
    return runEditor(argv);
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Tilewright");
    QCoreApplication::setApplicationName("Tilewright");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    return int(runCommandLine(argc, argv));
}
