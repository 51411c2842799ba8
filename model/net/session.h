#pragma once

#include "model/net/link.h"
#include "model/play/replay.h"
#include "model/sim/run_loop.h"

namespace tw::net {

/// Such as "192.168.1.20:47800" or "[::1]:47800". The port may be left out.
struct Endpoint {
    static constexpr quint16 UsualPort = 47800;

    QString host;
    quint16 port = UsualPort;

    static std::optional<Endpoint> parsed(const QString& text);
    QString text() const;
};

constexpr std::chrono::seconds UsualPatience{5};

/// One side of a game for two. Whoever runs the simulation asks it for each tick's inputs.
class Session : public QObject {
    Q_OBJECT

public:
    struct Run {
        Level level;
        std::optional<Playable> playable;
        sim::Start start;
        sim::Tick tick = 0; ///< Where to catch up to before asking for inputs.
        sim::Tick lastTick = 0;

        /// Whether each input is one of the game's, and holds no more than that takes.
        bool admits(const Batch& batch) const;
    };

    ~Session() override;

    Seat seat() const { return m_seat; }
    int player() const { return playerOf(m_seat); }
    /// Has no `playable` until the first `runBegan`.
    const Run& run() const { return m_run; }
    const Lockstep& lockstep() const { return m_lockstep; }
    bool isLinked() const { return m_link != nullptr; }
    bool isPaused() const { return m_paused; }
    /// The ticks from an input to its effect, which follow the round trip.
    int delay() const;
    void setLeastDelay(int ticks) { m_leastDelay = ticks; }
    /// How things stand, in words for the user.
    const QString& status() const { return m_status; }

    /// Gives this side's inputs. It is shown the game as it will be when they apply.
    using Decide = std::function<std::vector<sim::Input>(const sim::Simulation&)>;
    /// The inputs of the game's present tick, or nothing until both sides have sealed it. It may call `decide`.
    std::optional<std::vector<sim::Input>> inputsFor(const sim::Simulation& game, const Decide& decide);
    /// Seals the rest of the run at once, with those of `inputs` that are this side's, at exactly their ticks.
    void script(std::span<const sim::Input> inputs);
    /// Call after each tick. Every so often, and at the end, the two sides compare hashes.
    void stepped(const sim::Simulation& game);
    /// Whether both sides have had the same hash at this tick.
    bool agreesAt(sim::Tick tick) const { return m_agreedAt == tick; }
    /// A name for the replay that is saved when the hashes differ.
    QString mismatchFileName() const;

signals:
    /// The simulation must start afresh from `run()`.
    void runBegan();
    /// Something came that may let play go on.
    void progressed();
    void statusChanged();
    /// The hashes differ, and this run goes no further.
    void diverged();
    /// The session is over, and `status` says why.
    void ended();

protected:
    Session(Seat seat, QObject* parent) : QObject(parent), m_seat(seat) {}

    void setStatus(const QString& status);
    void attach(Link* link);
    void detach(std::optional<Bye::Reason> reason);
    void send(const Message& message);
    void startRun(quint32 number, Run run, Lockstep lockstep);
    /// Takes what both sides may send. False for anything else, and for what breaks the rules.
    bool takeCommon(const Message& message);

    Run m_run;
    quint32 m_runNumber = 0;
    Lockstep m_lockstep;
    Link* m_link = nullptr;
    bool m_paused = false;
    sim::Tick m_tick = 0; ///< The simulation's.
    std::optional<Checksum> m_finalSum;

private:
    void seal(Batch batch);
    void compare(sim::Tick tick, quint64 hash, bool isOwn);

    Seat m_seat;
    QString m_status;
    int m_leastDelay = 2;
    bool m_diverged = false;
    std::array<std::map<sim::Tick, quint64>, 2> m_hashes; ///< The peer's and our own, until they are compared.
    sim::Tick m_agreedAt = -1;
};

/// Both sides of a session, as the players of the run loop.
class SharedPlayers final : public sim::Players {
public:
    SharedPlayers(Session& session, Session::Decide decide) : m_session(session), m_decide(std::move(decide)) {}

    bool giveInputs(sim::Timeline& run) override;
    void stepped(const sim::Simulation& game) override { m_session.stepped(game); }

private:
    Session& m_session;
    Session::Decide m_decide;
};

} // namespace tw::net
