#pragma once

#include "model/level/level.h"

// Edits of objects. All of them count as made by hand, so generator steps leave their results alone.
namespace tw {

struct FoundObject {
    const Layer* layer = nullptr;
    const Object* object = nullptr;
};

/// In drawing order.
std::vector<FoundObject> findObjects(const Level& level, const QSet<ObjectId>& ids);

ObjectId addObject(Level& level, LayerId layer, Object object);
/// Adds a game's thing. It replaces the things that it covers, and the oldest of its type when there is a limit.
ObjectId placeThing(Level& level, LayerId layer, const QString& type, QPoint cell, const Properties& fields);
/// The things of `layer` whose footprints touch `cells`.
QSet<ObjectId> thingsIn(const Level& level, const Layer& layer, const QRect& cells);
/// Adds copies with new ids. References among the originals become references among the copies.
QSet<ObjectId> addCopies(Level& level, LayerId layer, std::vector<Object> originals, QPointF shift);
/// Objects in locked layers are left as they are.
void changeObjects(Level& level, const QSet<ObjectId>& ids, const std::function<void(Object&)>& change);
/// The same for a change by a tool. What it works out is rounded to a thousandth of a pixel or degree.
void shapeObjects(Level& level, const QSet<ObjectId>& ids, const std::function<void(Object&)>& change);
/// Rounds those of the object's measures that differ from `before`.
void roundMeasures(Object& object, const Object& before = {});
void removeObjects(Level& level, const QSet<ObjectId>& ids);
/// Moves each object one place past the next that is not among them.
void stepStack(Level& level, const QSet<ObjectId>& ids, bool upward);
/// Moves objects to the front or the back of their layers.
void restack(Level& level, const QSet<ObjectId>& ids, bool toFront);
void moveToLayer(Level& level, const QSet<ObjectId>& ids, LayerId layer);

/// Gives the object, and each reference that it holds, the id listed for it.
void renumber(Object& object, const QHash<ObjectId, ObjectId>& newIds);
/// The objects that the properties refer to, however deep in classes and lists.
QList<ObjectId> referencesIn(const Properties& properties);

} // namespace tw
