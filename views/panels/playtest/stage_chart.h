#pragma once

#include "views/style/theme.h"

#include <QWidget>

#include <map>

namespace tw {

/// A bar for each stage of a game.
class StageChart : public QWidget {
    Q_OBJECT

public:
    StageChart(const QString& title, const QString& tip, Tone tone);

    void setValues(std::map<int, double> byStage);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    std::map<int, double> m_values;
};

} // namespace tw
