#include "model/language/language.h"

#include <QLocale>

namespace tw {

Language english() {
    return {"en", "English"};
}

QList<Language> allLanguages() {
    return {
        english(),
        {"zh_CN",
         "简体中文",
         {"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI", "WenQuanYi Micro Hei"}},
        {"zh_TW",
         "繁體中文",
         {"Noto Sans CJK TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei UI", "WenQuanYi Micro Hei"}}};
}

Language languageFor(const QStringList& wanted) {
    for (const QString& tag : wanted) {
        const QLocale locale(tag);
        for (const Language& language : allLanguages())
            if (const QLocale own(language.code);
                own.language() == locale.language() && own.script() == locale.script())
                return language;
    }
    return english();
}

Language systemLanguage() {
    return languageFor(QLocale::system().uiLanguages());
}

} // namespace tw
