#include "views/preview/playback.h"

#include "model/net/host.h"

#include <QDeadlineTimer>

#include <cmath>

namespace tw {
namespace {

constexpr int FrameMilliseconds = 16;
/// How long the simulation may keep the interface waiting, when playing and when catching up.
constexpr int PlayMilliseconds = 12;
constexpr int CatchUpMilliseconds = 50;
constexpr double SecondsACount = 0.5;
constexpr double LingerTicks = 50;

} // namespace

Playback::Playback(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(FrameMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Playback::runFrame);
}

void Playback::play(const Level& level) {
    m_level = level;
    m_playable.emplace(level);
    m_timeline.reset();
    restart({});
}

void Playback::restart(const sim::Start& start) {
    if (isGuest())
        return;
    m_start = start;
    m_firstAnswers.clear();
    m_wantedTick.reset();
    if (!m_playable->canStart())
        return enter(Phase::Blocked);
    if (host()) {
        host()->setPaused(false);
        return host()->begin(m_level, m_start);
    }
    begin({}, 0);
    m_countdown = CountdownFrom;
    enter(Phase::Countdown);
}

void Playback::changeLevel(const Level& level) {
    if (isGuest())
        return;
    const uint64_t before = m_playable->hash();
    keepFirstAnswers();
    m_level = level;
    m_playable.emplace(level);
    if (!m_playable->canStart())
        return enter(Phase::Blocked);
    if (hasGame() && m_playable->hash() == before) {
        emit reloaded();
        return isMoving() ? pause() : emit changed();
    }
    if (host()) {
        host()->setPaused(true);
        return m_timeline ? host()->begin(m_level, m_start, m_timeline->inputs(), m_timeline->tick())
                          : host()->begin(m_level, m_start);
    }
    if (!m_timeline) {
        begin({}, 0);
        return enter(Phase::Paused);
    }
    m_wantedTick = m_wantedTick.value_or(m_timeline->tick());
    begin(m_timeline->inputs(), m_timeline->end());
    catchUp();
}

void Playback::watch(Replay replay) {
    m_start = replay.start;
    m_firstAnswers.clear();
    // Left to the level, the seed can still be edited.
    if (m_start.seed == sim::Start().seedFor(m_playable->description()))
        m_start.seed.reset();
    m_wantedTick.reset();
    const sim::Tick lastInput = replay.inputs.empty() ? 0 : replay.inputs.back().tick + 1;
    begin(std::move(replay.inputs), replay.origin ? replay.origin->lastTick : lastInput);
    enter(Phase::Running);
}

Replay Playback::replay() const {
    return Replay::of(*m_playable, m_start, m_timeline->inputs(), game());
}

void Playback::keepFirstAnswers() {
    for (size_t at = m_firstAnswers.size(); m_timeline && at < m_timeline->answers().size(); ++at)
        m_firstAnswers.push_back(m_timeline->answers()[at]);
}

std::vector<sim::Tick> Playback::newlyRefused() const {
    std::vector<sim::Tick> ticks;
    for (size_t at = 0; m_timeline && at < std::min(m_firstAnswers.size(), m_timeline->answers().size()); ++at)
        if (m_firstAnswers[at] == sim::Refusal::None && m_timeline->answers()[at] != sim::Refusal::None)
            ticks.push_back(m_timeline->inputs()[at].tick);
    return ticks;
}

void Playback::takeUp(const Level& level) {
    const LeftRun left = *m_left;
    m_level = level;
    m_playable.emplace(level);
    m_start = left.start;
    if (!m_playable->canStart())
        return enter(Phase::Blocked);
    m_firstAnswers = left.firstAnswers;
    m_wantedTick = left.tick;
    begin(left.inputs, left.end);
    catchUp();
}

void Playback::stop() {
    if (m_timeline && !isShared() && (m_timeline->end() > 0 || !m_timeline->inputs().empty())) {
        keepFirstAnswers();
        const sim::Tick tick = m_wantedTick.value_or(m_timeline->tick());
        m_left = {&m_playable->rules(), m_start, m_timeline->inputs(), m_firstAnswers, tick, m_timeline->end()};
    }
    m_timeline.reset();
    m_playable.reset();
    m_level = {};
    enter(Phase::Stopped);
}

void Playback::begin(std::vector<sim::Input> inputs, sim::Tick end) {
    m_timeline.emplace(m_playable->start(m_start), std::move(inputs), end);
    m_phase = Phase::Loading;
    m_fraction = 1;
    emit reloaded();
    emit jumped();
}

void Playback::enter(Phase phase) {
    const bool isOver = (phase == Phase::Running || phase == Phase::Paused) && game().isOver();
    m_lingering = isOver && phase == Phase::Running && m_phase == Phase::Running;
    m_phase = !isOver ? phase : game().outcome() == sim::Outcome::Won ? Phase::Won : Phase::Lost;
    if (m_phase != Phase::Running)
        m_fraction = 1;
    if (host() && phase != Phase::Loading)
        host()->setPaused(!isOver && !isMoving());
    setSuspended(m_suspended);
    emit changed();
}

void Playback::setSuspended(bool suspended) {
    m_suspended = suspended;
    if (m_phase != Phase::Loading && (suspended || !(isMoving() || m_lingering))) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
        m_sinceFrame.start();
    }
}

void Playback::pause() {
    if (isMoving() && !isGuest())
        enter(Phase::Paused);
}

void Playback::resume() {
    if (!takesInput() || isGuest())
        return;
    m_wantedTick.reset();
    enter(Phase::Running);
}

void Playback::togglePause() {
    if (m_phase == Phase::Running)
        pause();
    else
        resume();
}

void Playback::advance(sim::Tick ticks) {
    if (!takesInput() || isShared())
        return;
    m_wantedTick.reset();
    for (; ticks > 0 && m_timeline->canStep(); --ticks)
        step();
    enter(Phase::Paused);
}

void Playback::seek(sim::Tick tick) {
    if (!hasGame() || isShared())
        return;
    m_wantedTick = std::clamp<sim::Tick>(tick, 0, m_timeline->end());
    m_timeline->jumpToward(*m_wantedTick);
    emit jumped();
    catchUp();
}

void Playback::setSpeed(double timesRealTime) {
    m_speed = timesRealTime;
}

sim::Refusal Playback::give(const sim::Input& input) {
    if (!takesInput())
        return sim::Refusal::None;
    if (isShared()) {
        m_unsent.push_back(input);
        return sim::Refusal::None;
    }
    const sim::Refusal refusal = m_timeline->give(input);
    if (!m_firstAnswers.empty() &&
        m_firstAnswers.size() >= m_timeline->answers().size()) // The later ones were dropped.
        m_firstAnswers.resize(std::max<size_t>(m_timeline->answers().size(), 1) - 1);
    // A moving game is drawn again within a frame anyway.
    if (!isMoving())
        emit changed();
    return refusal;
}

bool Playback::step() {
    if (isShared())
        return stepShared();
    emit aboutToStep();
    m_timeline->step();
    return true;
}

void Playback::catchUp() {
    const QDeadlineTimer deadline(CatchUpMilliseconds);
    const auto isBehind = [this] { return m_timeline->tick() < m_wantedTick && m_timeline->canStep(); };
    while (isBehind() && !deadline.hasExpired())
        m_timeline->step();
    enter(isBehind() ? Phase::Loading : isShared() && !m_session->isPaused() ? Phase::Running : Phase::Paused);
}

void Playback::runFrame() {
    // After a stall the game carries on from where it was, and does not leap ahead.
    constexpr double longestFrame = 0.1;
    const double seconds = std::min(double(m_sinceFrame.nsecsElapsed()) / 1e9, longestFrame);
    m_sinceFrame.start();
    if (m_phase == Phase::Loading)
        return catchUp();
    if (m_phase == Phase::Running)
        return runTicks(seconds * sim::TicksPerSecond * (isShared() ? 1 : m_speed));
    if (m_phase == Phase::Countdown) {
        m_countdown -= seconds / SecondsACount;
        if (m_countdown <= 0)
            return enter(Phase::Running);
    } else {
        m_fraction += seconds * sim::TicksPerSecond;
        m_lingering = m_fraction < LingerTicks;
        setSuspended(m_suspended);
    }
    emit changed();
}

void Playback::runTicks(double ticks) {
    const QDeadlineTimer deadline(PlayMilliseconds, Qt::PreciseTimer);
    m_fraction += ticks;
    while (m_fraction > 1 && m_timeline->canStep() && !deadline.hasExpired() && step())
        m_fraction -= 1;
    m_fraction = std::min(m_fraction, 1.0);
    if (m_phase == Phase::Running) // A mismatch of hashes stops it in mid-step.
        enter(m_timeline->canStep() || game().isOver() ? Phase::Running : Phase::Paused);
}

} // namespace tw
