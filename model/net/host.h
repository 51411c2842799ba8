#pragma once

#include "model/net/doorway.h"
#include "model/net/session.h"

namespace tw::net {

/// Player 1, who has the level and decides when play starts, pauses and starts again.
class Host : public Session {
    Q_OBJECT

public:
    /// A peer is dropped when it has been silent for `patience`.
    explicit Host(const QString& code, QObject* parent = nullptr, std::chrono::milliseconds patience = UsualPatience);

    /// Only on that address. Port 0 takes a free one. On failure `status` says why.
    bool listen(const Endpoint& endpoint);
    const Endpoint& endpoint() const { return m_endpoint; }
    const QString& code() const { return m_code; }

    /// Begins a run of a level that can start, at `tick`, to which `inputs` lead. With a `lastTick`, a guest who means
    /// to stop sooner brings it forward.
    void begin(const Level& level, const sim::Start& start, std::span<const sim::Input> inputs = {}, sim::Tick tick = 0,
               std::optional<sim::Tick> lastTick = {});
    void setPaused(bool paused);

private:
    void admit(Link* link, const Hello& hello);
    void hear(const Message& message);
    void lose(const QString& why, std::optional<Bye::Reason> reason);
    void sendRun();

    QString m_code;
    Doorway m_doorway;
    Endpoint m_endpoint;
    bool m_endsWithGuest = false;
};

} // namespace tw::net
