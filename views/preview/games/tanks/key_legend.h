#pragma once

#include "views/preview/playback.h"

#include <QWidget>

namespace tw {

/// Shows the keys of each player that the level has.
class KeyLegend : public QWidget {
    Q_OBJECT

public:
    explicit KeyLegend(const Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintKey(QPainter& painter, const QRect& box, const QString& name) const;

    const Playback& m_playback;
};

} // namespace tw
