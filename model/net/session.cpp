#include "model/net/session.h"

#include <QDateTime>
#include <QUrl>

#include <cmath>

namespace tw::net {

std::optional<Endpoint> Endpoint::parsed(const QString& text) {
    const QUrl url("tcp://" + text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.path().isEmpty() || !url.userInfo().isEmpty() ||
        url.hasQuery() || url.hasFragment())
        return std::nullopt;
    return Endpoint{url.host(), quint16(url.port(UsualPort))};
}

QString Endpoint::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

bool Session::Run::admits(const Batch& batch) const {
    return std::ranges::all_of(batch.inputs, [this](const sim::Input& input) {
        const sim::InputForm* form = playable ? playable->rules().formOf(input.action) : nullptr;
        return form && (input.tool.empty() || form->admits(sim::Input::Part::Tool)) &&
               (input.detail.empty() || form->admits(sim::Input::Part::Detail));
    });
}

Session::~Session() {
    detach(Bye::Reason::Left);
}

int Session::delay() const {
    constexpr int longest = sim::TicksPerSecond / 2;
    const int crossing = m_link ? int(std::ceil(m_link->millisecondsOneWay() * sim::TicksPerSecond / 1000)) : 0;
    return std::max(m_leastDelay, std::min(crossing + 1, longest));
}

QString Session::mismatchFileName() const {
    return QString("mismatch-%1-player-%2.replay.json")
        .arg(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"))
        .arg(player());
}

void Session::setStatus(const QString& status) {
    if (status == m_status)
        return;
    m_status = status;
    emit statusChanged();
}

void Session::attach(Link* link) {
    m_link = link;
    m_hashes[0].clear();
}

void Session::detach(std::optional<Bye::Reason> reason) {
    if (m_link)
        std::exchange(m_link, nullptr)->close(reason);
}

void Session::send(const Message& message) {
    if (m_link)
        m_link->send(message);
}

void Session::startRun(quint32 number, Run run, Lockstep lockstep) {
    m_runNumber = number;
    m_run = std::move(run);
    m_lockstep = std::move(lockstep);
    m_tick = m_run.tick;
    m_hashes = {};
    m_finalSum.reset();
    m_agreedAt = -1;
    m_diverged = false;
}

void Session::seal(Batch batch) {
    if (m_lockstep.add(m_seat, batch))
        send(Inputs{m_runNumber, std::move(batch)});
}

std::optional<std::vector<sim::Input>> Session::inputsFor(const sim::Simulation& game, const Decide& decide) {
    const sim::Tick tick = game.tick();
    if (m_paused || m_diverged || game.isOver() || tick >= m_run.lastTick)
        return std::nullopt;
    if (const sim::Tick open = m_lockstep.of(m_seat).through; m_link && open < tick + delay()) {
        Batch batch{tick + delay(), decide(*m_lockstep.forecast(game, m_seat))};
        for (sim::Input& input : batch.inputs)
            input.tick = open;
        seal(std::move(batch));
    }
    return m_lockstep.isReady(tick) ? std::optional(m_lockstep.between(tick, tick + 1)) : std::nullopt;
}

void Session::script(std::span<const sim::Input> inputs) {
    const sim::Tick open = m_lockstep.of(m_seat).through;
    Batch batch{m_run.lastTick};
    std::ranges::copy_if(inputs, std::back_inserter(batch.inputs), [&](const sim::Input& input) {
        return input.player == player() && m_run.playable->rules().formOf(input.action) && input.tick >= open &&
               input.tick < batch.through;
    });
    if (open < batch.through)
        seal(std::move(batch));
}

void Session::stepped(const sim::Simulation& game) {
    constexpr sim::Tick comparedEvery = sim::TicksPerSecond / 2;
    m_tick = game.tick();
    const bool isLast = game.isOver() || m_tick >= m_run.lastTick;
    if (m_tick % comparedEvery != 0 && !isLast)
        return;
    const Checksum sum{m_runNumber, m_tick, game.hash()};
    if (isLast)
        m_finalSum = sum;
    send(sum);
    compare(m_tick, sum.hash, true);
}

void Session::compare(sim::Tick tick, quint64 hash, bool isOwn) {
    m_hashes[int(isOwn)][tick] = hash;
    const auto other = m_hashes[int(!isOwn)].find(tick);
    if (other == m_hashes[int(!isOwn)].end() || m_diverged)
        return;
    if (other->second != hash) {
        m_diverged = true;
        setStatus(tr("The two games differ at tick %1, so play has stopped.").arg(tick));
        return emit diverged();
    }
    m_agreedAt = tick;
    for (auto& hashes : m_hashes)
        hashes.erase(hashes.begin(), hashes.lower_bound(tick));
}

bool Session::takeCommon(const Message& message) {
    // What was sent before the peer heard of a new run is simply late.
    if (const auto* inputs = std::get_if<Inputs>(&message)) {
        const Seat peer = m_seat == Seat::Host ? Seat::Guest : Seat::Host;
        if (inputs->run == m_runNumber && !(m_run.admits(inputs->batch) && m_lockstep.add(peer, inputs->batch)))
            return false;
    } else if (const auto* sum = std::get_if<Checksum>(&message)) {
        if (sum->run == m_runNumber && sum->tick > m_lockstep.of(m_seat).through)
            return false;
        if (sum->run == m_runNumber)
            compare(sum->tick, sum->hash, false);
    } else {
        return false;
    }
    emit progressed();
    return true;
}

bool SharedPlayers::giveInputs(sim::Timeline& run) {
    const std::optional<std::vector<sim::Input>> inputs = m_session.inputsFor(run.now(), m_decide);
    if (!inputs)
        return false;
    for (const sim::Input& input : *inputs)
        run.give(input);
    return true;
}

} // namespace tw::net
