#pragma once

#include <QDockWidget>
#include <QMainWindow>

class QStackedWidget;

namespace tw {

class EditorTab;

/// A dock with a panel for each open level, made when it is first seen.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    using Maker = std::function<QWidget*(EditorTab&)>;

    PanelDock(const QString& id, const QString& title, Maker make, QWidget* parent);

    void follow(EditorTab* tab);
    /// Brings the dock to the front, and gives the current level's panel.
    QWidget* reveal();
    /// Reveals the panel, and gives the focus to its main control.
    void enter();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPanel();

    Maker m_make;
    QStackedWidget* m_panels;
    EditorTab* m_tab = nullptr;
    QHash<QObject*, QWidget*> m_panelOf;
};

/// The window's docks, and where they stand for each kind of work.
class Docks {
public:
    enum class Layout { Hidden, Map, Game };
    /// Docks of one place share it as tabs.
    enum class Place { Left, TopRight, BottomRight, Bottom };
    enum class Shown { Always, ForGames, OnlyForGames, OnRequest };

    explicit Docks(QMainWindow& window) : m_window(window) {}

    PanelDock* add(const QString& id, const QString& title, Place place, Shown shown, PanelDock::Maker make);
    void follow(EditorTab* tab, Layout layout);
    /// Brings a dock to the front, and gives the current level's panel.
    template <typename Panel>
    Panel& reveal(const char* id) {
        return *static_cast<Panel*>(m_window.findChild<PanelDock*>(id)->reveal());
    }
    /// Moves the focus on, from the level through every open panel and round again.
    void stepFocus(int step);
    void resetLayout();
    /// Keeps the present arrangement for the next run.
    void remember();

private:
    struct Entry {
        PanelDock* dock;
        Place place;
        Shown shown;
    };

    void arrangeByDefault();
    void showTitles();

    QMainWindow& m_window;
    QList<Entry> m_entries;
    Layout m_layout = Layout::Hidden;
    EditorTab* m_tab = nullptr;
};

} // namespace tw
