#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace tw::test {
namespace {

std::vector<SuiteMaker>& suiteMakers() {
    static std::vector<SuiteMaker> makers;
    return makers;
}

} // namespace

bool addSuite(SuiteMaker maker) {
    suiteMakers().push_back(maker);
    return true;
}

} // namespace tw::test

/// Usage: PROGRAM [SUITE [Qt Test's arguments...]]
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Tests read English texts and plain numbers, from this program and from those that it starts.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    QApplication::setOrganizationName("TilewrightTests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto maker : tw::test::suiteMakers()) {
        const auto suite = maker();
        if (!only.isEmpty() && QString(suite->metaObject()->className()).section("::", -1) != only)
            continue;
        ++ran;
        failed += QTest::qExec(suite.get(), arguments);
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}
