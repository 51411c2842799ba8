#pragma once

#include "model/analysis/playtest.h"
#include "model/edit/live_verdict.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tw {

class CanvasView;
class StageChart;

/// The verdict, and what many games by bots say of the level: as figures, charts and heat maps.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(CanvasView& canvas, const LiveVerdict& verdict);

    void startOrStop();

signals:
    void winWanted();

private:
    QLayout* makeControls();
    QWidget* makeResults();
    void showReport(const std::optional<PlaytestReport>& report, const QString& note = {});
    void showHeat();

    CanvasView& m_canvas;
    std::optional<PlaytestReport> m_report;
    QPushButton* m_run;
    QSpinBox* m_runs;
    QComboBox* m_heat;
    QLabel* m_summary;
    StageChart* m_life = nullptr;
    StageChart* m_funds = nullptr;
    StageChart* m_losses = nullptr;
    QTimer m_progress;
    std::shared_ptr<std::atomic<int>> m_played;
    BackgroundJob m_job;
};

} // namespace tw
