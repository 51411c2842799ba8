#pragma once

#include "model/analysis/background_job.h"
#include "model/present/easel.h"
#include "views/preview/playback.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace tw {

class TimelineSlider;

/// The timeline, and the buttons that make the preview an instrument.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Playback& playback, QWidget* parent);

    /// Goes so many places up the list of speeds.
    void shiftSpeed(int places);
    /// Without a signal.
    void setEditing(bool editing);
    bool isEditing() const;

signals:
    void overlaysChanged(tw::sim::Overlays overlays);
    void editingToggled(bool editing);
    void startAtRequested();
    void saveRequested();
    void loadRequested();
    void closeRequested();

protected:
    /// The status is cut to the room that it has.
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    QToolButton* addButton(QLayout* row, const QString& icon, const QString& name, const QString& tip,
                           QList<QWidget*>* group = nullptr);
    void addClockControls(QLayout* row);
    void addToolControls(QLayout* row);
    void watchBot();
    void refresh();

    Playback& m_playback;
    TimelineSlider* m_timeline;
    QLabel* m_clock;
    QLabel* m_status;
    QLabel* m_refused;
    QComboBox* m_speed;
    QToolButton* m_pause = nullptr;
    QToolButton* m_step = nullptr;
    QToolButton* m_edit = nullptr;
    QList<QWidget*> m_needGame;
    QList<QWidget*> m_needCommand;  ///< Not for a guest.
    QList<QWidget*> m_needSolitude; ///< Not on two machines.
    std::optional<bool> m_showsPause;
    uint32_t m_botSeed = 0;
    BackgroundJob m_bot;
};

} // namespace tw
