#include "views/window/main_window.h"

#include "model/level/game_definition.h"
#include "views/panels/common/panel_parts.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/window/menus/menus.h"
#include "views/window/start_page.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSizePolicy>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>

namespace tw {
namespace {

bool showsCanvas(const EditorTab* tab) {
    return tab && tab->mode() != EditorTab::Mode::Playing && tab->kind() != DocumentKind::Tileset;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_actions(*this, [this] { return currentTab(); }), m_docks(*this), m_files(*this),
      m_saving(*this), m_watch(*this), m_topBar(addToolBar(tr("Commands"))), m_toolStrip(new QToolBar(tr("Tools"))),
      m_tabBar(new QTabBar), m_pages(new QStackedWidget), m_hint(new QLabel), m_position(new QLabel),
      m_zoom(new QLabel) {
    setWindowIcon(themedIcon("tilewright"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_topBar->setObjectName("commands");
    m_topBar->setMovable(false);
    m_topBar->setIconSize({20, 20});
    setCentralWidget(makeCentre());

    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(8);
    m_position->setTextFormat(Qt::PlainText);
    m_zoom->setMinimumWidth(52);
    m_zoom->setAlignment(Qt::AlignCenter);
    describe(m_zoom, tr("Zoom"), tr("Ctrl and the wheel zoom; Space or the middle button pans"));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->addPermanentWidget(m_position);
    statusBar()->addPermanentWidget(m_zoom);

    addMenus(*this);
    m_pages->addWidget(new StartPage(*this));
    connect(m_tabBar, &QTabBar::currentChanged, this, &MainWindow::followTab);
    connect(m_tabBar, &QTabBar::tabCloseRequested, this, [this](int index) { closeTab(tabAt(index)); });
    if (!restoreGeometry(QSettings().value("window").toByteArray())) {
        constexpr QSize roomy(1500, 920);
        constexpr QSize frame(16, 48); // Its true size is not known until the window shows.
        resize(roomy.boundedTo(screen()->availableSize() - frame));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    followTab();
}

MainWindow::~MainWindow() {
    m_saving.wait();
    m_tabBar->disconnect(this);
    m_docks.follow(nullptr, Docks::Layout::Hidden);
    // Each tab that goes brings another forward, whose signals must not find the deleted one still current.
    const QList<EditorTab*> all = tabs();
    for (int index = 0; index < m_tabBar->count(); ++index)
        m_tabBar->setTabData(index, {});
    qDeleteAll(all);
}

QWidget* MainWindow::makeCentre() {
    m_tabBar->setAccessibleName(tr("Open levels"));
    m_tabBar->setTabsClosable(true);
    m_tabBar->setMovable(true);
    m_tabBar->setExpanding(false);
    m_tabBar->setFocusPolicy(Qt::NoFocus);
    m_tabBar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_tabBar->addTab(themedIcon("home"), tr("Start"));
    m_tabBar->setTabButton(0, QTabBar::RightSide, nullptr);
    m_toolStrip->setOrientation(Qt::Vertical);
    m_toolStrip->setIconSize({18, 18});
    m_toolStrip->setObjectName("tools");

    auto* centre = new QWidget;
    stack(centre, {m_tabBar, sideBySide({m_toolStrip, m_pages}, 1, 0)}, 1);
    return centre;
}

EditorTab* MainWindow::tabAt(int index) const {
    return m_tabBar->tabData(index).value<EditorTab*>();
}

EditorTab* MainWindow::currentTab() const {
    return tabAt(m_tabBar->currentIndex());
}

QList<EditorTab*> MainWindow::tabs() const {
    QList<EditorTab*> all;
    for (int index = 0; index < m_tabBar->count(); ++index)
        if (EditorTab* tab = tabAt(index))
            all.append(tab);
    return all;
}

QList<EditorTab*> MainWindow::tabsUsing(const FileDocument& document) const {
    QList<EditorTab*> users = tabs();
    users.removeIf([&document](EditorTab* tab) { return !tab->document().withLinks().contains(&document); });
    return users;
}

EditorTab* MainWindow::tabOf(const FileDocument& document) const {
    for (EditorTab* tab : tabs())
        if (&tab->document() == &document)
            return tab;
    return nullptr;
}

EditorTab* MainWindow::addTab(Level level) {
    return showDocument(documents().newLevel(std::move(level)));
}

EditorTab* MainWindow::showDocument(const std::shared_ptr<Document>& document) {
    EditorTab* tab = tabOf(*document);
    if (!tab)
        return addTab(std::make_shared<OpenLevel>(document));
    showTab(tab);
    return tab;
}

EditorTab* MainWindow::addTab(std::shared_ptr<OpenLevel> open) {
    auto* tab = new EditorTab(std::move(open), m_workspace.images);
    m_pages->addWidget(tab);
    m_tabBar->setTabData(m_tabBar->addTab({}), QVariant::fromValue(tab));
    Document& document = tab->document();
    // Through the tab, which the document may outlive.
    const auto update = [this] { refresh(); };
    for (const auto signal : {&Document::historyChanged, &Document::currentLayerChanged,
                              &Document::currentTilesetChanged, &Document::selectedObjectsChanged})
        connect(&document, signal, tab, update);
    connect(&document, &Document::selectedCellsChanged, tab, update);
    connect(&document, &Document::modifiedChanged, tab, update);
    connect(&tab->brush(), &Brush::changed, this, &MainWindow::refresh);
    connect(&tab->canvas(), &CanvasView::toolChanged, this, &MainWindow::refresh);
    connect(&tab->canvas(), &CanvasView::pointerMoved, this, &MainWindow::showPointer);
    connect(&tab->canvas(), &CanvasView::viewMoved, this, &MainWindow::showPointer);
    connect(tab, &EditorTab::modeChanged, this, &MainWindow::followTab);
    emit tabAdded(tab);
    showTab(tab);
    return tab;
}

void MainWindow::showTab(EditorTab* tab) {
    for (int index = 0; index < m_tabBar->count(); ++index)
        if (tabAt(index) == tab)
            m_tabBar->setCurrentIndex(index);
}

void MainWindow::stepTab(int step) {
    m_tabBar->setCurrentIndex((m_tabBar->currentIndex() + step + m_tabBar->count()) % m_tabBar->count());
}

bool MainWindow::closeTab(EditorTab* tab) {
    const QPointer<EditorTab> closing = tab;
    if (!tab || !m_saving.mayClose({tab}))
        return false;
    if (closing)
        dropTab(closing);
    return true;
}

void MainWindow::dropTab(EditorTab* tab) {
    for (int index = 0; index < m_tabBar->count(); ++index)
        if (tabAt(index) == tab)
            m_tabBar->removeTab(index);
    followTab();
    delete tab;
}

bool MainWindow::closeAllTabs() {
    return std::ranges::all_of(tabs(), [this](EditorTab* tab) { return closeTab(tab); });
}

void MainWindow::followTab() {
    EditorTab* tab = currentTab();
    QWidget* page = tab ? tab : m_pages->widget(0);
    const bool edits = showsCanvas(tab);
    if (page != m_pages->currentWidget()) {
        if (auto* left = qobject_cast<EditorTab*>(m_pages->currentWidget()))
            left->canvas().finishStroke();
        m_pages->setCurrentWidget(page);
        page->setFocus();
    }
    m_toolStrip->setVisible(edits);
    if (edits && tab->kind() == DocumentKind::Level)
        m_docks.follow(tab, tab->level().game ? Docks::Layout::Game : Docks::Layout::Map);
    else
        m_docks.follow(tab, Docks::Layout::Hidden);
    refresh();
}

void MainWindow::refresh() {
    for (int index = 0; index < m_tabBar->count(); ++index) {
        if (EditorTab* tab = tabAt(index)) {
            const QString title = fontMetrics().elidedText(tab->title(), Qt::ElideMiddle, 220);
            m_tabBar->setTabText(index, literalLabel(title) + (tab->document().isModified() ? " •" : ""));
            m_tabBar->setTabToolTip(index, plainTip(QDir::toNativeSeparators(tab->path())));
        }
    }
    EditorTab* tab = currentTab();
    setWindowTitle(tab ? tr("%1[*] – Tilewright").arg(tab->title().replace("[*]", "[*][*]")) : tr("Tilewright[*]"));
    setWindowModified(tab && tab->document().isModified());
    const std::optional<ToolInfo> tool = tab ? tab->canvas().currentTool() : std::nullopt;
    if (tab && tab->mode() == EditorTab::Mode::Playing)
        m_hint->setText(tr("Playing a copy of the level. Esc goes back to editing."));
    else
        m_hint->setText(tool ? tr("%1: %2").arg(tool->label, tool->hint) : QString());
    m_actions.refresh();
    showPointer();
}

void MainWindow::showPointer() {
    EditorTab* tab = currentTab();
    const bool edits = showsCanvas(tab);
    m_zoom->setText(edits ? tr("%1%").arg(tab->canvas().zoom() * 100, 0, 'f', tab->canvas().zoom() < 0.1 ? 1 : 0)
                          : QString());
    if (!edits || !tab->canvas().pointer())
        return m_position->clear();
    const QPoint cell = tab->canvas().pointer()->cell;
    const Layer* layer = tab->document().currentLayer();
    const Cell under = layer ? layer->cells.at(cell) : Cell();
    const TileType* named = tab->level().game ? tab->level().game->tileOf(under) : nullptr;
    QString tile = named ? named->label : QString();
    if (!named && !under.isEmpty())
        tile = tr("tile %1").arg(tab->level().tileOf(under).id);
    m_position->setText(QString("%1   %2, %3").arg(tile, QString::number(cell.x()), QString::number(cell.y())));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Nothing closes until every answer is in, so that Cancel leaves all as it was.
    event->setAccepted(m_saving.mayClose(tabs()));
    rememberLayout();
}

void MainWindow::rememberLayout() {
    m_docks.remember();
    QSettings().setValue("window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    event->acceptProposedAction();
    // Later, since opening may ask a question, and the program that dropped is waiting.
    QTimer::singleShot(0, this, [this, paths] { m_files.takeDropped(paths); });
}

} // namespace tw
