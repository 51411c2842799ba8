#pragma once

#include "views/drawing/sprite_cache.h"

class QPainter;

namespace tw {

/// Draws a presenter's list with Qt.
class ListPainter {
public:
    using PaintDecor = std::function<void(sim::draw::Decor)>;

    void paint(QPainter& painter, const sim::DrawList& list, const PaintDecor& paintDecor = {});
    SpriteCache& sprites() { return m_sprites; }

private:
    SpriteCache m_sprites;
};

} // namespace tw
