#include "views/preview/playback.h"

#include "views/drawing/qt_values.h"

#include <QDeadlineTimer>

namespace tw {
namespace {

constexpr int FrameMilliseconds = 16;
/// How long the simulation may keep the interface waiting, when playing and when catching up.
constexpr int PlayMilliseconds = 12;
constexpr int CatchUpMilliseconds = 50;

std::function<bool()> outOfTimeAfter(int milliseconds) {
    return [deadline = QDeadlineTimer(milliseconds, Qt::PreciseTimer)] { return deadline.hasExpired(); };
}

} // namespace

Playback::Playback(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(FrameMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Playback::runFrame);
}

void Playback::play(const Level& level) {
    setLevel(level, Playable(level));
    m_run.reset();
    restart({});
}

void Playback::restart(const sim::Start& start) {
    if (isGuest())
        return;
    m_start = start;
    if (!playable().canStart())
        return enter(Phase::Blocked);
    if (m_shared) {
        m_shared->setPaused(false);
        return m_shared->begin(m_level, m_start);
    }
    begin({});
    enter(Phase::Countdown);
}

void Playback::changeLevel(const Level& level) {
    if (isGuest())
        return;
    const uint64_t before = playable().hash();
    setLevel(level, Playable(level));
    if (!playable().canStart())
        return enter(Phase::Blocked);
    if (hasGame() && playable().hash() == before) {
        emit reloaded();
        return m_clock.isMoving() ? pause() : emit changed();
    }
    Rewinder::Record record = m_run ? m_run->record() : Rewinder::Record();
    if (m_shared) {
        m_shared->setPaused(true);
        return m_shared->begin(m_level, m_start, record.inputs, m_run ? timeline().tick() : 0);
    }
    begin(std::move(record));
    catchUp();
}

void Playback::watch(Replay replay) {
    m_start = replay.start;
    // Left to the level, the seed can still be edited.
    if (m_start.seed == sim::Start().seedFor(description()))
        m_start.seed.reset();
    const sim::Tick lastInput = replay.inputs.empty() ? 0 : replay.inputs.back().tick + 1;
    begin({std::move(replay.inputs), replay.origin ? replay.origin->lastTick : lastInput});
    enter(Phase::Running);
}

void Playback::takeUp(const Level& level) {
    setLevel(level, Playable(level));
    m_start = m_left.start;
    if (!playable().canStart())
        return enter(Phase::Blocked);
    begin(m_left.record);
    catchUp();
}

void Playback::stop() {
    if (m_run && !isShared() && (timeline().end() > 0 || !timeline().inputs().empty()))
        m_left = {&playable().rules(), m_start, m_run->record()};
    m_run.reset();
    m_playable.reset();
    m_level = {};
    enter(Phase::Stopped);
}

void Playback::share(net::Session* session) {
    m_shared = session ? std::make_unique<SharedPlay>(*session) : nullptr;
    if (!m_shared)
        return pause();
    connect(m_shared.get(), &SharedPlay::runBegan, this, &Playback::followRun);
    connect(m_shared.get(), &SharedPlay::aboutToStep, this, &Playback::aboutToStep);
    connect(m_shared.get(), &SharedPlay::halted, this, [this] {
        if (m_clock.isMoving())
            enter(Phase::Paused);
    });
    connect(m_shared.get(), &SharedPlay::hostHeard, this, [this, session] {
        if (m_clock.takesInput() && m_clock.isMoving() == session->isPaused())
            enter(session->isPaused() ? Phase::Paused : Phase::Running);
    });
}

void Playback::followRun() {
    const net::Session& session = m_shared->session();
    const net::Session::Run& run = session.run();
    if (isGuest() && run.playable) {
        setLevel(run.level, *run.playable);
        m_start = run.start;
    }
    begin({session.lockstep().between(0, run.tick), run.tick, run.tick});
    if (run.tick > 0 || session.isPaused())
        catchUp();
    else
        enter(Phase::Countdown);
}

void Playback::setLevel(const Level& level, Playable playable) {
    m_level = level;
    m_words = QtWords(level.game);
    m_playable = std::make_unique<const Playable>(std::move(playable));
}

void Playback::begin(Rewinder::Record record) {
    m_run = std::make_unique<Rewinder>(playable().start(m_start), std::move(record));
    m_clock.enter(Phase::Loading);
    emit reloaded();
    emit jumped();
}

void Playback::enter(Phase phase) {
    const bool isOver = m_run && game().isOver();
    m_clock.enter(phase, isOver ? game().outcome() : sim::Outcome::Running);
    if (m_shared && phase != Phase::Loading)
        m_shared->setPaused(!isOver && !m_clock.isMoving());
    setSuspended(m_suspended);
    emit changed();
}

void Playback::setSuspended(bool suspended) {
    m_suspended = suspended;
    if (phase() != Phase::Loading && (suspended || !m_clock.needsFrames())) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
        m_sinceFrame.start();
    }
}

void Playback::pause() {
    if (m_clock.isMoving() && !isGuest())
        enter(Phase::Paused);
}

void Playback::resume() {
    if (!m_clock.takesInput() || isGuest())
        return;
    m_run->playOn();
    enter(Phase::Running);
}

void Playback::togglePause() {
    if (phase() == Phase::Running)
        pause();
    else
        resume();
}

void Playback::advance(sim::Tick ticks) {
    if (!m_clock.takesInput() || isShared())
        return;
    m_run->playOn();
    sim::runUntil(m_run->timeline(), *this, game().tick() + ticks);
    enter(Phase::Paused);
}

void Playback::seek(sim::Tick tick) {
    if (!hasGame() || isShared())
        return;
    m_run->seek(tick);
    emit jumped();
    catchUp();
}

sim::Refusal Playback::give(const sim::Input& input) {
    if (!m_clock.takesInput())
        return sim::Refusal::None;
    if (m_shared) {
        m_shared->give(input);
        return sim::Refusal::None;
    }
    const sim::Refusal refusal = m_run->give(input);
    // A moving game is drawn again within a frame anyway.
    if (!m_clock.isMoving())
        emit changed();
    return refusal;
}

double Playback::widthOf(const std::string& text, const sim::draw::Font& font) const {
    return QFontMetrics(toQt(font)).horizontalAdvance(QString::fromStdString(text));
}

bool Playback::giveInputs(sim::Timeline& run) {
    emit aboutToStep(run.now());
    return true;
}

void Playback::catchUp() {
    if (!m_run->catchUp(outOfTimeAfter(CatchUpMilliseconds)))
        return enter(Phase::Loading);
    enter(m_shared && !m_shared->session().isPaused() ? Phase::Running : Phase::Paused);
}

void Playback::runFrame() {
    const double seconds = double(m_sinceFrame.nsecsElapsed()) / 1e9;
    m_sinceFrame.start();
    if (phase() == Phase::Loading)
        return catchUp();
    const sim::Tick due = m_clock.pass(seconds, isShared() ? 1 : m_speed);
    if (phase() == Phase::Running)
        return runTicks(due);
    setSuspended(m_suspended);
    emit changed();
}

void Playback::runTicks(sim::Tick ticks) {
    const sim::Tick before = game().tick();
    sim::Players& players = m_shared ? m_shared->players() : *this;
    sim::runUntil(m_run->timeline(), players, before + ticks, outOfTimeAfter(PlayMilliseconds));
    if (phase() != Phase::Running) // A mismatch of hashes has stopped it in mid-step.
        return;
    m_clock.played(game().tick() - before);
    enter(timeline().canStep() || game().isOver() ? Phase::Running : Phase::Paused);
}

} // namespace tw
