#include "model/net/guest.h"

#include "model/formats/level_io.h"
#include "model/net/portable_level.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace tw::net {

Guest::Guest(Endpoint host, QString code, const GameCatalog& games, QObject* parent, std::chrono::milliseconds patience)
    : Session(Seat::Guest, parent), m_host(std::move(host)), m_code(std::move(code)), m_games(games),
      m_patience(patience) {}

void Guest::join(sim::Tick lastTick) {
    m_lastTick = lastTick;
    m_giveUpAt.setRemainingTime(m_patience); // A host that was started at the same moment may not be listening yet.
    setStatus(tr("Calling %1…").arg(m_host.text()));
    call();
}

void Guest::call() {
    constexpr qint64 longestFromHost = 320 << 20;
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    auto* link = new Link(socket, longestFromHost, m_patience, this);
    connect(link, &Link::received, this, &Guest::hear);
    connect(link, &Link::ended, this, &Guest::callAgain);
    socket->connectToHost(m_host.host, m_host.port);
    link->send(Hello{ProtocolVersion, m_code.left(200).toUtf8(), m_lastTick});
    m_isAdmitted = false;
    attach(link);
    // A host that keeps the link alive but never sends the level is as good as silent.
    QTimer::singleShot(6 * m_patience, link, [this, link] {
        if (link == m_link && !m_isAdmitted)
            giveUp(tr("%1 answers, but sends no level.").arg(m_host.text()));
    });
}

void Guest::callAgain(Link::End end) {
    if (end == Link::End::Malformed)
        return giveUp(tr("%1 does not answer as Tilewright does.").arg(m_host.text()));
    if (m_isAdmitted) {
        m_isAdmitted = false;
        m_giveUpAt.setRemainingTime(6 * m_patience);
        setStatus(tr("The link to the host was lost. Calling again…"));
    }
    if (m_giveUpAt.hasExpired())
        return giveUp(
            tr("Cannot reach %1: %2")
                .arg(m_host.text(), end == Link::End::Silent ? tr("there is no answer") : m_link->socketError()));
    detach(std::nullopt);
    QTimer::singleShot(m_patience / 20, this, &Guest::call);
}

void Guest::giveUp(const QString& why, std::optional<Bye::Reason> reason) {
    detach(reason);
    setStatus(why);
    emit ended();
}

QString Guest::wordingOf(Bye::Reason reason) {
    switch (reason) {
    case Bye::Reason::WrongCode: return tr("The host refused the code.");
    case Bye::Reason::OtherVersion: return tr("The host has another version of Tilewright.");
    case Bye::Reason::Replaced: return tr("Another guest has taken your place.");
    case Bye::Reason::BrokeRules: return tr("The host did not understand this side.");
    case Bye::Reason::Left: break;
    }
    return tr("The host has left.");
}

void Guest::hear(const Message& message) {
    if (const auto* bye = std::get_if<Bye>(&message)) {
        giveUp(wordingOf(bye->reason));
    } else if (const auto* state = std::get_if<RunState>(&message)) {
        takeRun(*state);
    } else if (const auto* pause = std::get_if<Pause>(&message)) {
        m_paused = pause->paused;
        emit progressed();
    } else if (!m_isAdmitted || !takeCommon(message)) {
        giveUp(tr("The host sent something that the rules do not allow."), Bye::Reason::BrokeRules);
    }
}

void Guest::takeRun(const RunState& state) {
    Run run{.start = state.start, .tick = state.tick, .lastTick = std::min(state.lastTick, sim::LongestRun)};
    try {
        run.level = levelFromStranger(state.level, m_games, tr("The host's level"));
    } catch (const FileError& error) {
        return giveUp(error.text(), Bye::Reason::BrokeRules);
    }
    if (!rulesOf(run.level) || rulesOf(run.level)->players < 2)
        return giveUp(tr("The host's level is not of a game for two."), Bye::Reason::BrokeRules);
    run.level = portable(run.level);
    run.playable.emplace(run.level);
    if (run.playable->rules().version != state.rulesVersion || run.playable->hash() != state.levelHash)
        return giveUp(tr("The host has another version of Tilewright."), Bye::Reason::OtherVersion);
    Lockstep lockstep;
    const bool isOfGame = run.admits(state.host) && run.admits(state.guest);
    if (!isOfGame || !run.playable->canStart() || !lockstep.add(Seat::Host, state.host) ||
        !lockstep.add(Seat::Guest, state.guest) || !lockstep.isReady(state.tick - 1))
        return giveUp(tr("The host sent something that the rules do not allow."), Bye::Reason::BrokeRules);
    m_isAdmitted = true;
    m_paused = state.paused;
    startRun(state.run, std::move(run), std::move(lockstep));
    setStatus(tr("Playing with %1.").arg(m_host.text()));
    emit runBegan();
}

} // namespace tw::net
