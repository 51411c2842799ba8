#pragma once

#include "model/play/replay.h"
#include "model/play/timeline.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw {

namespace net {
class Host;
class Session;
} // namespace net

/// Runs a level against the clock, and lets the designer pause, rewind and change it. The timer runs only while
/// something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Stopped,
        Blocked, ///< The level cannot start. A run from before is kept for when it can.
        Loading, ///< Catching up with a tick that is too far to reach within a frame.
        Countdown,
        Running,
        Paused,
        Won,
        Lost
    };
    static constexpr double Fastest = 1e9;
    static constexpr int CountdownFrom = 3;

    explicit Playback(QObject* parent = nullptr);

    /// Begins a new run of a level that has rules.
    void play(const Level& level);
    /// Pauses, and replays the same inputs up to the same tick on the changed level.
    void changeLevel(const Level& level);
    /// The run is kept, for `takeUp`.
    void stop();
    bool canTakeUp(const Level& level) const { return m_left && m_left->rules == rulesOf(level); }
    bool leftRunHasInputs() const { return m_left && !m_left->inputs.empty(); }
    /// Replays the run that was left on the level as it is now, and pauses where it was.
    void takeUp(const Level& level);
    void restart(const sim::Start& start);
    /// Plays a replay from its start, for as long as the player does nothing.
    void watch(Replay replay);
    Replay replay() const;

    void pause();
    /// Also cuts the countdown short.
    void resume();
    void togglePause();
    /// Pauses, and plays so many ticks at once.
    void advance(sim::Tick ticks);
    /// Pauses at a tick that the run has reached.
    void seek(sim::Tick tick);
    void setSpeed(double timesRealTime);
    /// Holds the clock while nobody can see the game.
    void setSuspended(bool suspended);
    /// The player's input. It is dropped unless `takesInput`.
    sim::Refusal give(const sim::Input& input);

    /// From now on plays the session's runs, with no rewinding, stepping or other speed. Null plays alone again.
    void share(net::Session* session);
    /// Starts on the run that the session has.
    void followRun();
    bool isShared() const { return m_session != nullptr; }
    /// Then only the other machine can pause and restart.
    bool isGuest() const;
    /// The player whom this machine steers, or 0 for all.
    int onlyPlayer() const;
    /// During `aboutToStep`, the game as it will be when an input that is given now applies.
    const sim::Simulation& gameForInput() const { return m_forecast ? *m_forecast : game(); }

    Phase phase() const { return m_phase; }
    bool isMoving() const { return m_phase == Phase::Running || m_phase == Phase::Countdown; }
    bool takesInput() const { return isMoving() || m_phase == Phase::Paused; }
    bool hasGame() const { return m_timeline && m_phase != Phase::Blocked; }
    const Level& level() const { return m_level; }
    const std::vector<Problem>& problems() const { return m_playable->problems(); }
    const Playable& playable() const { return *m_playable; }
    const sim::Start& start() const { return m_start; }
    /// These four need `hasGame`.
    const sim::Simulation& game() const { return m_timeline->now(); }
    const Timeline& timeline() const { return *m_timeline; }
    QJsonObject stats() const { return statsOf(game()); }
    /// The ticks of the inputs that were taken at first, and are refused since the level was edited.
    std::vector<sim::Tick> newlyRefused() const;
    /// The moment to draw, in ticks. It lies within the last tick played, and runs on a little after the outcome.
    double time() const { return double(game().tick() - 1) + m_fraction; }
    /// What is left of the countdown, from CountdownFrom down to 0.
    double countdown() const { return m_countdown; }
    /// The game is over, and its last effects have played out.
    bool hasEnded() const { return (m_phase == Phase::Won || m_phase == Phase::Lost) && !m_lingering; }

signals:
    /// Anything that is shown may have changed.
    void changed();
    /// The level, or the run on it, was replaced.
    void reloaded();
    /// The run went to another tick than the next.
    void jumped();
    /// The moment for inputs that follow held keys.
    void aboutToStep();

private:
    struct LeftRun {
        const sim::Rules* rules = nullptr;
        sim::Start start;
        std::vector<sim::Input> inputs;
        std::vector<sim::Refusal> firstAnswers;
        sim::Tick tick = 0;
        sim::Tick end = 0;
    };

    void keepFirstAnswers();
    void begin(std::vector<sim::Input> inputs, sim::Tick end);
    void enter(Phase phase);
    void runFrame();
    void runTicks(double ticks);
    void catchUp();
    bool step();
    bool stepShared();
    void followHost();
    net::Host* host() const;

    Level m_level;
    std::optional<Playable> m_playable;
    sim::Start m_start;
    std::optional<Timeline> m_timeline;
    std::vector<sim::Refusal> m_firstAnswers; ///< To the inputs that were played before the level was edited.
    std::optional<LeftRun> m_left;
    Phase m_phase = Phase::Stopped;
    /// Where edits bring the run back to, even after one of them has made it end sooner.
    std::optional<sim::Tick> m_wantedTick;
    double m_speed = 1;
    double m_fraction = 1;
    double m_countdown = 0;
    bool m_lingering = false;
    bool m_suspended = false;
    net::Session* m_session = nullptr;
    const sim::Simulation* m_forecast = nullptr;
    std::vector<sim::Input> m_unsent;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace tw
