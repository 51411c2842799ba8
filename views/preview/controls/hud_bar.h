#pragma once

#include "views/preview/stage/game_view.h"

#include <QWidget>

namespace tw {

/// The heads-up display: a row of figures, each with its picture.
class HudBar : public QWidget {
    Q_OBJECT

public:
    explicit HudBar(QWidget* parent);
    void setReadouts(const QList<Readout>& readouts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Readout> m_readouts;
};

} // namespace tw
