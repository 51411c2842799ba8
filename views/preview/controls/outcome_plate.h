#pragma once

#include "views/preview/controls/plate.h"
#include "views/preview/playback.h"

namespace tw {

/// The win and loss screen.
class OutcomePlate : public Plate {
    Q_OBJECT

public:
    OutcomePlate(Playback& playback, QWidget* stage);
    void present(const QString& verdict);

private:
    Playback& m_playback;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_verdict;
};

} // namespace tw
