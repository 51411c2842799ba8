#pragma once

#include "model/language/translator.h"

#include <QCoreApplication>

#include <memory>
#include <optional>

namespace tw::cli {

/// The application while it has no window. It speaks the system's language.
class Console {
public:
    Console(int& argc, char** argv);

    /// Makes fonts available, with no need for a display.
    void enablePainting();
    void speak(const Language& language) { m_translator.emplace(language); }

private:
    int& m_argc;
    char** m_argv;
    std::unique_ptr<QCoreApplication> m_application;
    std::optional<Translator> m_translator;
};

} // namespace tw::cli
