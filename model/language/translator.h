#pragma once

#include "model/language/language.h"

#include <QLocale>
#include <QTranslator>

namespace tw {

/// While it lives, the application's texts and Qt's own come in one language. Texts that were made earlier stay as
/// they are.
class Translator {
public:
    explicit Translator(const Language& language);
    ~Translator();
    Q_DISABLE_COPY_MOVE(Translator)

private:
    QLocale m_localeBefore;
    QTranslator m_qtTexts;
    QTranslator m_ownTexts;
};

} // namespace tw
