#include "model/net/host.h"

#include "model/formats/level_io.h"
#include "model/net/portable_level.h"
#include "model/sim/timeline.h"

namespace tw::net {

Host::Host(const QString& code, QObject* parent, std::chrono::milliseconds patience)
    : Session(Seat::Host, parent), m_code(code), m_doorway(code, patience) {
    connect(&m_doorway, &Doorway::admitted, this, &Host::admit);
    connect(&m_doorway, &Doorway::turnedAway, this, [this](const QString& reason) {
        if (!m_link)
            setStatus(tr("%1 Waiting for a guest.").arg(reason));
    });
}

bool Host::listen(const Endpoint& endpoint) {
    const QHostAddress address =
        endpoint.host == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(endpoint.host);
    QTcpServer& server = m_doorway.server();
    if (address.isNull() || !server.listen(address, endpoint.port)) {
        setStatus(tr("Cannot listen on %1: %2")
                      .arg(endpoint.text(), address.isNull() ? tr("that is not an IP address") : server.errorString()));
        return false;
    }
    m_endpoint = {endpoint.host, server.serverPort()};
    setStatus(tr("Waiting for a guest."));
    return true;
}

void Host::begin(const Level& level, const sim::Start& start, std::span<const sim::Input> inputs, sim::Tick tick,
                 std::optional<sim::Tick> lastTick) {
    Run run{.level = portable(level), .tick = tick, .lastTick = lastTick.value_or(sim::LongestRun)};
    run.playable.emplace(run.level);
    run.start = {start.seedFor(run.playable->description()), start.stage};
    m_endsWithGuest = lastTick.has_value();
    startRun(m_runNumber + 1, std::move(run), {inputs, tick});
    sendRun();
    emit runBegan();
}

void Host::setPaused(bool paused) {
    if (paused == m_paused)
        return;
    m_paused = paused;
    send(Pause{paused});
}

void Host::sendRun() {
    if (!m_link || !m_run.playable)
        return;
    send(RunState{m_runNumber, levelBytes(m_run.level), m_run.playable->hash(), m_run.playable->rules().version,
                  m_run.start, m_tick, m_run.lastTick, m_paused, m_lockstep.of(Seat::Host),
                  m_lockstep.of(Seat::Guest)});
    if (m_finalSum)
        send(*m_finalSum);
    setStatus(tr("Playing with %1.").arg(m_link->peer().toString()));
}

void Host::admit(Link* link, const Hello& hello) {
    constexpr qint64 longestFromGuest = 128 << 20;
    // The guest may be back before the old link is known to be dead.
    detach(Bye::Reason::Replaced);
    link->setParent(this);
    link->allow(longestFromGuest);
    attach(link);
    connect(link, &Link::received, this, &Host::hear);
    connect(link, &Link::ended, this, [this](Link::End end) {
        if (end == Link::End::Malformed)
            lose(tr("The guest sent something malformed."), Bye::Reason::BrokeRules);
        else
            lose(end == Link::End::Silent ? tr("The guest has gone silent.") : tr("The link to the guest was lost."),
                 std::nullopt);
    });
    if (m_endsWithGuest && m_tick == 0)
        m_run.lastTick = std::min(m_run.lastTick, hello.lastTick);
    sendRun();
    emit progressed();
}

void Host::hear(const Message& message) {
    if (std::holds_alternative<Bye>(message))
        lose(tr("The guest has left."), std::nullopt);
    else if (!takeCommon(message))
        lose(tr("The guest sent something that the rules do not allow."), Bye::Reason::BrokeRules);
}

void Host::lose(const QString& why, std::optional<Bye::Reason> reason) {
    detach(reason);
    setStatus(tr("%1 Waiting for a guest.").arg(why));
}

} // namespace tw::net
