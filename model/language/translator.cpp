#include "model/language/translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace tw {

Translator::Translator(const Language& language) {
    // Dates and lists follow the language, but a region's own habits stay where they fit it.
    if (languageFor({m_localeBefore.name()}) != language)
        QLocale::setDefault(QLocale(language.code));
    if (language == english())
        return;
    if (m_qtTexts.load("qtbase_" + language.code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtTexts);
    if (m_ownTexts.load(language.translationFile()))
        QCoreApplication::installTranslator(&m_ownTexts);
}

Translator::~Translator() {
    QLocale::setDefault(m_localeBefore);
}

} // namespace tw
