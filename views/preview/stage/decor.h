#pragma once

#include "model/render/level_painter.h"
#include "views/preview/stage/camera.h"

namespace tw {

/// The layers that a designer added for looks. The game itself draws the terrain and the things.
class Decor {
public:
    enum class Depth { UnderTerrain, UnderThings, OverThings };

    explicit Decor(ImageStore& images) : m_painter(images) {}
    void setLevel(const Level& level);
    void paint(QPainter& painter, const Camera& camera, Depth depth);

private:
    LevelPainter m_painter;
    Level m_level;
    std::map<LayerId, Depth> m_depths; ///< Of each layer that has something to show.
};

} // namespace tw
