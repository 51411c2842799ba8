#include "views/window/shell.h"

#include <QApplication>

using namespace tw;

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Tilewright");
    QCoreApplication::setApplicationName("Tilewright");
    QCoreApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    const QApplication application(argc, argv);
    Shell shell(WorkKeeper::usualFolder());
    shell.window().files().openAll(QApplication::arguments().mid(1));
    QTimer::singleShot(0, &shell.keeper(), &WorkKeeper::offerRecovery);
    return QApplication::exec();
}
