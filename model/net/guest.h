#pragma once

#include "model/level/game_catalog.h"
#include "model/net/session.h"
#include "model/sim/timeline.h"

#include <QDeadlineTimer>

namespace tw::net {

/// Player 2, who needs no files. When the link drops it calls again, and catches up.
class Guest : public Session {
    Q_OBJECT

public:
    /// It goes on calling for six times `patience`, which is also how long a host may be silent.
    Guest(Endpoint host, QString code, const GameCatalog& games, QObject* parent = nullptr,
          std::chrono::milliseconds patience = UsualPatience);

    /// `lastTick` is where this side means to stop.
    void join(sim::Tick lastTick = sim::LongestRun);

private:
    static QString wordingOf(Bye::Reason reason);
    void call();
    void hear(const Message& message);
    void takeRun(const RunState& state);
    void callAgain(Link::End end);
    void giveUp(const QString& why, std::optional<Bye::Reason> reason = {});

    Endpoint m_host;
    QString m_code;
    const GameCatalog& m_games;
    std::chrono::milliseconds m_patience;
    sim::Tick m_lastTick = sim::LongestRun;
    QDeadlineTimer m_giveUpAt;
    bool m_isAdmitted = false;
};

} // namespace tw::net
