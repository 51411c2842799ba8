// The side of Playback that follows a game on two machines.
#include "model/net/host.h"
#include "views/preview/playback.h"

namespace tw {

void Playback::share(net::Session* session) {
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    if (!session)
        return pause();
    connect(session, &net::Session::runBegan, this, &Playback::followRun);
    connect(session, &net::Session::progressed, this, &Playback::followHost);
    for (const auto halt : {&net::Session::diverged, &net::Session::ended})
        connect(session, halt, this, [this] {
            if (isMoving())
                enter(Phase::Paused);
        });
}

net::Host* Playback::host() const {
    return qobject_cast<net::Host*>(m_session);
}

bool Playback::isGuest() const {
    return m_session && !host();
}

int Playback::onlyPlayer() const {
    return m_session ? m_session->player() : 0;
}

void Playback::followRun() {
    const net::Session::Run& run = m_session->run();
    if (isGuest()) {
        m_level = run.level;
        m_playable = run.playable;
        m_start = run.start;
    }
    m_wantedTick = run.tick;
    begin(m_session->lockstep().between(0, run.tick), run.tick);
    if (run.tick > 0 || m_session->isPaused())
        return catchUp();
    m_countdown = CountdownFrom;
    enter(Phase::Countdown);
}

void Playback::followHost() {
    if (isGuest() && takesInput() && isMoving() == m_session->isPaused())
        enter(m_session->isPaused() ? Phase::Paused : Phase::Running);
}

bool Playback::stepShared() {
    const auto inputs = m_session->inputsFor(game(), [this](const sim::Simulation& forecast) {
        m_forecast = &forecast;
        emit aboutToStep();
        m_forecast = nullptr;
        return std::exchange(m_unsent, {});
    });
    if (!inputs)
        return false;
    for (const sim::Input& input : *inputs)
        m_timeline->give(input);
    m_timeline->step();
    m_session->stepped(game());
    return true;
}

} // namespace tw
