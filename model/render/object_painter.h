#pragma once

#include "model/render/projection.h"
#include "model/render/tile_art.h"

#include <QPainterPath>

namespace tw {

struct ThingType;

/// Draws the objects of one level, and knows where they are in the scene. Layer offsets are the caller's to apply.
class ObjectPainter {
public:
    /// `unit` is the scene length of one pixel on screen, which is what markers and lines are measured in.
    ObjectPainter(const Level& level, TileArt& art, double unit);

    /// The box that the object fills in its own frame, whose origin is its position. Empty for a marker.
    QRectF boxOf(const Object& object) const;
    /// From that frame to the scene.
    QTransform frameOf(const Object& object) const;
    QPainterPath outlineOf(const Object& object) const;
    /// All that painting the object can touch.
    QRectF boundsOf(const Object& object) const;
    /// The layer's visible objects that may touch `area`, back to front.
    std::vector<const Object*> objectsIn(const Layer& layer, const QRectF& area) const;
    void paint(QPainter& painter, const Layer& layer, const Object& object, const QColor& tint = {}) const;

private:
    QRectF tileBoxOf(const Object& object, TileRef tile) const;
    void paintThing(QPainter& painter, const Object& object, const ThingType& type) const;
    void paintShape(QPainter& painter, const Object& object, const QColor& color) const;

    const Level& m_level;
    TileArt& m_art;
    Projection m_projection;
    double m_unit;
};

} // namespace tw
