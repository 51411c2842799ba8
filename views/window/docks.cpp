#include "views/window/docks.h"

#include "views/panels/common/panel_parts.h"
#include "views/window/editor_tab.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>

namespace tw {
namespace {

Qt::DockWidgetArea dockAreaOf(Docks::Place place) {
    if (place == Docks::Place::Left)
        return Qt::LeftDockWidgetArea;
    return place == Docks::Place::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

QString settingsKeyOf(Docks::Layout layout) {
    return layout == Docks::Layout::Game ? QStringLiteral("layout/game") : QStringLiteral("layout/map");
}

} // namespace

PanelDock::PanelDock(const QString& id, const QString& title, Maker make, QWidget* parent)
    : QDockWidget(title, parent), m_make(std::move(make)), m_panels(new QStackedWidget) {
    setObjectName(id);
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    m_panels->addWidget(new QLabel); // Gives the dock a size before it has a panel.
    setWidget(m_panels);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        if (visible)
            showPanel();
    });
}

void PanelDock::follow(EditorTab* tab) {
    m_tab = tab;
    if (!visibleRegion().isEmpty())
        showPanel();
}

void PanelDock::showPanel() {
    if (!m_tab)
        return;
    if (!m_panelOf.contains(m_tab)) {
        QWidget* panel = m_make(*m_tab);
        m_panelOf.insert(m_tab, panel);
        m_panels->addWidget(panel);
        m_tab->own(panel);
        connect(m_tab, &QObject::destroyed, this, [this](QObject* tab) { m_panelOf.remove(tab); });
    }
    m_panels->setCurrentWidget(m_panelOf[m_tab]);
}

QWidget* PanelDock::reveal() {
    show();
    raise();
    showPanel();
    return m_panelOf.value(m_tab);
}

void PanelDock::enter() {
    QWidget* panel = reveal();
    if (!panel)
        return;
    QList<QWidget*> controls = panel->findChildren<QWidget*>();
    controls.removeIf([](const QWidget* control) {
        return !control->isVisible() || !control->isEnabled() || !(control->focusPolicy() & Qt::TabFocus);
    });
    const auto list =
        std::ranges::find_if(controls, [](QWidget* control) { return qobject_cast<QAbstractItemView*>(control); });
    (list != controls.end() ? *list : controls.value(0, panel))->setFocus(Qt::TabFocusReason);
}

void PanelDock::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_tab)
        m_tab->setFocus();
    else
        QDockWidget::keyPressEvent(event);
}

PanelDock* Docks::add(const QString& id, const QString& title, Place place, Shown shown, PanelDock::Maker make) {
    auto* dock = new PanelDock(id, title, std::move(make), &m_window);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    if (place == Place::Bottom) // Height is what a small screen lacks.
        dock->setFeatures(dock->features() | QDockWidget::DockWidgetVerticalTitleBar);
    dock->hide();
    QObject::connect(
        dock, &QDockWidget::visibilityChanged, &m_window, [this] { showTitles(); }, Qt::QueuedConnection);
    m_entries.append({dock, place, shown});
    return dock;
}

void Docks::follow(EditorTab* tab, Layout layout) {
    const auto applies = [layout](const Entry& entry) {
        return layout == Layout::Game || (layout == Layout::Map && entry.shown != Shown::OnlyForGames);
    };
    m_tab = tab;
    const bool changes = layout != m_layout;
    if (changes) {
        remember();
        m_layout = layout;
        for (const Entry& entry : m_entries) {
            entry.dock->follow(nullptr);
            entry.dock->hide();
        }
    }
    for (const Entry& entry : m_entries) {
        entry.dock->follow(applies(entry) ? tab : nullptr);
        entry.dock->toggleViewAction()->setEnabled(applies(entry));
    }
    if (changes && layout != Layout::Hidden &&
        !m_window.restoreState(QSettings().value(settingsKeyOf(layout)).toByteArray()))
        arrangeByDefault();
}

void Docks::stepFocus(int step) {
    QList<PanelDock*> stops{nullptr}; // The level itself comes first.
    qsizetype now = 0;
    for (const Place place : {Place::Left, Place::TopRight, Place::BottomRight, Place::Bottom}) {
        for (const Entry& entry : m_entries) {
            if (entry.place != place || entry.dock->isHidden())
                continue;
            if (entry.dock->isAncestorOf(m_window.focusWidget()))
                now = stops.size();
            stops.append(entry.dock);
        }
    }
    if (PanelDock* next = stops[(now + step + stops.size()) % stops.size()])
        next->enter();
    else if (m_tab)
        m_tab->setFocus();
}

/// A dock among tabs has its name on its tab, which also drags it.
void Docks::showTitles() {
    for (const Entry& entry : m_entries) {
        const bool hasTab = !std::ranges::all_of(m_window.tabifiedDockWidgets(entry.dock), &QWidget::isHidden);
        if (QWidget* blank = entry.dock->titleBarWidget(); hasTab != (blank != nullptr)) {
            entry.dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            if (hasTab)
                stack(entry.dock->titleBarWidget(), {}, -1);
            delete blank;
        }
    }
}

void Docks::remember() {
    if (m_layout != Layout::Hidden)
        QSettings().setValue(settingsKeyOf(m_layout), m_window.saveState());
}

void Docks::resetLayout() {
    QSettings().remove("layout");
    if (m_layout != Layout::Hidden)
        arrangeByDefault();
}

void Docks::arrangeByDefault() {
    const bool isGame = m_layout == Layout::Game;
    std::map<Place, PanelDock*> fronts;
    for (const Entry& entry : m_entries)
        m_window.removeDockWidget(entry.dock);
    for (const auto& [dock, place, shown] : m_entries) {
        if (const auto [front, isFirst] = fronts.emplace(place, dock); !isFirst)
            m_window.tabifyDockWidget(front->second, dock);
        else
            m_window.addDockWidget(dockAreaOf(place), dock);
        dock->setVisible(shown == Shown::Always || (isGame && shown != Shown::OnRequest));
    }
    for (const auto& [place, front] : fronts)
        front->raise();
    const int height = m_window.height();
    m_window.resizeDocks({fronts[Place::Left], fronts[Place::TopRight]}, {280, isGame ? 250 : 290}, Qt::Horizontal);
    m_window.resizeDocks({fronts[Place::TopRight], fronts[Place::BottomRight]},
                         {height * (isGame ? 2 : 3) / 10, height * 6 / 10}, Qt::Vertical);
    if (fronts.contains(Place::Bottom))
        m_window.resizeDocks({fronts[Place::Bottom]}, {height / 3}, Qt::Vertical);
}

} // namespace tw
