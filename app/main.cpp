#include "app/commands/commands.h"

#include <QGuiApplication>

using namespace tw;

namespace {

QString overview() {
    QString text = QCoreApplication::translate("CommandLine", "Usage: tilewright [FILE...]     open the editor\n"
                                                              "       tilewright COMMAND ...\n\nCommands:\n");
    for (const cli::Command& command : cli::allCommands())
        text += QString("  %1%2\n").arg(command.name.leftJustified(10), command.summary);
    return text + QCoreApplication::translate("CommandLine", "\nEach command has --help.");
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
    cli::printResult(overview());
    return 0;
}
