#include "model/language/every_language.h"

#include "model/language/language.h"

namespace tw {

EveryLanguage::EveryLanguage() {
    for (const Language& language : allLanguages())
        if (!m_translators.emplace_back().load(language.translationFile()))
            m_translators.pop_back();
}

QStringList EveryLanguage::wordsFor(const char* context, const QString& english) const {
    QStringList words{english};
    for (const QTranslator& translator : m_translators)
        words.append(translator.translate(context, english.toUtf8().constData()));
    words.removeAll(QString());
    return words;
}

} // namespace tw
