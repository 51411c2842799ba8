#include "views/preview/preview_pane.h"

#include "model/level/file_error.h"
#include "model/present/presentation.h"
#include "views/drawing/qt_values.h"
#include "views/preview/controls/blocked_page.h"
#include "views/preview/controls/hud_bar.h"
#include "views/preview/controls/inspector.h"
#include "views/preview/controls/outcome_plate.h"
#include "views/preview/controls/side_bar.h"
#include "views/preview/controls/start_dialog.h"
#include "views/preview/controls/transport_bar.h"
#include "views/preview/stage/keys.h"
#include "views/preview/stage/stage_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMessageBox>
#include <QMouseEvent>
#include <QStackedLayout>

namespace tw {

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

    connect(&m_playback, &Playback::reloaded, this, &PreviewPane::openPresenter);
    connect(&m_playback, &Playback::changed, this, &PreviewPane::refresh);
    connect(m_stage, &StageView::acted, this, &PreviewPane::refresh);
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
    m_stage->disconnect(this);
    closePresenter();
}

bool PreviewPane::canPlay(const Level& level) {
    return rulesOf(level) != nullptr;
}

void PreviewPane::play(const Level& level) {
    if (!canPlay(level))
        return stop();
    closePresenter();
    m_playback.play(level);
    setFocus();
}

void PreviewPane::resume(const Level& level) {
    closePresenter();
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
    closePresenter();
    m_transport->setEditing(false);
    m_playback.stop();
}

void PreviewPane::requestClose() {
    stop();
    emit closed();
}

QWidget* PreviewPane::stage() const {
    return m_stage->viewport();
}

void PreviewPane::openPresenter() {
    if (m_presenter)
        return m_presenter->levelChanged();
    m_presenter = m_playback.playable().rules().presentation->presenter(m_playback);
    m_stage->setPresenter(m_presenter.get());
    m_sideBar = new SideBar(*m_presenter, this);
    m_stageRow->insertWidget(0, m_sideBar);
    connect(m_sideBar, &SideBar::acted, this, &PreviewPane::refresh);
    connect(m_sideBar, &SideBar::pointed, this, &PreviewPane::pointAt);
    // The side bar lives as long as the presenter.
    connect(&m_playback, &Playback::jumped, m_sideBar, [this] { m_presenter->jumped(); });
    connect(&m_playback, &Playback::aboutToStep, m_sideBar,
            [this](const sim::Simulation& ahead) { m_presenter->beforeStep(ahead); });
}

void PreviewPane::closePresenter() {
    m_stage->setPresenter(nullptr);
    delete std::exchange(m_sideBar, nullptr);
    m_presenter.reset();
}

void PreviewPane::refresh() {
    stage()->update();
    const bool isBlocked = m_playback.phase() == Playback::Phase::Blocked;
    m_pages->setCurrentIndex(isBlocked ? 1 : 0);
    if (isBlocked)
        m_blocked->present(m_playback.playable().problems(), m_playback.level());
    if (!m_presenter || !m_playback.hasGame())
        return;
    m_hud->setReadouts(m_presenter->readouts());
    m_sideBar->refresh();
    // Beside the canvas there may be little room, and a paused game needs it more than its cards do.
    constexpr int roomForBoth = 640;
    m_sideBar->setVisible(!m_transport->isEditing() || m_playback.clock().isMoving() || width() >= roomForBoth);
    m_inspector->present(m_playback.clock().hasEnded() ? std::nullopt : m_presenter->inspection());
    if (m_playback.clock().hasEnded())
        m_outcome->present(QString::fromStdString(m_presenter->verdict()));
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

void PreviewPane::pointAt(QPoint globalPosition) {
    const QPoint position = stage()->mapFromGlobal(globalPosition);
    const bool isOnStage = stage()->rect().contains(position);
    m_presenter->hover(isOnStage ? std::optional(m_stage->camera().toCells(toSpot(position))) : std::nullopt);
}

bool PreviewPane::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isPlayKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_playback.setSuspended(event->type() == QEvent::Hide);
    if (event->type() == QEvent::Resize && m_presenter)
        refresh();
    // Keys that are let go elsewhere are never heard of.
    if ((event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate) && m_presenter)
        m_presenter->focusLost();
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
    if (event->key() == Qt::Key_Escape) {
        if (!m_presenter || m_presenter->hand().tool.empty())
            return requestClose();
        m_presenter->cancel();
        return refresh();
    }
    if (!m_presenter || !m_playback.hasGame() || !isPlayKey(*event))
        return event->ignore();
    if (m_presenter->keyDown(keyPressOf(*event)))
        return refresh();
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
    if (m_presenter && !event->isAutoRepeat())
        m_presenter->keyUp(gameKeyOf(event->key()));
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
