#pragma once

#include "model/edit/objects/object_edits.h"
#include "views/canvas/canvas_view.h"

namespace tw {

/// What the tools for objects share.
class ObjectTool : public Tool {
public:
    using Tool::Tool;

protected:
    /// The scene length of a pixel on screen.
    double unit() const { return 1 / m_view.zoom(); }
    /// Whether the pointer has left the place where it went down.
    bool isDrag(QPointF from, QPointF to) const { return QLineF(from, to).length() > 4 * unit(); }
    bool snaps(const Pointer& pointer) const { return m_view.options().snap != pointer.control(); }
    /// A scene point in the coordinates that objects are stored in.
    QPointF toObjects(QPointF scene) const;
    /// A position of an object on the grid, or else on a whole pixel.
    QPointF snapped(QPointF position, bool toGrid) const;
    /// From a layer's coordinates to those of the current one.
    QPointF offsetOf(const Layer& layer) const;

    /// The topmost object that can be edited under a point.
    FoundObject objectAt(QPointF scene) const;
    QSet<ObjectId> objectsIn(const QRectF& area) const;
    /// Adds the object to the current layer as one undo step, and selects it.
    void insert(const QString& text, const Object& object);

    void paintGhost(QPainter& painter, const Object& object) const;
    void paintHandle(QPainter& painter, QPointF centre, bool round = false) const;
};

} // namespace tw
