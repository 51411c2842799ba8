#include "model/edit/objects/object_turns.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/level/game_keys.h"
#include "model/render/object_painter.h"

#include <cmath>

namespace tw {

void turnObjects(Level& level, const QSet<ObjectId>& ids, Turn turn, TileArt& art) {
    const Level before = level;
    const ObjectPainter objects(before, art, 1);
    const auto boundsOf = [&objects](const Object& object) { return objects.outlineOf(object).boundingRect(); };
    QRectF all;
    for (const FoundObject& found : findObjects(before, ids))
        all |= boundsOf(*found.object);
    const bool flips = turn == Turn::FlipHorizontally || turn == Turn::FlipVertically;
    const double degrees = turn == Turn::Clockwise ? 90 : -90;
    const double across = turn == Turn::FlipHorizontally ? -1 : 1;
    const QTransform change = flips ? QTransform::fromScale(across, -across) : QTransform().rotate(degrees);
    const Projection projection(before.geometry);

    shapeObjects(level, ids, [&](Object& object) {
        if (const ThingType* type = thingTypeOf(before, object.type)) {
            if (type->turns())
                object.properties.set(game_key::Facing, nameOf(turned(facingOf(object), turn)));
            return;
        }
        const QPointF goal = all.center() + change.map(boundsOf(object).center() - all.center());
        object.rotation = std::remainder(flips ? 0 - object.rotation : object.rotation + degrees, 360);
        if (flips)
            object.points = change.map(object.points);
        const QPointF scene = projection.objectToScene().map(object.position) + goal - boundsOf(object).center();
        const QPointF moved = projection.objectToScene().inverted().map(scene);
        object.position = {std::round(moved.x() * 1000) / 1000, std::round(moved.y() * 1000) / 1000};
        if (flips && object.tile.isEmpty() && object.source && object.source->tileset.tileset)
            object.tile = adoptCell(level, {.tilesets = {object.source->tileset}}, object.source->object.tile);
        if (flips)
            object.tile = turned(object.tile, turn, {});
    });
}

} // namespace tw
