#include "views/window/shell.h"

#include "views/canvas/tools/all_tools.h"
#include "views/style/theme.h"
#include "views/window/menus/language_menu.h"

namespace tw {
namespace {

/// What passes from a tab to the one that takes its place.
struct CarriedTab {
    std::shared_ptr<OpenLevel> open;
    bool isCurrent = false;
    std::optional<ToolInfo> tool; ///< With its words in the old language.
    bool wasMoved = false;
    double zoom = 1;
    QPointF centre;
};

std::vector<CarriedTab> carriedFrom(MainWindow& window) {
    std::vector<CarriedTab> carried;
    for (EditorTab* tab : window.tabs()) {
        CanvasView& canvas = tab->canvas();
        canvas.finishStroke();
        carried.push_back({tab->sharedOpen(), tab == window.currentTab(), canvas.currentTool(), canvas.wasMoved(),
                           canvas.zoom(), canvas.visibleArea().center()});
    }
    return carried;
}

EditorTab* putDown(const CarriedTab& carried, MainWindow& window) {
    Document& document = *carried.open->document;
    if (const auto game = document.level().game)
        document.retranslate(window.workspace().games.retranslated(game));
    EditorTab* tab = window.addTab(carried.open);
    for (const ToolInfo& tool : allTools())
        if (tool == carried.tool)
            tab->canvas().setTool(tool);
    if (carried.wasMoved) {
        tab->canvas().setZoom(carried.zoom);
        tab->canvas().lookAt(carried.centre);
    }
    return tab;
}

} // namespace

Shell::Shell(const QString& recoveryFolder) {
    makeWindow();
    m_keeper.emplace(*m_window, recoveryFolder);
}

void Shell::makeWindow() {
    m_language = chosenLanguage();
    m_translator.emplace(m_language);
    applyFont(m_language.fonts);
    m_workspace.games.forgetWords();
    m_window = std::make_unique<MainWindow>(m_workspace);
    // Queued, since the menu that asks goes with its window.
    connect(m_window.get(), &MainWindow::languageChosen, this, &Shell::changeLanguage, Qt::QueuedConnection);
    m_window->show(); // Before any level opens, since docks that are restored in a hidden window lose their sizes.
}

void Shell::changeLanguage() {
    if (chosenLanguage() == m_language)
        return;
    m_window->saving().wait();
    const std::vector<CarriedTab> carried = carriedFrom(*m_window);
    m_window->rememberLayout();
    m_window.reset();
    makeWindow();
    m_keeper->moveTo(*m_window);
    EditorTab* current = nullptr;
    for (const CarriedTab& each : carried)
        if (EditorTab* tab = putDown(each, *m_window); each.isCurrent)
            current = tab;
    m_window->showTab(current);
}

} // namespace tw
