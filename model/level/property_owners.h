#pragma once

#include "model/level/level.h"

// Everything in one file that has a class and properties. A map's own tilesets are part of it; the files that it links
// to are not.
namespace tw {

/// The class is null where it comes from a template.
using VisitOwner = std::function<void(QString* className, Properties& properties)>;
/// A visit copies objects. Where this is given, it passes over those of a layer in which it holds for none.
using MayChange = std::function<bool(const Object&)>;

void forEachOwner(Level& level, const VisitOwner& visit, const MayChange& mayChange = {});
void forEachOwner(Tileset& tileset, const VisitOwner& visit);
void forEachOwner(ObjectTemplate& source, const VisitOwner& visit);

} // namespace tw
