#pragma once

#include "model/level/level.h"

// Between objects and their templates.
namespace tw {

/// A template of the object, with no file yet.
ObjectTemplate templateOf(const Level& level, ObjectId id);
/// Turns the object into an instance of a template that was made of it.
void attachTemplate(Level& level, ObjectId id, const std::shared_ptr<const ObjectTemplate>& source);
/// An instance that takes everything from its template.
Object instanceOf(const std::shared_ptr<const ObjectTemplate>& source);
/// Makes instances stand on their own, with their templates' tiles and properties.
void detachTemplates(Level& level, const QSet<ObjectId>& ids);

} // namespace tw
