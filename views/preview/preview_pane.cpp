#include "views/preview/preview_pane.h"

#include "model/level/file_error.h"
#include "views/preview/controls/blocked_page.h"
#include "views/preview/controls/hud_bar.h"
#include "views/preview/controls/inspector.h"
#include "views/preview/controls/outcome_plate.h"
#include "views/preview/controls/side_bar.h"
#include "views/preview/controls/start_dialog.h"
#include "views/preview/controls/transport_bar.h"
#include "views/preview/games/all_views.h"
#include "views/preview/stage/stage_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMessageBox>
#include <QMouseEvent>
#include <QStackedLayout>

namespace tw {
namespace {

/// Chords and function keys stay the editor's, so that Undo, Save and F5 work from here too.
bool isPlayKey(const QKeyEvent& key) {
    return !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
           (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35);
}

} // namespace

PreviewPane::PreviewPane(QWidget* parent)
    : QWidget(parent), m_pages(new QStackedLayout), m_stageRow(new QHBoxLayout), m_hud(new HudBar(this)),
      m_stage(new StageView(m_playback, this)), m_inspector(new Inspector(m_playback, m_stage)),
      m_outcome(new OutcomePlate(m_playback, m_stage)), m_blocked(new BlockedPage(this)),
      m_transport(new TransportBar(m_playback, this)) {
    setAccessibleName(tr("Preview"));
    setAutoFillBackground(true);
    setFocusPolicy(Qt::ClickFocus);
    auto* gamePage = new QWidget;
    auto* gameColumn = new QVBoxLayout(gamePage);
    auto* column = new QVBoxLayout(this);
    for (QBoxLayout* box : std::initializer_list<QBoxLayout*>{column, gameColumn, m_stageRow}) {
        box->setContentsMargins({});
        box->setSpacing(0);
    }
    m_stageRow->addWidget(m_stage, 1);
    gameColumn->addWidget(m_hud);
    gameColumn->addLayout(m_stageRow, 1);
    column->addLayout(m_pages, 1);
    column->addWidget(m_transport);
    m_pages->addWidget(gamePage);
    m_pages->addWidget(m_blocked);
    m_stage->viewport()->installEventFilter(this);

    connect(&m_playback, &Playback::reloaded, this, &PreviewPane::openGameView);
    connect(&m_playback, &Playback::changed, this, &PreviewPane::refresh);
    connect(m_blocked, &BlockedPage::placeRequested, this, &PreviewPane::placeRequested);
    connect(m_transport, &TransportBar::overlaysChanged, m_stage, &StageView::setOverlays);
    connect(m_transport, &TransportBar::editingToggled, this, &PreviewPane::editingToggled);
    connect(m_transport, &TransportBar::editingToggled, this, &PreviewPane::refresh);
    connect(m_transport, &TransportBar::closeRequested, this, &PreviewPane::requestClose);
    connect(m_transport, &TransportBar::startAtRequested, this, &PreviewPane::askWhereToStart);
    connect(m_transport, &TransportBar::saveRequested, this, [this] { askForReplay(true); });
    connect(m_transport, &TransportBar::loadRequested, this, [this] { askForReplay(false); });
}

PreviewPane::~PreviewPane() {
    // The children outlive the members that they refer to.
    closeGameView();
}

bool PreviewPane::canPlay(const Level& level) {
    return rulesOf(level) != nullptr;
}

void PreviewPane::play(const Level& level) {
    if (!canPlay(level))
        return stop();
    closeGameView();
    m_playback.play(level);
    setFocus();
}

void PreviewPane::resume(const Level& level) {
    closeGameView();
    m_playback.takeUp(level);
    setFocus();
}

void PreviewPane::levelEdited(const Level& level) {
    if (m_playback.phase() == Playback::Phase::Stopped)
        return;
    if (rulesOf(level) == &m_playback.playable().rules())
        m_playback.changeLevel(level);
    else
        play(level);
}

void PreviewPane::stop() {
    closeGameView();
    m_transport->setEditing(false);
    m_playback.stop();
}

void PreviewPane::requestClose() {
    stop();
    emit closed();
}

QPoint PreviewPane::stagePosition(QPointF place) const {
    return m_stage->camera().toPixels(place).toPoint();
}

QWidget* PreviewPane::stage() const {
    return m_stage->viewport();
}

void PreviewPane::openGameView() {
    if (m_view)
        return;
    m_view = makeGameView(m_playback);
    m_stage->setGameView(m_view.get());
    m_sideBar = new SideBar(*m_view, this);
    m_stageRow->insertWidget(0, m_sideBar);
    connect(m_view.get(), &GameView::changed, this, &PreviewPane::refresh);
    connect(m_sideBar, &SideBar::cardDragged, this, &PreviewPane::dragCard);
}

void PreviewPane::closeGameView() {
    m_stage->setGameView(nullptr);
    delete std::exchange(m_sideBar, nullptr);
    m_view.reset();
}

void PreviewPane::refresh() {
    const bool isBlocked = m_playback.phase() == Playback::Phase::Blocked;
    m_pages->setCurrentIndex(isBlocked ? 1 : 0);
    if (isBlocked)
        m_blocked->present(m_playback.problems(), m_playback.level());
    if (!m_view || !m_playback.hasGame())
        return;
    m_hud->setReadouts(m_view->readouts());
    m_sideBar->refresh();
    // Beside the canvas there may be little room, and a paused game needs it more than its cards do.
    constexpr int roomForBoth = 640;
    m_sideBar->setVisible(!m_transport->isEditing() || m_playback.isMoving() || width() >= roomForBoth);
    m_inspector->present(m_playback.hasEnded() ? std::nullopt : m_view->inspection());
    if (m_playback.hasEnded())
        m_outcome->present(m_view->verdict());
    else
        m_outcome->hide();
    placePlates();
}

void PreviewPane::placePlates() {
    constexpr int margin = 8;
    m_outcome->move(m_stage->rect().center() - m_outcome->rect().center());
    m_inspector->move(m_inspectsLeft ? margin : m_stage->width() - m_inspector->width() - margin,
                      m_inspectsLeft ? 4 * margin : margin);
}

void PreviewPane::dragCard(const std::string& tool, QPoint globalPosition, bool dropped) {
    const QPoint position = stage()->mapFromGlobal(globalPosition);
    const bool isOnStage = stage()->rect().contains(position);
    m_view->hover(isOnStage ? std::optional(m_stage->camera().toCells(position)) : std::nullopt);
    m_view->dragCard(tool, globalPosition, dropped);
}

bool PreviewPane::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isPlayKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_playback.setSuspended(event->type() == QEvent::Hide);
    if (event->type() == QEvent::Resize && m_view)
        refresh();
    // Keys that are let go elsewhere are never heard of.
    if ((event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate) && m_view)
        m_view->focusLost();
    return QWidget::event(event);
}

bool PreviewPane::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress)
        m_inspectsLeft = static_cast<QMouseEvent*>(event)->pos().x() > m_stage->width() * 3 / 5;
    else if (event->type() == QEvent::Resize)
        placePlates();
    return false;
}

void PreviewPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && event->isAutoRepeat()) // A key that is held must not drop the card and leave.
        return;
    if (event->key() == Qt::Key_Escape)
        return m_view && !m_view->tool().empty() ? m_view->cancel() : requestClose();
    if (!m_view || !m_playback.hasGame() || !isPlayKey(*event))
        return event->ignore();
    if (m_view->keyDown(*event))
        return;
    switch (event->key()) {
    case Qt::Key_Space: return event->isAutoRepeat() ? void() : m_playback.togglePause();
    case Qt::Key_Period: return m_playback.advance(1);
    case Qt::Key_Comma: return m_playback.seek(m_playback.game().tick() - 1);
    case Qt::Key_Home: return m_playback.restart(m_playback.start());
    case Qt::Key_Plus:
    case Qt::Key_Equal: return m_transport->shiftSpeed(1);
    case Qt::Key_Minus: return m_transport->shiftSpeed(-1);
    default: return event->ignore();
    }
}

void PreviewPane::keyReleaseEvent(QKeyEvent* event) {
    if (m_view && !event->isAutoRepeat())
        m_view->keyUp(*event);
}

void PreviewPane::askWhereToStart() {
    m_playback.pause();
    auto* dialog = new StartDialog(m_playback, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (m_playback.hasGame())
            m_playback.restart(dialog->start());
    });
    dialog->open();
}

void PreviewPane::saveReplay(const QString& path) const {
    m_playback.replay().write(path);
}

QString PreviewPane::loadReplay(const QString& path) {
    Replay replay = Replay::read(path, m_playback.playable());
    const QString staleness = replay.stalenessFor(m_playback.playable());
    m_playback.watch(std::move(replay));
    return staleness;
}

void PreviewPane::askForReplay(bool saves) {
    m_playback.pause();
    const QString title = saves ? tr("Save Replay") : tr("Load Replay");
    auto* dialog = new QFileDialog(this, title, {}, tr("Replays and inputs (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(saves ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saves ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setDefaultSuffix("replay.json");
    connect(dialog, &QFileDialog::fileSelected, this, [this, saves, title](const QString& path) {
        if (!m_playback.hasGame())
            return;
        try {
            if (saves)
                saveReplay(path);
            else if (const QString staleness = loadReplay(path); !staleness.isEmpty())
                tell(title, staleness);
        } catch (const FileError& error) {
            tell(title, error.text());
        }
    });
    dialog->open();
}

void PreviewPane::tell(const QString& title, const QString& text) {
    m_playback.pause();
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace tw
