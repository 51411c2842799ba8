#pragma once

#include <QStringList>

namespace tw {

/// A language that the program speaks.
struct Language {
    QString code;      ///< As in the name of its file in translations/, such as "zh_CN".
    QString name;      ///< In the language itself.
    QStringList fonts; ///< Families that have its letters in the forms of its region, the best first.

    QString translationFile() const { return ":/translations/" + code + ".qm"; }
    bool operator==(const Language&) const = default;
};

/// The language of the source.
Language english();
QList<Language> allLanguages();
/// The first of the wanted ones that the program speaks, or else English. Takes such as "zh_HK" and "zh-Hant".
Language languageFor(const QStringList& wanted);
Language systemLanguage();

} // namespace tw
