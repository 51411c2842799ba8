#include "views/window/menus/language_menu.h"

#include "views/window/menus/menus.h"

#include <QActionGroup>
#include <QSettings>

namespace tw {
namespace {

constexpr QStringView LanguageKey = u"language";
constexpr QStringView SystemChoice = u"system";

std::optional<Language> storedLanguage() {
    const QString code = QSettings().value(LanguageKey).toString();
    for (const Language& language : allLanguages())
        if (language.code == code)
            return language;
    return std::nullopt;
}

} // namespace

void addLanguageMenu(MainWindow& window, QMenu* parent) {
    //: Keep the English word beside yours, for those who cannot read the present language.
    QMenu* menu = parent->addMenu(Menus::tr("Lang&uage"));
    auto* choices = new QActionGroup(menu);
    const auto addChoice = [&](const QString& code, const QString& name, bool isChosen) {
        QAction* action = window.commands().add(menu, {"language." + code, name}, [&window, code] {
            QSettings().setValue(LanguageKey, code);
            emit window.languageChosen();
        });
        action->setCheckable(true);
        action->setChecked(isChosen);
        choices->addAction(action);
    };
    const std::optional<Language> stored = storedLanguage();
    addChoice(SystemChoice.toString(), Menus::tr("&System"), !stored);
    menu->addSeparator();
    for (const Language& language : allLanguages())
        addChoice(language.code, language.name, language == stored);
    // A link to another machine would not outlast the window.
    QObject::connect(&window.commands(), &Actions::refreshed, choices, [&window, choices] {
        choices->setEnabled(std::ranges::none_of(window.tabs(), &EditorTab::session));
    });
}

Language chosenLanguage() {
    return storedLanguage().value_or(systemLanguage());
}

} // namespace tw
