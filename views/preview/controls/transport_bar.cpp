#include "views/preview/controls/transport_bar.h"

#include "model/analysis/bot_run.h"
#include "model/play/wording.h"
#include "views/style/icons.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace tw {

/// A slider that goes straight to where it is clicked, and marks the ticks of refused inputs.
class TimelineSlider : public QSlider {
public:
    TimelineSlider() : QSlider(Qt::Horizontal) {}

    void setMarks(const std::vector<sim::Tick>& ticks) {
        if (ticks == m_marks)
            return;
        m_marks = ticks;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        QPainter painter(this);
        for (const sim::Tick tick : m_marks) {
            const int x = Handle / 2 + QStyle::sliderPositionFromValue(0, maximum(), int(tick), width() - Handle);
            painter.fillRect(x - 1, 0, 3, height(), colorOf(Tone::Bad, palette()));
        }
    }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (!(event->buttons() & Qt::LeftButton))
            return;
        setSliderDown(true);
        setSliderPosition(
            QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - Handle / 2, width() - Handle));
    }
    void mouseReleaseEvent(QMouseEvent*) override { setSliderDown(false); }

private:
    static constexpr int Handle = 14;

    std::vector<sim::Tick> m_marks;
};

TransportBar::TransportBar(Playback& playback, QWidget* parent)
    : QWidget(parent), m_playback(playback), m_timeline(new TimelineSlider), m_clock(new QLabel), m_status(new QLabel),
      m_refused(new QLabel), m_speed(new QComboBox) {
    describe(m_timeline, tr("Timeline"), tr("Drag back to any tick, and play on from there"));
    m_timeline->setFocusPolicy(Qt::TabFocus);
    m_timeline->setPageStep(5 * sim::TicksPerSecond);
    connect(m_timeline, &QSlider::valueChanged, &playback, &Playback::seek);
    connect(m_timeline, &QSlider::sliderPressed, &playback, &Playback::pause);
    describe(m_clock, tr("Time played"), tr("The time played, and the tick"));
    makeMuted(m_clock);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A label that keeps its size spares the whole window a new layout on each frame.
    m_clock->setFixedSize(fontMetrics().horizontalAdvance(tr("%1 · tick %2").arg("000:00", "0000000")), 18);
    m_needSolitude = {m_timeline, m_speed};

    auto* upper = new QHBoxLayout;
    upper->setContentsMargins(4, 0, 4, 0);
    upper->addWidget(m_timeline, 1);
    upper->addWidget(m_clock);
    auto* lower = new QHBoxLayout;
    lower->setSpacing(2);
    addClockControls(lower);
    makeMuted(m_status);
    m_status->setAlignment(Qt::AlignCenter);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lower->addWidget(m_status, 1);
    addToolControls(lower);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 5, 6, 4);
    column->setSpacing(2);
    m_refused->setObjectName("refused");
    m_refused->setWordWrap(true);
    m_refused->setIndent(4);
    m_refused->hide();
    column->addWidget(m_refused);
    column->addLayout(upper);
    column->addLayout(lower);
    connect(&playback, &Playback::changed, this, &TransportBar::refresh);
}

QToolButton* TransportBar::addButton(QLayout* row, const QString& icon, const QString& name, const QString& tip,
                                     QList<QWidget*>* group) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({18, 18});
    button->setText(name);
    button->setFocusPolicy(Qt::TabFocus);
    describe(button, name, tip);
    row->addWidget(button);
    if (group)
        group->append(button);
    return button;
}

void TransportBar::addClockControls(QLayout* row) {
    connect(addButton(row, "restart", tr("Restart"), tr("Restart (Home)"), &m_needCommand), &QToolButton::clicked, this,
            [this] { m_playback.restart(m_playback.start()); });
    m_pause = addButton(row, "pause", tr("Pause"), {});
    connect(m_pause, &QToolButton::clicked, this,
            [this] { m_playback.clock().isMoving() ? m_playback.pause() : m_playback.resume(); });
    m_step = addButton(row, "step", tr("Step"), tr("Play one tick (full stop); a comma goes one back"));
    m_step->setAutoRepeat(true);
    connect(m_step, &QToolButton::clicked, this, [this] { m_playback.advance(1); });

    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0})
        m_speed->addItem(tr("%1×").arg(QLocale().toString(speed)), speed);
    m_speed->addItem(tr("Max"), Playback::Fastest);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_speed->setFocusPolicy(Qt::TabFocus);
    describe(m_speed, tr("Speed"), tr("Speed (+ and -). Max is as fast as possible"));
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_playback.setSpeed(m_speed->currentData().toDouble()); });
    connect(m_speed, &QComboBox::activated, this, [this] { parentWidget()->setFocus(); });
    row->addWidget(m_speed);
    connect(addButton(row, "flag", tr("Start at a Stage"), tr("Start at a chosen wave, goal or depth"), &m_needCommand),
            &QToolButton::clicked, this, &TransportBar::startAtRequested);
}

void TransportBar::addToolControls(QLayout* row) {
    QToolButton* routes = addButton(row, "route", tr("Routes"), tr("Show routes"), &m_needGame);
    QToolButton* ranges = addButton(row, "range", tr("Ranges"), tr("Show ranges"), &m_needGame);
    for (QToolButton* overlay : {routes, ranges}) {
        overlay->setCheckable(true);
        connect(overlay, &QToolButton::toggled, this, [this, routes, ranges] {
            emit overlaysChanged({routes->isChecked(), ranges->isChecked()});
        });
    }
    connect(addButton(row, "bot", tr("Watch Bot"), tr("Watch a bot play from the start"), &m_needSolitude),
            &QToolButton::clicked, this, &TransportBar::watchBot);
    connect(addButton(row, "open", tr("Load Replay"), tr("Load a replay or a list of inputs"), &m_needSolitude),
            &QToolButton::clicked, this, &TransportBar::loadRequested);
    connect(addButton(row, "save", tr("Save Replay"), tr("Save the run up to this tick as a replay"), &m_needGame),
            &QToolButton::clicked, this, &TransportBar::saveRequested);

    m_edit =
        addButton(row, "edit", tr("Edit"), tr("Pause and edit the level. Each change replays your inputs to here"));
    m_edit->setCheckable(true);
    m_edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_edit, &QToolButton::toggled, this, [this](bool editing) {
        if (editing)
            m_playback.pause();
        emit editingToggled(editing);
    });
    QToolButton* close = addButton(row, "close", tr("Close Preview"), tr("Back to editing (Esc)"));
    connect(close, &QToolButton::clicked, this, &TransportBar::closeRequested);
}

void TransportBar::shiftSpeed(int places) {
    m_speed->setCurrentIndex(std::clamp(m_speed->currentIndex() + places, 0, m_speed->count() - 1));
}

void TransportBar::setEditing(bool editing) {
    const QSignalBlocker quiet(m_edit);
    m_edit->setChecked(editing);
}

bool TransportBar::isEditing() const {
    return m_edit->isChecked();
}

void TransportBar::watchBot() {
    m_playback.pause();
    m_bot.start(
        [level = m_playback.playable(), start = m_playback.start(),
         seed = ++m_botSeed](const BackgroundJob::Stops& stops) { return botReplay(level, start, seed, stops); },
        [this](const Replay& replay) {
            // The level may have been edited, closed or shared in the meantime.
            if (m_playback.hasGame() && !m_playback.isShared() && replay.stalenessFor(m_playback.playable()).isEmpty())
                m_playback.watch(replay);
        });
}

void TransportBar::refresh() {
    const bool hasGame = m_playback.hasGame();
    for (QWidget* control : std::as_const(m_needGame))
        control->setEnabled(hasGame);
    for (QWidget* control : std::as_const(m_needSolitude))
        control->setEnabled(hasGame && !m_playback.isShared());
    for (QWidget* control : std::as_const(m_needCommand))
        control->setEnabled(hasGame && !m_playback.isGuest());
    if (m_playback.isShared())
        m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_edit->setEnabled(!m_playback.isGuest());
    m_pause->setEnabled(m_playback.clock().takesInput() && !m_playback.isGuest());
    m_step->setEnabled(m_playback.clock().takesInput() && !m_playback.isShared());
    if (const bool moving = m_playback.clock().isMoving(); moving != m_showsPause) {
        m_showsPause = moving;
        m_pause->setIcon(themedIcon(moving ? "pause" : "play"));
        describe(m_pause, moving ? tr("Pause") : tr("Resume"), moving ? tr("Pause (Space)") : tr("Resume (Space)"));
    }
    const sim::Tick tick = hasGame ? m_playback.game().tick() : 0;
    m_clock->setText(tr("%1 · tick %2").arg(Wording::clock(tick), QString::number(tick)));
    const bool replays = m_playback.clock().isMoving() && tick < m_playback.timeline().end();
    const QString status = replays                                         ? tr("Replaying: act to take over")
                           : m_playback.phase() == Playback::Phase::Paused ? tr("Paused")
                                                                           : QString();
    m_status->setText(fontMetrics().elidedText(status, Qt::ElideRight, m_status->width()));
    const std::vector<sim::Tick> refused = hasGame ? m_playback.newlyRefused() : std::vector<sim::Tick>();
    m_timeline->setMarks(refused);
    m_refused->setText(
        tr("Earlier inputs that are now refused: %1. They are marked in red below.").arg(refused.size()));
    m_refused->setVisible(!refused.empty());
    if (m_timeline->isSliderDown())
        return;
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setRange(0, hasGame ? int(m_playback.timeline().end()) : 0);
    m_timeline->setValue(int(tick));
}

} // namespace tw
