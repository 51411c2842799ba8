#pragma once

#include "model/present/camera.h"
#include "model/present/draw_list.h"
#include "model/render/level_painter.h"

namespace tw {

/// The layers that a designer added for looks. The game itself draws the terrain and the things.
class Decor {
public:
    using Depth = sim::draw::Decor;

    explicit Decor(ImageStore& images) : m_painter(images) {}
    void setLevel(const Level& level);
    void paint(QPainter& painter, const sim::Camera& camera, Depth depth);

private:
    LevelPainter m_painter;
    Level m_level;
    std::map<LayerId, Depth> m_depths; ///< Of each layer that has something to show.
};

} // namespace tw
