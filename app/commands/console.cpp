#include "app/commands/console.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace tw::cli {

Console::Console(int& argc, char** argv)
    : m_argc(argc), m_argv(argv), m_application(std::make_unique<QCoreApplication>(argc, argv)) {
    speak(systemLanguage());
}

void Console::enablePainting() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    QLoggingCategory::setFilterRules("default.warning=false"); // About a desktop that is not needed.
    m_application.reset();
    m_application = std::make_unique<QGuiApplication>(m_argc, m_argv);
    speak(systemLanguage()); // Translators belong to one application.
}

} // namespace tw::cli
