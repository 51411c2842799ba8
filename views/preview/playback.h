#pragma once

#include "model/play/qt_words.h"
#include "model/play/rewinder.h"
#include "model/present/shell.h"
#include "views/preview/shared_play.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw {

/// Plays a level in the window, and lets the designer pause, rewind and change it. It joins a Clock, a Rewinder and,
/// on two machines, a SharedPlay. The timer runs only while something moves.
class Playback : public QObject, public sim::Shell, private sim::Players {
    Q_OBJECT

public:
    using Phase = sim::Phase;
    static constexpr double Fastest = 1e9;

    explicit Playback(QObject* parent = nullptr);

    /// Begins a new run of a level that has rules.
    void play(const Level& level);
    /// Pauses, and replays the same inputs up to the same tick on the changed level. If that cannot start, the run is
    /// kept for when it can.
    void changeLevel(const Level& level);
    /// The run is kept, for `takeUp`.
    void stop();
    bool canTakeUp(const Level& level) const { return m_left.rules && m_left.rules == rulesOf(level); }
    bool leftRunHasInputs() const { return !m_left.record.inputs.empty(); }
    /// Replays the run that was left on the level as it is now, and pauses where it was.
    void takeUp(const Level& level);
    void restart(const sim::Start& start);
    /// Plays a replay from its start, for as long as the player does nothing.
    void watch(Replay replay);
    Replay replay() const { return Replay::of(playable(), m_start, timeline().inputs(), game()); }

    void pause();
    void resume() override;
    void togglePause();
    /// Pauses, and plays so many ticks at once.
    void advance(sim::Tick ticks);
    /// Pauses at a tick that the run has reached.
    void seek(sim::Tick tick);
    void setSpeed(double timesRealTime) { m_speed = timesRealTime; }
    /// Holds the clock while nobody can see the game.
    void setSuspended(bool suspended);
    sim::Refusal give(const sim::Input& input) override;

    /// From now on plays the session's runs, with no rewinding, stepping or other speed. Null plays alone again.
    void share(net::Session* session);
    /// Starts on the run that the session has.
    void followRun();
    bool isShared() const { return m_shared != nullptr; }
    /// Then only the other machine can pause and restart.
    bool isGuest() const { return m_shared && m_shared->isGuest(); }
    int onlyPlayer() const override { return m_shared ? m_shared->session().player() : 0; }

    const sim::Clock& clock() const override { return m_clock; }
    Phase phase() const { return m_clock.phase(); }
    bool hasGame() const { return m_run && phase() != Phase::Blocked; }
    const Level& level() const { return m_level; }
    const Playable& playable() const { return *m_playable; }
    const sim::Description& description() const override { return playable().description(); }
    const sim::Start& start() const { return m_start; }
    const sim::Words& words() const override { return m_words; }
    double widthOf(const std::string& text, const sim::draw::Font& font) const override;
    /// These two need `hasGame`.
    const sim::Timeline& timeline() const override { return m_run->timeline(); }
    std::vector<sim::Tick> newlyRefused() const { return m_run->newlyRefused(); }

signals:
    /// Anything that is shown may have changed.
    void changed();
    /// The level, or the run on it, was replaced.
    void reloaded();
    /// The run went to another tick than the next.
    void jumped();
    /// The moment for inputs that follow held keys. `ahead` is the game as it will be when they apply.
    void aboutToStep(const tw::sim::Simulation& ahead);

private:
    struct LeftRun {
        const sim::Rules* rules = nullptr;
        sim::Start start;
        Rewinder::Record record;
    };

    bool giveInputs(sim::Timeline& run) override;
    void setLevel(const Level& level, Playable playable);
    void begin(Rewinder::Record record);
    void enter(Phase phase);
    void runFrame();
    void runTicks(sim::Tick ticks);
    void catchUp();

    Level m_level;
    QtWords m_words;
    std::unique_ptr<const Playable> m_playable;
    sim::Start m_start;
    std::unique_ptr<Rewinder> m_run;
    LeftRun m_left;
    std::unique_ptr<SharedPlay> m_shared;

    sim::Clock m_clock;
    double m_speed = 1;
    bool m_suspended = false;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace tw
