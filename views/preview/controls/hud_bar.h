#pragma once

#include "model/present/display.h"

#include <QWidget>

namespace tw {

/// The heads-up display: a row of figures, each with its picture.
class HudBar : public QWidget {
    Q_OBJECT

public:
    explicit HudBar(QWidget* parent);
    void setReadouts(const std::vector<sim::Readout>& readouts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<sim::Readout> m_readouts;
};

} // namespace tw
