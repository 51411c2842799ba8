#pragma once

#include <QStringList>
#include <QTranslator>

#include <list>

namespace tw {

/// The program's own texts in all of its languages at once, for reading what somebody wrote in any of them.
class EveryLanguage {
public:
    EveryLanguage();

    /// The English text, and then its translations.
    QStringList wordsFor(const char* context, const QString& english) const;

private:
    std::list<QTranslator> m_translators;
};

} // namespace tw
