#pragma once

#include "model/net/session.h"

namespace tw {

/// The preview's side of a game on two machines.
class SharedPlay : public QObject {
    Q_OBJECT

public:
    explicit SharedPlay(net::Session& session);

    const net::Session& session() const { return m_session; }
    bool isGuest() const { return m_session.seat() == net::Seat::Guest; }
    sim::Players& players() { return m_players; }
    /// It goes out with the next batch, and applies a few ticks later.
    void give(const sim::Input& input) { m_unsent.push_back(input); }

    /// Begins a run on both machines. Only for the host.
    void begin(const Level& level, const sim::Start& start, std::span<const sim::Input> inputs = {},
               sim::Tick tick = 0);
    /// A guest has no say.
    void setPaused(bool paused);

signals:
    void runBegan();
    /// For a guest: something came from the host, who may have paused or resumed.
    void hostHeard();
    /// The hashes differ, or the session is over.
    void halted();
    void aboutToStep(const tw::sim::Simulation& ahead);

private:
    std::vector<sim::Input> takeInputs(const sim::Simulation& ahead);

    net::Session& m_session;
    net::SharedPlayers m_players;
    std::vector<sim::Input> m_unsent;
};

} // namespace tw
