#include "views/window/actions.h"

#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/window/editor_tab.h"

#include <QMenu>
#include <QSettings>

namespace tw {

Actions::Actions(QWidget& window, std::function<EditorTab*()> currentTab)
    : m_window(window), m_currentTab(std::move(currentTab)) {}

void Actions::showKeys(QAction* action, const QList<QKeySequence>& keys) {
    action->setShortcuts(keys);
    action->setToolTip(keys.isEmpty()
                           ? action->iconText()
                           : tr("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
}

void Actions::setUp(QAction* action, const Spec& spec) {
    action->setObjectName(spec.id);
    action->setText(spec.text);
    action->setIconText(withoutMnemonic(spec.text).remove(QChar(0x2026)));
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    const QVariant stored = QSettings().value("keys/" + spec.id);
    QList<QKeySequence> keys = stored.isValid() ? QKeySequence::listFromString(stored.toString()) : spec.keys;
    keys.removeAll(QKeySequence());
    showKeys(action, keys);
    m_defaults.insert(action, spec.keys);
    m_all.append(action);
    m_window.addAction(action);
}

void Actions::setKeys(QAction* action, const QList<QKeySequence>& keys) {
    showKeys(action, keys);
    if (keys == defaultKeys(action))
        QSettings().remove("keys/" + action->objectName());
    else
        QSettings().setValue("keys/" + action->objectName(), QKeySequence::listToString(keys));
    refresh();
}

bool Actions::clash(const QKeySequence& a, const QKeySequence& b) {
    return !a.isEmpty() && !b.isEmpty() &&
           (a.matches(b) != QKeySequence::NoMatch || b.matches(a) != QKeySequence::NoMatch);
}

QList<QAction*> Actions::rivalsFor(const QAction* action, const QKeySequence& keys) const {
    QList<QAction*> rivals;
    for (QAction* other : m_all) {
        const bool neverMeet =
            m_confined.contains(action) && m_confined.contains(other) && m_confined[action] != m_confined[other];
        if (other != action && !neverMeet &&
            std::ranges::any_of(other->shortcuts(), [&keys](const QKeySequence& own) { return clash(own, keys); }))
            rivals.append(other);
    }
    return rivals;
}

QAction* Actions::add(QMenu* menu, const Spec& spec, const std::function<void()>& run) {
    auto* action = new QAction(this);
    setUp(action, spec);
    connect(action, &QAction::triggered, this, [this, run] {
        finishTyping(m_window);
        run();
        refresh();
    });
    if (menu)
        menu->addAction(action);
    return action;
}

QAction* Actions::addForTab(QMenu* menu, const Spec& spec, const OnTab& run, const When& when) {
    QAction* action = add(menu, spec, [this, run] {
        if (EditorTab* tab = m_currentTab())
            run(*tab);
    });
    const auto applies = [reach = spec.reach, when](EditorTab& tab) {
        const bool reaches = tab.kind() == DocumentKind::Level || reach == Reach::AllTabs ||
                             (tab.kind() == DocumentKind::Template && reach == Reach::LevelsAndTemplates);
        return reaches && (!when || when(tab));
    };
    m_conditions.append({action, applies});
    return action;
}

QAction* Actions::addEdit(QMenu* menu, const Spec& spec, const OnTab& run, const When& when) {
    return addForTab(menu, spec, run,
                     [when](EditorTab& tab) { return tab.mode() != EditorTab::Mode::Playing && (!when || when(tab)); });
}

QAction* Actions::addOption(QMenu* menu, const Spec& spec, bool byDefault, const std::function<void(bool)>& apply) {
    QAction* action = add(menu, spec, [] {});
    const QString key = "options/" + spec.id;
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, byDefault).toBool());
    apply(action->isChecked());
    connect(action, &QAction::toggled, this, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    return action;
}

QAction* Actions::find(const QString& id) const {
    const auto found = std::ranges::find(m_all, id, &QObject::objectName);
    return found == m_all.end() ? nullptr : *found;
}

void Actions::refresh() {
    EditorTab* tab = m_currentTab();
    for (const auto& [action, when] : std::as_const(m_conditions))
        action->setEnabled(tab && when(*tab));
    emit refreshed(tab);
}

} // namespace tw
