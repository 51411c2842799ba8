#include "app/commands/play_shared.h"

#include "model/net/guest.h"
#include "model/net/host.h"
#include "model/net/portable_level.h"
#include "model/sim/timeline.h"

#include <QEventLoop>

namespace tw::cli {
namespace {

/// Plays as fast as the two sides' inputs allow.
class SharedRunner : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SharedRunner)

public:
    SharedRunner(net::Session& session, const QCommandLineParser& arguments, std::optional<sim::Skill> botSkill)
        : m_session(session), m_arguments(arguments), m_botSkill(botSkill),
          m_lastTick(wholeOption(arguments, "ticks", sim::DefaultLastTick, 0, sim::LongestRun)) {
        const int waitSeconds = int(wholeOption(arguments, "wait", 120, 1, 86'400));
        session.setLeastDelay(int(wholeOption(arguments, "delay", 2, 1, 3600)));
        m_patience.setSingleShot(true);
        m_patience.start(waitSeconds * 1000);
        connect(&session, &net::Session::runBegan, this, &SharedRunner::begin);
        connect(&session, &net::Session::progressed, this, &SharedRunner::advance);
        connect(&session, &net::Session::ended, this, [this] {
            QTimer::singleShot(0, this, [this] { finish(false); });
        }); // After a mismatch that came first.
        connect(&session, &net::Session::diverged, this, &SharedRunner::keepEvidence, Qt::QueuedConnection);
        connect(&session, &net::Session::statusChanged, this, [this] { printProblem(m_session.status()); });
        connect(&m_patience, &QTimer::timeout, this, [this, waitSeconds] {
            printProblem(tr("Nothing was played for %1 seconds, so this side gives up.").arg(waitSeconds));
            finish(false);
        });
    }

    sim::Tick lastTick() const { return m_lastTick; }

    std::optional<SharedRun> run() {
        if (m_loop.exec() != 0 && m_failure)
            std::rethrow_exception(m_failure);
        return m_succeeded ? std::optional(SharedRun{replay(), game().snapshot()}) : std::nullopt;
    }

private:
    const sim::Simulation& game() const { return m_run->now(); }

    void begin() {
        const net::Session::Run& run = m_session.run();
        m_run =
            std::make_unique<sim::Timeline>(run.playable->start(run.start), m_session.lockstep().between(0, run.tick),
                                            run.tick, sim::Timeline::NoSnapshots);
        m_run->seek(run.tick);
        if (m_botSkill)
            m_bot =
                run.playable->bot({*m_botSkill, run.start.seedFor(run.playable->description()), m_session.player()});
        try {
            readScript();
        } catch (const std::runtime_error&) { // It must not pass through the event loop.
            m_failure = std::current_exception();
            return finish(false);
        }
        if (game().isOver() || game().tick() >= run.lastTick)
            m_session.stepped(game());
        advance();
    }

    void readScript() {
        if (!m_arguments.isSet("inputs") || !m_script.empty())
            return;
        m_script = Replay::read(m_arguments.value("inputs"), *m_session.run().playable).inputs;
        if (std::ranges::any_of(m_script,
                                [this](const sim::Input& input) { return input.player != m_session.player(); }))
            printProblem(
                tr("This side steers player %1, so the inputs for the other are left out.").arg(m_session.player()));
    }

    void advance() {
        if (!m_run || m_isFinished || m_isAdvancing)
            return;
        if (m_session.isLinked() && !m_bot)
            m_session.script(m_script);
        // In stretches, between which the link is served.
        constexpr int longestStretch = 2000;
        const sim::Tick before = game().tick();
        net::SharedPlayers players(m_session, [this](const sim::Simulation& ahead) {
            return m_bot ? m_bot->decide(ahead) : std::vector<sim::Input>();
        });
        sim::runUntil(*m_run, players, std::min(m_lastTick, before + longestStretch));
        if (game().tick() > before)
            m_patience.start();
        if (game().tick() == before + longestStretch) {
            m_isAdvancing = true;
            return QTimer::singleShot(0, this, [this] {
                m_isAdvancing = false;
                advance();
            });
        }
        // A guest that stops before a host with a window does has no last hash to wait for.
        const bool endsForBoth = game().isOver() || game().tick() >= m_session.run().lastTick;
        if (endsForBoth ? m_session.agreesAt(game().tick()) : game().tick() >= m_lastTick)
            finish(true);
    }

    Replay replay() const {
        return Replay::of(*m_session.run().playable, m_session.run().start,
                          m_session.lockstep().between(0, game().tick()), game());
    }

    void keepEvidence() {
        try {
            const QString path = m_session.mismatchFileName();
            replay().write(path);
            printProblem(tr("This side's replay is in %1.").arg(path));
        } catch (const std::runtime_error&) {
            m_failure = std::current_exception();
        }
        finish(false);
    }

    void finish(bool succeeded) {
        if (m_isFinished)
            return;
        m_isFinished = true;
        m_succeeded = succeeded;
        m_session.disconnect(this);
        QTimer::singleShot(0, &m_loop, [this] { m_loop.exit(m_succeeded ? 0 : 1); });
    }

    net::Session& m_session;
    const QCommandLineParser& m_arguments;
    std::optional<sim::Skill> m_botSkill;
    sim::Tick m_lastTick;
    std::unique_ptr<sim::Timeline> m_run;
    std::vector<sim::Input> m_script;
    std::unique_ptr<sim::Bot> m_bot;
    QEventLoop m_loop;
    QTimer m_patience;
    std::exception_ptr m_failure;
    bool m_isAdvancing = false;
    bool m_isFinished = false;
    bool m_succeeded = false;
};

net::Endpoint endpointOption(const QCommandLineParser& arguments, const QString& name) {
    const std::optional<net::Endpoint> endpoint = net::Endpoint::parsed(arguments.value(name));
    if (!endpoint)
        throw UsageError(SharedRunner::tr("--%1 takes ADDRESS:PORT, not “%2”.").arg(name, arguments.value(name)));
    return *endpoint;
}

} // namespace

QList<QCommandLineOption> sharedPlayOptions() {
    return {{"host", SharedRunner::tr("Be player 1, and wait there for a guest."), "ADDRESS:PORT"},
            {"join", SharedRunner::tr("Be player 2 in that host's level."), "ADDRESS:PORT"},
            {"code", SharedRunner::tr("The join code. A host that gives none is told one."), "CODE"},
            {"delay", SharedRunner::tr("The fewest ticks from a bot's input to its effect (2)."), "N"},
            {"wait", SharedRunner::tr("Give up after so many seconds without play (120)."), "N"}};
}

std::optional<SharedRun> playShared(const QCommandLineParser& arguments, const Level* level, const sim::Start& start,
                                    std::optional<sim::Skill> botSkill) {
    const QString code = level && !arguments.isSet("code") ? net::newJoinCode() : arguments.value("code");
    if (net::plainCode(code).isEmpty() || code.size() > 200)
        throw UsageError(SharedRunner::tr("--code takes the join code, of 1 to 200 characters."));
    if (!level) {
        const GameCatalog games;
        net::Guest guest(endpointOption(arguments, "join"), code, games);
        SharedRunner runner(guest, arguments, botSkill);
        guest.join(runner.lastTick());
        return runner.run();
    }
    if (rulesOf(*level)->players < 2)
        throw UsageError(SharedRunner::tr("--host is for games with two players."));
    net::Host host(code);
    if (!host.listen(endpointOption(arguments, "host"))) {
        printProblem(host.status());
        return std::nullopt;
    }
    if (!net::hasSecondPlayer(*level))
        printProblem(SharedRunner::tr("This level has no player 2, so the guest can only watch."));
    printProblem(arguments.isSet("code")
                     ? SharedRunner::tr("Hosting at %1").arg(host.endpoint().text())
                     : SharedRunner::tr("Hosting at %1 with the code %2").arg(host.endpoint().text(), code));
    SharedRunner runner(host, arguments, botSkill);
    host.begin(*level, start, {}, 0, runner.lastTick());
    return runner.run();
}

} // namespace tw::cli
