#pragma once

#include "views/window/actions.h"
#include "views/window/docks.h"
#include "views/window/editor_tab.h"
#include "views/window/files/file_watch.h"
#include "views/window/files/level_files.h"
#include "views/window/files/saving.h"
#include "views/window/workspace.h"

class QStackedWidget;
class QTabBar;

namespace tw {

/// The start page and the open levels in tabs, with the docks around them. Its commands are in menus/.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Documents& documents() { return m_workspace.documents; }
    Actions& commands() { return m_actions; }
    Docks& docks() { return m_docks; }
    LevelFiles& files() { return m_files; }
    Saving& saving() { return m_saving; }
    QToolBar* topBar() { return m_topBar; }
    QToolBar* toolStrip() { return m_toolStrip; }

    /// Null on the start page.
    EditorTab* currentTab() const;
    QList<EditorTab*> tabs() const;
    /// Those that show the document, or use it.
    QList<EditorTab*> tabsUsing(const FileDocument& document) const;
    /// Null for a document that has none.
    EditorTab* tabOf(const FileDocument& document) const;
    EditorTab* addTab(Level level);
    /// Brings its tab to the front, which it is given if it has none.
    EditorTab* showDocument(const std::shared_ptr<Document>& document);
    EditorTab* addTab(std::shared_ptr<OpenLevel> open);
    /// Null shows the start page.
    void showTab(EditorTab* tab);
    void stepTab(int step);
    /// False when the user keeps it open for its unsaved work.
    bool closeTab(EditorTab* tab);
    /// Without a question.
    void dropTab(EditorTab* tab);
    bool closeAllTabs();
    /// Brings titles and commands up to date.
    void refresh();
    /// Keeps its place and that of its docks for the next window.
    void rememberLayout();

signals:
    void tabAdded(tw::EditorTab* tab);
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeCentre();
    EditorTab* tabAt(int index) const;
    void followTab();
    void showPointer();

    Workspace& m_workspace;
    Actions m_actions;
    Docks m_docks;
    LevelFiles m_files;
    Saving m_saving;
    FileWatch m_watch;
    QToolBar* m_topBar;
    QToolBar* m_toolStrip;
    QTabBar* m_tabBar;
    QStackedWidget* m_pages;
    QLabel* m_hint;
    QLabel* m_position;
    QLabel* m_zoom;
};

} // namespace tw
