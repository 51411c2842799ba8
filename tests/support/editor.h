#pragma once

#include "views/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

namespace tw::test {

/// The real window at 1280 x 720, driven as a user would drive it, with a scratch folder and fresh settings.
class Editor {
public:
    Editor();
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    MainWindow& window() { return *m_window; }
    EditorTab& tab() { return *m_window->currentTab(); }
    Document& document() { return tab().document(); }
    const Level& level() { return tab().level(); }
    CanvasView& canvas() { return tab().canvas(); }
    const GameCatalog& games() const { return m_workspace.games; }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    EditorTab& open(const Level& level);
    /// Brings a dock to the front, and gives its panel.
    template <typename Panel = QWidget>
    Panel& panel(const char* dock) {
        QWidget* found = m_window->findChild<PanelDock*>(dock)->reveal();
        settle();
        return *static_cast<Panel*>(found);
    }

    /// To whatever has the focus, shortcuts first. Such as "Ctrl+Z" or "B". Like `choose`, it waits for a save.
    void press(const QString& keys);
    void type(const QString& text);
    /// Chooses a command from its menu, by id.
    void choose(const QString& id);
    void click(QPoint cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});

    /// Runs `respond` on the next dialog that opens, which it must close.
    void whenAsked(const std::function<void(QWidget& dialog)>& respond);
    /// Types a name into the next file dialog, and confirms it.
    void answerFileDialog(const QString& file);
    static void settle();

private:
    QTemporaryDir m_folder;
    Workspace m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

/// A drag by real events, between two points of a widget.
void dragIn(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
            Qt::KeyboardModifiers modifiers = {});

/// The visible control of that accessible name, tooltip or text. There must be one.
QWidget* controlNamed(QWidget& parent, const QString& name, const QMetaObject& kind);
template <typename Control = QAbstractButton>
Control* control(QWidget& parent, const QString& name) {
    return static_cast<Control*>(controlNamed(parent, name, Control::staticMetaObject));
}
void clickButton(QWidget& parent, const QString& name);
void clickItem(QAbstractItemView* view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {});

} // namespace tw::test
