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
/// The versions of templates that the level's objects take after, each once.
std::vector<std::shared_ptr<const ObjectTemplate>> templatesOf(const Level& level);
using Retemplating = QHash<const ObjectTemplate*, std::shared_ptr<const ObjectTemplate>>;
/// Gives instances other versions of their templates. They keep what they have set for themselves.
void replaceTemplates(Level& level, const Retemplating& newer);
/// Makes instances stand on their own, with their templates' tiles and properties.
void detachTemplates(Level& level, const QSet<ObjectId>& ids);

} // namespace tw
