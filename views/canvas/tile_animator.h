#pragma once

#include "model/render/level_painter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw {

class CanvasView;

/// Steps the animated tiles of one canvas. It keeps no timer running while none of them is in view.
class TileAnimator : public QObject {
    Q_OBJECT

public:
    explicit TileAnimator(CanvasView& view);

    const ShownFrames& frames() const { return m_frames; }
    /// Call when the level, the options or what is in view have changed.
    void lookAgain();

signals:
    void framesChanged(const QList<QRectF>& sceneAreas);

private:
    void look();
    void findIn(const PlacedLayer& placed, const ShownFrames& animated);
    void step(bool repaintsAll);

    CanvasView& m_view;
    QHash<uint32_t, QRectF> m_inView; ///< Where each animated tile shows.
    ShownFrames m_frames;
    QElapsedTimer m_clock;
    QTimer m_look;
    QTimer m_tick{this};
};

} // namespace tw
