#pragma once

#include "model/language/translator.h"
#include "views/window/main_window.h"
#include "views/window/safety/work_keeper.h"

namespace tw {

/// The running editor: its window, and what outlives that. Widgets take their texts when they are made, so a change
/// of language makes a new window around the same documents.
class Shell : public QObject {
    Q_OBJECT

public:
    /// Shows the window, in the language that was chosen last.
    explicit Shell(const QString& recoveryFolder);

    MainWindow& window() { return *m_window; }
    WorkKeeper& keeper() { return *m_keeper; }

private:
    void makeWindow();
    void changeLanguage();

    Workspace m_workspace;
    Language m_language;
    std::optional<Translator> m_translator;
    std::unique_ptr<MainWindow> m_window;
    std::optional<WorkKeeper> m_keeper;
};

} // namespace tw
