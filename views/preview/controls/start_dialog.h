#pragma once

#include "views/preview/playback.h"

#include <QDialog>

class QSpinBox;

namespace tw {

/// Asks for the stage to start at, and the money or sun to start it with.
class StartDialog : public QDialog {
    Q_OBJECT

public:
    StartDialog(const Playback& playback, QWidget* parent);
    sim::Start start() const;

private:
    QSpinBox* m_stage;
    QSpinBox* m_funds = nullptr;
    int m_levelFunds = 0;
};

} // namespace tw
