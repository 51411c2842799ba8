#pragma once

#include "model/present/presenter.h"
#include "views/preview/playback.h"

#include <QWidget>

class QBoxLayout;
class QStackedLayout;

namespace tw {

class BlockedPage;
class HudBar;
class Inspector;
class OutcomePlate;
class SideBar;
class StageView;
class TransportBar;

/// Plays a copy of a level. It never changes the level that it was given.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPane(QWidget* parent);
    ~PreviewPane() override;

    /// Whether the level's game has rules. Such a level may still lack something that it needs to start.
    static bool canPlay(const Level& level);
    /// Starts a new run and takes the focus, or shows what the level lacks.
    void play(const Level& level);
    /// The same for the run that was left last, which is then paused where it was.
    void resume(const Level& level);
    /// Pauses, and replays the same inputs on this level up to the same tick.
    void levelEdited(const Level& level);
    /// Ends the run and releases the Edit button, with no signal.
    void stop();

    Playback& playback() { return m_playback; }

    QWidget* stage() const;

    /// These throw a FileError. Loading gives a warning when the replay is stale.
    void saveReplay(const QString& path) const;
    QString loadReplay(const QString& path);

signals:
    void closed();
    void editingToggled(bool editing);
    void placeRequested(QPoint cell);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void openPresenter();
    void closePresenter();
    void refresh();
    void placePlates();
    void pointAt(QPoint globalPosition);
    void requestClose();
    void askWhereToStart();
    void askForReplay(bool saves);
    void tell(const QString& title, const QString& text);

    Playback m_playback;
    std::unique_ptr<sim::Presenter> m_presenter;
    QStackedLayout* m_pages;
    QBoxLayout* m_stageRow;
    HudBar* m_hud;
    SideBar* m_sideBar = nullptr;
    StageView* m_stage;
    Inspector* m_inspector;
    OutcomePlate* m_outcome;
    BlockedPage* m_blocked;
    TransportBar* m_transport;
    bool m_inspectsLeft = false; ///< The inspector keeps to the side that was not clicked.
};

} // namespace tw
