#include "views/preview/shared_play.h"

#include "model/net/host.h"

namespace tw {

SharedPlay::SharedPlay(net::Session& session)
    : m_session(session), m_players(session, [this](const sim::Simulation& ahead) { return takeInputs(ahead); }) {
    connect(&session, &net::Session::runBegan, this, &SharedPlay::runBegan);
    connect(&session, &net::Session::diverged, this, &SharedPlay::halted);
    connect(&session, &net::Session::ended, this, &SharedPlay::halted);
    if (isGuest())
        connect(&session, &net::Session::progressed, this, &SharedPlay::hostHeard);
}

void SharedPlay::begin(const Level& level, const sim::Start& start, std::span<const sim::Input> inputs,
                       sim::Tick tick) {
    static_cast<net::Host&>(m_session).begin(level, start, inputs, tick);
}

void SharedPlay::setPaused(bool paused) {
    if (!isGuest())
        static_cast<net::Host&>(m_session).setPaused(paused);
}

std::vector<sim::Input> SharedPlay::takeInputs(const sim::Simulation& ahead) {
    emit aboutToStep(ahead);
    return std::exchange(m_unsent, {});
}

} // namespace tw
