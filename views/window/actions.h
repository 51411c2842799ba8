#pragma once

#include <QAction>

class QMenu;

namespace tw {

class EditorTab;
enum class LayerKind;

/// Every command of the window, each under an id by which its keys are remembered.
class Actions : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE("views/window/editor_tab.h")

public:
    /// The tabs that a command for the current tab applies to.
    enum class Reach { Levels, LevelsAndTemplates, AllTabs };
    struct Spec {
        QString id;
        QString text;
        QString icon;
        QList<QKeySequence> keys;
        Reach reach = Reach::Levels;
    };
    using OnTab = std::function<void(EditorTab&)>;
    using When = std::function<bool(EditorTab&)>;

    Actions(QWidget& window, std::function<EditorTab*()> currentTab);

    /// A command that is always available. `menu` may be null.
    QAction* add(QMenu* menu, const Spec& spec, const std::function<void()>& run);
    /// A command for the current level, also while it is played.
    QAction* addForTab(QMenu* menu, const Spec& spec, const OnTab& run, const When& when = {});
    /// A command for the current level while its canvas shows.
    QAction* addEdit(QMenu* menu, const Spec& spec, const OnTab& run, const When& when = {});
    /// An option that is remembered between runs. `apply` is called now, and whenever it changes.
    QAction* addOption(QMenu* menu, const Spec& spec, bool byDefault, const std::function<void(bool)>& apply);

    QAction* find(const QString& id) const;
    const QList<QAction*>& all() const { return m_all; }
    QList<QKeySequence> defaultKeys(const QAction* action) const { return m_defaults.value(action); }
    void setKeys(QAction* action, const QList<QKeySequence>& keys);

    /// Lets a tool share its keys with the tools of other kinds of layer.
    void confine(const QAction* action, LayerKind kind) { m_confined.insert(action, kind); }
    /// Whether pressing one sequence could also mean the other.
    static bool clash(const QKeySequence& a, const QKeySequence& b);
    /// The other commands that these keys would run where `action` applies.
    QList<QAction*> rivalsFor(const QAction* action, const QKeySequence& keys) const;

    /// Enables each command where it applies now.
    void refresh();

signals:
    /// For those who keep more than that in step, such as check marks.
    void refreshed(tw::EditorTab* tab);

private:
    void setUp(QAction* action, const Spec& spec);
    static void showKeys(QAction* action, const QList<QKeySequence>& keys);

    QWidget& m_window;
    std::function<EditorTab*()> m_currentTab;
    QList<QAction*> m_all;
    QHash<const QAction*, QList<QKeySequence>> m_defaults;
    QList<std::pair<QAction*, When>> m_conditions;
    QHash<const QAction*, LayerKind> m_confined;
};

} // namespace tw
